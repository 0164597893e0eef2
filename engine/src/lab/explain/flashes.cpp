#include <algorithm>

#include "lab/explain/arena_view.h"

namespace gaslab::impl {
namespace {

std::optional<FlashKind> flashKindOf(EventKind kind) {
  switch (kind) {
    case EventKind::Damage: return FlashKind::Damage;
    case EventKind::Heal: return FlashKind::Heal;
    case EventKind::Absorb: return FlashKind::Absorb;
    case EventKind::Cue: return FlashKind::Cue;
    case EventKind::Search: return FlashKind::Search;
    case EventKind::CastFailed: return FlashKind::Failed;
    case EventKind::Death: return FlashKind::Death;
    case EventKind::Missed: return FlashKind::Missed;
    default: return std::nullopt;
  }
}

void nameFlash(ArenaFlash& flash, const About& about) {
  flash.text = about.name;
  flash.look = about.look();
}

void nameCueFlash(ArenaFlash& flash, const Model& model, TextId name) {
  flash.text = model[name];
  const Id<CueDef> declared = model.texts[name]->cue;
  if (!declared) return;
  flash.look = model[declared].look();
  if (!model[declared].text.empty()) flash.text = model[declared].text;
}

ArenaFlash flashOf(const Model& model, const Trace& trace, EventRef event, FlashKind kind) {
  const TraceRecord& record = trace[event];
  ArenaFlash flash{.kind = kind,
                   .tick = record.tick,
                   .unit = static_cast<UnitIndex>(record.unit.index),
                   .amount = record.a,
                   .event = static_cast<EventId>(event.index)};
  switch (kind) {
    case FlashKind::Damage: nameFlash(flash, model[record.about<DamageTypeDef>()]); break;
    case FlashKind::Absorb: nameFlash(flash, model[record.about<EffectDef>()]); break;
    case FlashKind::Failed: nameFlash(flash, model[record.about<AbilityDef>()]); break;
    case FlashKind::Cue:
    case FlashKind::LastingCue: nameCueFlash(flash, model, record.about<InternedText>()); break;
    case FlashKind::Search: flash.shape = trace.detailOf(event)->shape; break;
    case FlashKind::Heal:
    case FlashKind::Missed:
    case FlashKind::Death: break;
  }
  return flash;
}

}  // namespace

void LastingCues::catchUp(const Trace& trace) {
  for (; read_ < trace.records.size(); ++read_) {
    const TraceRecord& record = trace.records[read_];
    if (record.kind == EventKind::CueStart) spans_.push_back({{read_}, record.tick});
    if (record.kind == EventKind::CueEnd)
      std::ranges::lower_bound(spans_, record.of, {}, &Span::start)->to = record.tick;
  }
}

std::vector<ArenaFlash> flashesAt(const Sim& sim, const Trace& trace, const LastingCues& cues, Tick tick) {
  // More than anyone can read; a frame keeps the latest of each sort, so that its cost has a bound.
  constexpr std::size_t kMostFlashes = 400;
  std::vector<ArenaFlash> flashes;
  const std::uint32_t first = trace.firstAt(tick - sim.settings.rate.perSecond + 1);
  for (EventRef event{trace.firstAt(tick + 1)}; event.index > first && flashes.size() < kMostFlashes;) {
    --event.index;
    const std::optional<FlashKind> kind = flashKindOf(trace[event].kind);
    if (kind) flashes.push_back(flashOf(sim.model, trace, event, *kind));
  }
  const std::size_t most = flashes.size() + kMostFlashes;
  const std::vector<LastingCues::Span>& spans = cues.spans();
  auto span = std::ranges::upper_bound(spans, tick, {}, &LastingCues::Span::from);
  while (span != spans.begin() && flashes.size() < most) {
    if ((--span)->to > tick) flashes.push_back(flashOf(sim.model, trace, span->start, FlashKind::LastingCue));
  }
  std::ranges::reverse(flashes);
  return flashes;
}

}  // namespace gaslab::impl
