#include "lab/network/deeds.h"

namespace gaslab::impl {
namespace {

/// `ability` is the one that the command cast, if it did.
bool isPayment(const Sim& sim, const TraceRecord& change, AbilityId ability) {
  if (!ability || change.unit != sim.listed(sim.predictor)) return false;
  const AbilityDef& def = sim.model[ability];
  const TraceRecord& cause = (*sim.trace)[change.cause];
  if (cause.kind == EventKind::EffectExecuted) return def.costEffect.given() && cause.subject == def.costEffect.index;
  return std::ranges::any_of(def.cost, [&](const auto& cost) { return cost.key == change.about<AttributeDef>(); });
}

/// Nothing for what only leads to something else, or is told by what led to it.
std::optional<Deed> deedOf(const Sim& sim, const TraceRecord& record, AbilityId ability) {
  using enum EventKind;
  constexpr std::array kTold{Cast, Cooldown, Cue,   CueStart,   Attribute, EffectAdded, Damage,
                             Heal, Death,    Spawn, Projectile, Area,      Move};
  if (!contains(kTold, record.kind) || isAboutHidden(sim.model, record)) return std::nullopt;
  Deed deed{record.kind, record.subject, sim.nameOf(sim.world.unitListedAs(record.unit)), record.a};
  if (record.kind == Attribute) {
    const EventKind cause = (*sim.trace)[record.cause].kind;
    deed.amount = record.a - sim.trace->before(record).base;
    if (deed.amount == kZero || cause == Damage || cause == Heal) return std::nullopt;
    deed.isCost = deed.amount < kZero && isPayment(sim, record, ability);
  }
  return record.kind == Cooldown && record.a == kZero ? std::nullopt : std::optional(deed);
}

}  // namespace

std::vector<std::vector<Deed>> deedsOf(const Sim& sim, std::span<const Input> inputs) {
  constexpr std::size_t kMostDeeds = 12;
  std::vector<std::vector<Deed>> deeds(inputs.size());
  if (!sim.trace) return deeds;
  const Trace& trace = *sim.trace;
  // By event: the input that it comes of.
  std::map<EventRef, std::size_t> origins;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (isCarriedOut(inputs[i].believed)) origins[inputs[i].firstOnClient] = i;
  }
  if (origins.empty()) return deeds;
  for (EventRef event = origins.begin()->first; event.index < trace.records.size(); ++event.index) {
    const auto origin = origins.find(trace[event].cause);
    if (origin == origins.end()) continue;
    origins.emplace(event, origin->second);
    std::vector<Deed>& own = deeds[origin->second];
    if (own.size() == kMostDeeds) continue;
    const AbilityId ability{!own.empty() && own[0].kind == EventKind::Cast ? own[0].subject : kNoIndex};
    if (std::optional<Deed> deed = deedOf(sim, trace[event], ability)) own.push_back(std::move(*deed));
  }
  return deeds;
}

Message wordsFor(const Model& model, const Deed& deed) {
  const auto subject = [&]() -> const std::string& { return definitionIn(model, deed.kind, deed.subject)->name; };
  switch (deed.kind) {
    case EventKind::Cast: return say(Msg::NetBackCast, subject());
    case EventKind::Cooldown: return say(Msg::NetBackCooldown, subject());
    case EventKind::Cue: return say(Msg::NetBackCue, model[TextId{deed.subject}]);
    case EventKind::CueStart: return say(Msg::NetBackLastingCue, model[TextId{deed.subject}]);
    case EventKind::Attribute:
      if (deed.isCost) return say(Msg::NetBackCost, -deed.amount, subject());
      return say(Msg::NetBackChange, deed.unit, subject(), deed.amount);
    case EventKind::EffectAdded: return say(Msg::NetBackEffect, deed.unit, subject());
    case EventKind::Damage: return say(Msg::NetBackDamage, deed.unit, deed.amount);
    case EventKind::Heal: return say(Msg::NetBackHeal, deed.unit, deed.amount);
    case EventKind::Death: return say(Msg::NetBackDeath, deed.unit);
    case EventKind::Spawn: return say(Msg::NetBackSummon, deed.unit);
    case EventKind::Move: return say(Msg::NetBackMove, deed.unit);
    case EventKind::Projectile: return say(Msg::NetBackProjectile, subject());
    default: return say(Msg::NetBackArea, subject());
  }
}

}  // namespace gaslab::impl
