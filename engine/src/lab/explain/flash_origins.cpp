// What brought a flash about, read from its event's causes. Those of a trace that began in mid-fight may stop short.
#include "lab/explain/arena_parts.h"

namespace gaslab::impl {
namespace {

constexpr int kMostCauses = 24;
constexpr int kMostDetails = 24;

/// An action's own cause may be older than the trace, but its cast is told again.
EventRef causeOrCastOf(const TraceRecord& record) {
  return record.cause || record.kind != EventKind::Action ? record.cause : record.of;
}

template <class Def>
const About* ownerOfTrigger(const Model& model, Source trigger) {
  for (const About* def : model.all(kKindOf<Def>)) {
    if (std::ranges::count(static_cast<const Def*>(def)->triggers, trigger, &TriggerDef::source) > 0) return def;
  }
  return nullptr;
}

/// The nearest of its causes that has a colour; or else the nearest that has a name.
const About* thingBehind(const Model& model, const Trace& trace, EventRef event) {
  const About* nearest = nullptr;
  event = causeOrCastOf(trace[event]);
  for (int left = kMostCauses; event && left > 0; --left, event = causeOrCastOf(trace[event])) {
    const TraceRecord& record = trace[event];
    if (record.kind == EventKind::Trigger) {
      const About* effect = ownerOfTrigger<EffectDef>(model, record.source);
      return effect ? effect : ownerOfTrigger<AbilityDef>(model, record.source);
    }
    if (record.kind == EventKind::Damage) break;
    const About* about = definitionIn(model, record.kind, record.subject);
    if (!about || record.kind == EventKind::Attribute) continue;
    if (!lookWithin(model, *about).color.empty()) return about;
    if (!nearest) nearest = about;
    if (record.kind == EventKind::Cast) break;
  }
  return nearest;
}

/// The search that an action's own sequence last made, if that was in the same tick.
const TraceDetail* searchBefore(const Trace& trace, EventRef action) {
  const TraceRecord& deed = trace[action];
  auto detail = std::ranges::lower_bound(trace.details, action, {}, &TraceDetail::event);
  for (int left = kMostDetails; detail != trace.details.begin() && left > 0; --left) {
    const TraceRecord& record = trace[(--detail)->event];
    if (record.tick != deed.tick) break;
    if (record.kind != EventKind::Search || record.unit != deed.unit || !record.cause) continue;
    const TraceRecord& finder = trace[record.cause];
    if (finder.kind == EventKind::Action && finder.cause == deed.cause) return &*detail;
  }
  return nullptr;
}

/// Whether a trigger answers a hit on that same victim, which has been drawn already.
bool ridesOnBlow(const Trace& trace, const TraceRecord& trigger, ListedId victim) {
  if (!trigger.cause) return false;
  const TraceRecord& blow = trace[trigger.cause];
  return blow.kind == EventKind::Damage ? blow.unit == victim : blow.kind == EventKind::Signal && blow.other == victim;
}

/// The unit that it set out from: nobody if it came by something that is drawn in its own right.
ListedId startOfLink(const Trace& trace, EventRef event) {
  const TraceRecord& arrival = trace[event];
  event = arrival.cause;
  for (int left = kMostCauses; event && left > 0; --left, event = trace[event].cause) {
    const TraceRecord& record = trace[event];
    switch (record.kind) {
      case EventKind::Action:
        if (const TraceDetail* search = searchBefore(trace, event); search && search->shape)
          return trace[search->event].variant != 0 ? search->around : ListedId{};
        break;
      case EventKind::EffectExecuted:
      case EventKind::EffectAdded:
        if (record.tick != arrival.tick) return {};
        break;
      case EventKind::ClipStart:
        if (const TraceDetail* search = trace.detailOf({event.index + 1}); search && search->shape) return {};
        break;
      case EventKind::Trigger:
        return record.unit == arrival.unit || ridesOnBlow(trace, record, arrival.unit) ? ListedId{} : record.unit;
      case EventKind::Cast:
      case EventKind::Command: return arrival.other;
      default: return {};
    }
  }
  return arrival.other;
}

bool travels(FlashKind kind) {
  using enum FlashKind;
  return kind == Damage || kind == Heal || kind == Applied || kind == Cue || kind == LastingCue;
}

}  // namespace

void addOrigin(ArenaFlash& flash, const Model& model, const Trace& trace, EventRef event) {
  if (const About* about = thingBehind(model, trace, event)) {
    flash.by = about->name;
    flash.byLook = lookWithin(model, *about);
  }
  const TraceRecord& record = trace[event];
  if (!travels(flash.kind) || record.other == record.unit) return;
  ListedId from = startOfLink(trace, event);
  if (from == record.unit) from = record.other;
  if (!from) return;
  const bool isClose = flash.kind == FlashKind::Damage && (record.variant & kCloseBlow) != 0;
  const LinkKind direct = isClose ? LinkKind::Slash : LinkKind::Beam;
  flash.link = ArenaLink{from == record.other ? direct : LinkKind::Chain, static_cast<UnitIndex>(from.index)};
}

}  // namespace gaslab::impl
