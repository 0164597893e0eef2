#include <algorithm>

#include "lab/explain/arena_parts.h"

namespace gaslab::impl {
namespace {

/// What a unit starts with is no news, nor is what a trace that begins in mid-fight tells again.
bool isPartOfSetUp(const Trace& trace, const TraceRecord& record) {
  return !record.cause || trace[record.cause].kind == EventKind::Spawn;
}

bool isHealthModified(const Model& model, const Trace& trace, const TraceRecord& record) {
  if (record.about<AttributeDef>() != model.rules.health || !record.cause) return false;
  const TraceRecord& cause = trace[record.cause];
  const bool isModifier =
      cause.kind == EventKind::Action || cause.kind == EventKind::EffectExecuted || cause.kind == EventKind::EffectBeat;
  return isModifier && !isAboutHidden(model, cause) && trace.before(record).base != record.a;
}

std::optional<FlashKind> flashKindOf(const Model& model, const Trace& trace, EventRef event) {
  const TraceRecord& record = trace[event];
  const auto onlyIf = [](bool isShown, FlashKind kind) { return isShown ? std::optional(kind) : std::nullopt; };
  switch (record.kind) {
    case EventKind::Damage: return FlashKind::Damage;
    case EventKind::Heal: return FlashKind::Heal;
    case EventKind::Absorb: return FlashKind::Absorb;
    case EventKind::Cue: return FlashKind::Cue;
    case EventKind::Search: return FlashKind::Search;
    // An ability that an event starts is unready for most of them.
    case EventKind::CastFailed:
      return onlyIf(!record.cause || trace[record.cause].kind != EventKind::Trigger, FlashKind::Failed);
    case EventKind::Death: return FlashKind::Death;
    case EventKind::Missed: return FlashKind::Missed;
    case EventKind::Move: return FlashKind::Move;
    case EventKind::Revive: return FlashKind::Arrival;
    case EventKind::AreaEnd: return FlashKind::Gone;
    case EventKind::ProjectileEnd: return onlyIf(trace.detailOf(event) != nullptr, FlashKind::Gone);
    case EventKind::Spawn: return onlyIf(record.other && !isPartOfSetUp(trace, record), FlashKind::Arrival);
    case EventKind::Attribute: return onlyIf(isHealthModified(model, trace, record), FlashKind::Health);
    case EventKind::Cast:
      return onlyIf(model[record.about<AbilityDef>()].showsCasts() && !isPartOfSetUp(trace, record), FlashKind::Cast);
    case EventKind::EffectExecuted:
    case EventKind::EffectAdded:
    case EventKind::EffectRefreshed:
      return onlyIf(!isAboutHidden(model, record) && !isPartOfSetUp(trace, record), FlashKind::Applied);
    default: return std::nullopt;
  }
}

void describeCueFlash(ArenaFlash& flash, const Model& model, const TraceRecord& record) {
  const TextId name = record.about<InternedText>();
  flash.text = model[name];
  flash.cue = ArenaCue{.size = kOne};
  if (!model.texts[name]->cue) return;
  const CueDef& def = model[model.texts[name]->cue];
  flash.look = def.look();
  if (!def.text.empty()) flash.text = def.text;
  flash.cue->look = def.builtInLook;
  flash.cue->hasText = def.builtInLook == CueLook::Text || !def.text.empty();
  // A cue that is told again has no size in its record.
  if (def.size.given()) flash.cue->size = def.size.isConstant() ? def.size.constant.number() : record.b;
}

ArenaFlash flashOfKind(const Model& model, const Trace& trace, EventRef event, FlashKind kind) {
  const TraceRecord& record = trace[event];
  const TraceDetail* detail = trace.detailOf(event);
  ArenaFlash flash{.kind = kind,
                   .tick = record.tick,
                   .unit = static_cast<UnitIndex>(record.unit.index),
                   .amount = record.a,
                   .event = static_cast<EventId>(event.index),
                   .source = record.other.exposed(),
                   .isCritical = kind == FlashKind::Damage && (record.variant & kCriticalBlow) != 0,
                   .isPick = kind == FlashKind::Search && record.variant != 0};
  if (const About* about = kind == FlashKind::Missed ? nullptr : definitionIn(model, record.kind, record.subject)) {
    flash.text = about->name;
    flash.look = lookWithin(model, *about);
  }
  if (kind == FlashKind::Cue || kind == FlashKind::LastingCue) describeCueFlash(flash, model, record);
  if (kind == FlashKind::Search || kind == FlashKind::Gone) flash.shape = detail->shape;
  if (kind == FlashKind::Health) flash.amount = record.a - trace.before(record).base;
  if (kind == FlashKind::Applied || kind == FlashKind::Cast) flash.amount = kZero;
  if (kind == FlashKind::Move) {
    flash.path = ArenaPath{detail->shape->x, detail->shape->y, record.a, record.b};
    flash.amount = detail->seconds;
  }
  addOrigin(flash, model, trace, event);
  return flash;
}

}  // namespace

std::optional<ArenaFlash> flashOf(const Model& model, const Trace& trace, EventRef event) {
  const std::optional<FlashKind> kind = flashKindOf(model, trace, event);
  return kind ? std::optional(flashOfKind(model, trace, event, *kind)) : std::nullopt;
}

ArenaFlash lastingFlashOf(const Model& model, const Trace& trace, EventRef start) {
  return flashOfKind(model, trace, start, FlashKind::LastingCue);
}

void LastingCues::catchUp(const Trace& trace) {
  for (; read_ < trace.records.size(); ++read_) {
    const TraceRecord& record = trace.records[read_];
    if (record.kind == EventKind::CueStart) spans_.push_back({{read_}, record.tick});
    if (record.kind == EventKind::CueEnd)
      std::ranges::lower_bound(spans_, record.of, {}, &Span::start)->to = record.tick;
  }
}

std::vector<ArenaFlash> flashesAt(const Sim& sim, const Trace& trace, const LastingCues& cues, Tick tick) {
  std::vector<ArenaFlash> flashes;
  const std::uint32_t first = trace.firstAt(tick - sim.settings.rate.perSecond + 1);
  for (EventRef event{trace.firstAt(tick + 1)}; event.index > first && flashes.size() < kMostFlashes;) {
    --event.index;
    if (std::optional<ArenaFlash> flash = flashOf(sim.model, trace, event)) flashes.push_back(std::move(*flash));
  }
  const std::size_t most = flashes.size() + kMostFlashes;
  const std::vector<LastingCues::Span>& spans = cues.spans();
  auto span = std::ranges::upper_bound(spans, tick, {}, &LastingCues::Span::from);
  while (span != spans.begin() && flashes.size() < most) {
    if ((--span)->to > tick) flashes.push_back(lastingFlashOf(sim.model, trace, span->start));
  }
  std::ranges::reverse(flashes);
  return flashes;
}

}  // namespace gaslab::impl
