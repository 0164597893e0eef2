#include "trace/trace.h"

#include <algorithm>
#include <array>

namespace gaslab {
std::string_view nameOf(EventKind kind) { return kWordsOfEventKind[static_cast<std::size_t>(kind)]; }

std::optional<EventKind> eventKindNamed(std::string_view name) {
  for (std::size_t i = 0; i < kWordsOfEventKind.size(); ++i) {
    if (kWordsOfEventKind[i] == name) return static_cast<EventKind>(i);
  }
  return std::nullopt;
}

namespace impl {

const About* definitionIn(const Model& model, EventKind kind, std::uint32_t subject) {
  using enum EventKind;
  if (kind == Rotation || isBetween(kind, Cast, ClipEnd)) return &model[Id<AbilityDef>{subject}];
  if (kind == Absorb || kind == Shield || isBetween(kind, EffectExecuted, EffectRemoved))
    return &model[Id<EffectDef>{subject}];
  if (kind == ModifierSkipped || kind == Attribute) return &model[Id<AttributeDef>{subject}];
  if (kind == Damage) return &model[Id<DamageTypeDef>{subject}];
  if (isBetween(kind, Projectile, ProjectileEnd)) return &model[Id<ProjectileDef>{subject}];
  if (isBetween(kind, Area, AreaEnd)) return &model[Id<AreaDef>{subject}];
  if (kind < Buffered || subject == kNoIndex) return nullptr;
  if (isBetween(kind, Missed, Blocked)) return &model[Id<ProjectileDef>{subject}];
  return &model[Id<AbilityDef>{subject}];
}

const TraceDetail* Trace::detailOf(EventRef event) const {
  const auto found = std::ranges::lower_bound(details, event, {}, &TraceDetail::event);
  return found != details.end() && found->event == event ? &*found : nullptr;
}

Reading Trace::before(const TraceRecord& change) const {
  if (!change.of) return starts[change.unit].attributes[change.subject];
  return {(*this)[change.of].a, (*this)[change.of].b};
}

std::uint32_t Trace::firstAt(Tick tick) const {
  std::uint32_t low = 0;
  for (std::uint32_t high = records.size(); low < high;) {
    const std::uint32_t middle = low + (high - low) / 2;
    if (records[middle].tick < tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void Trace::truncate(std::uint32_t events, std::uint32_t units) {
  records.truncate(events);
  while (!details.empty() && details.back().event.index >= events) details.pop_back();
  starts.items.resize(units);
}

void Trace::cover(Point point, Number margin) {
  const ArenaBounds box{point.x - margin, point.y - margin, point.x + margin, point.y + margin};
  const ArenaBounds old = bounds.value_or(box);
  bounds = {std::min(old.minX, box.minX), std::min(old.minY, box.minY), std::max(old.maxX, box.maxX),
            std::max(old.maxY, box.maxY)};
}

}  // namespace impl
}  // namespace gaslab
