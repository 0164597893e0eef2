#include "lab/network/deeds.h"

namespace gaslab::impl {
namespace {

/// `cast` is the one that the command began, if it did.
bool isPayment(const Sim& sim, const TraceRecord& change, const TraceRecord* cast) {
  if (!cast || change.unit != cast->unit) return false;
  const AbilityDef& def = sim.model[cast->about<AbilityDef>()];
  const TraceRecord& cause = (*sim.trace)[change.cause];
  if (cause.kind == EventKind::EffectExecuted) return def.costEffect.given() && cause.subject == def.costEffect.index;
  return std::ranges::any_of(def.cost, [&](const auto& cost) { return cost.key == change.about<AttributeDef>(); });
}

/// Nothing for what only leads to something else, or is told by what led to it.
std::optional<Deed> deedOf(const Sim& sim, const TraceRecord& record, const TraceRecord* cast) {
  using enum EventKind;
  constexpr std::array kTold{Cast, Cooldown, Cue,   CueStart,   Attribute, EffectAdded, Damage,
                             Heal, Death,    Spawn, Projectile, Area,      Move};
  if (!contains(kTold, record.kind) || isAboutHidden(sim.model, record)) return std::nullopt;
  Deed deed{record.kind, record.subject, sim.nameOf(sim.world.unitListedAs(record.unit)), record.a};
  if (record.kind == Attribute) {
    const EventKind cause = (*sim.trace)[record.cause].kind;
    deed.amount = record.a - sim.trace->before(record).base;
    if (deed.amount == kZero || cause == Damage || cause == Heal) return std::nullopt;
    deed.isCost = deed.amount < kZero && isPayment(sim, record, cast);
  }
  return record.kind == Cooldown && record.a == kZero ? std::nullopt : std::optional(deed);
}

}  // namespace

std::vector<std::vector<Deed>> deedsOf(const Sim& sim, std::span<const EventRef> commands, std::size_t most) {
  std::vector<std::vector<Deed>> deeds(commands.size());
  std::vector<const TraceRecord*> casts(commands.size());
  // By event: the command that it comes of.
  std::map<EventRef, std::size_t> origins;
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (commands[i]) origins[commands[i]] = i;
  }
  if (!sim.trace || origins.empty()) return deeds;
  const Trace& trace = *sim.trace;
  for (EventRef event = origins.begin()->first; event.index < trace.records.size(); ++event.index) {
    const auto origin = origins.find(trace[event].cause);
    if (origin == origins.end()) continue;
    const std::size_t own = origin->second;
    origins.emplace(event, own);
    if (!casts[own] && trace[event].kind == EventKind::Cast) casts[own] = &trace[event];
    if (deeds[own].size() == most) continue;
    if (std::optional<Deed> deed = deedOf(sim, trace[event], casts[own])) deeds[own].push_back(std::move(*deed));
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
