#include "sim/attributes/combat.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/attributes/damage_parts.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/space/zones.h"
#include "sim/staging.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

struct StrikeEvents {
  Known dealing, taking, dealt, taken;
};
constexpr StrikeEvents kDamageEvents{Known::DamageDealing, Known::DamageTaking, Known::DamageDealt, Known::DamageTaken};
constexpr StrikeEvents kHealEvents{Known::HealDealing, Known::HealTaking, Known::HealDealt, Known::HealTaken};

/// Lets the triggers on one party change the hit.
void offer(Sim& sim, Known name, UnitId on, UnitId other, EventInfo& info, Strike& hit) {
  if (sim.world[on].listeners.empty() && !(info.cast && isHeard(sim, sim.model[name]))) return;
  info.name = sim.model[name];
  info.other = other;
  info.strike = hit.id = sim.newAge();
  sim.strikes.push_back(std::move(hit));
  dispatch(sim, on, info);
  hit = std::move(sim.strikes.back());
  sim.strikes.pop_back();
  info.strike = 0;
  hit.showIn(info);
}

/// Each part goes through the formula of its own type.
void mitigate(Sim& sim, const Context& context, const Blow& blow, EventInfo& info, Strike& hit) {
  Context seen = context.aimedAt(blow.target);
  seen.self = blow.source;
  seen.event = info;
  seen.event.other = blow.target;
  if (hit.parts.empty()) {
    hit.amount = numberOf(sim, seen, sim.model[hit.type].formula);
  } else {
    std::vector<DamagePart> parts = partsOf(hit);
    for (DamagePart& part : parts) {
      seen.event.raw = seen.event.amount = part.amount;
      if (part.amount > kZero) part.amount = numberOf(sim, seen, sim.model[part.type].formula);
    }
    setParts(sim, hit, std::move(parts));
  }
  hit.showIn(info);
}

void noteParts(const Sim& sim, const Strike& hit) {
  std::vector<Message> parts;
  for (const auto& [type, amount] : partsOf(hit)) {
    if (amount > kZero) parts.push_back(say(Msg::PieceDamagePart, amount, sim.model[type].name));
  }
  if (parts.size() > 1) sim.trace->addDetail(inOneLine(parts, " + "));
}

/// How much of an amount the target's health has room for.
Number effective(Sim& sim, const Blow& blow, Number amount) {
  const AttributeRef ref{blow.target, sim.model.rules.health};
  if (!hasAttribute(sim, ref)) return amount;
  const Attribute& health = freshState(sim, ref);
  const Number room = blow.type ? std::min(health.current, health.base - health.min) : health.max - health.base;
  return std::clamp(room, kZero, amount);
}

void rememberHit(Sim& sim, CastId id, UnitId target) {
  if (!id || !sim.model.keeps(Tally::Hits)) return;
  Cast& cast = sim.world[id];
  if (!cast.hit) cast.hit = newList(sim.world.groups);
  std::vector<UnitId>& hit = sim.world.groups[cast.hit].items;
  if (contains(hit, target)) return;
  hit.push_back(target);
  wakeWatchers(sim, sim.world[cast.frame].watchers, kNoIndex);
}

void keepScore(WorldState& world, const Blow& blow, Number amount) {
  UnitRecord& dealer = world[blow.source].record;
  Number& given = blow.type ? dealer.damageDealt : dealer.healingDone;
  given = given + amount;
  if (blow.type) world[blow.target].record.damageTaken = world[blow.target].record.damageTaken + amount;
}

void land(Sim& sim, const Blow& blow, const StrikeEvents& events, EventInfo info, const Strike& hit) {
  const Number taken = effective(sim, blow, info.amount);
  info.excess = info.amount - taken;
  keepScore(sim.world, blow, taken);
  const Scoped landing(sim.landing, &info);
  const Scoped because(sim.cause, sim.note({.kind = blow.type ? EventKind::Damage : EventKind::Heal,
                                            .variant = criticalMark(sim, info.tags),
                                            .unit = blow.target,
                                            .other = blow.source,
                                            .subject = hit.type.index,
                                            .source = blow.place,
                                            .a = info.amount,
                                            .b = info.raw}));
  if (sim.trace && !hit.parts.empty()) noteParts(sim, hit);
  if (sim.batch) sim.batch->struck(blow.source, blow.target, info, taken);
  // Raised before the health changes, so that they come ahead of the events of a death.
  for (const auto& [name, on, other] :
       {std::tuple(events.dealt, blow.source, blow.target), {events.taken, blow.target, blow.source}}) {
    info.name = sim.model[name];
    info.other = other;
    raise(sim, on, info);
    info.cast = {};
  }
  const AttributeRef health{blow.target, sim.model.rules.health};
  if (!hasAttribute(sim, health)) return;
  info.other = blow.target;
  setBase(sim, health, freshState(sim, health).base + (blow.type ? -info.amount : info.amount), blow.place);
  settle(sim, blow.source);
}

void tellTheLiving(Sim& sim, UnitId dead) {
  const TagId event = sim.model[Known::UnitDied];
  const std::size_t before = sim.pending.size();
  for (const UnitId unit : sim.world.roster.byInitiative) {
    if (sim.world[unit].alive && listensFor(sim, unit, event)) enqueue(sim, unit, {.name = event, .other = dead});
  }
  sim.charge(sim.world.roster.byInitiative.size() / 8);
  sim.allowReplies(sim.pending.size() - before);
}

void raiseDeath(Sim& sim, UnitId unit, UnitId killer) {
  EventInfo info = causeOfDeath(sim, unit);
  info.name = sim.model[Known::Death];
  info.other = killer;
  raise(sim, unit, info);
  info.name = sim.model[Known::Kill];
  info.other = unit;
  info.cast = sim.acting;
  if (killer) raise(sim, killer, info);
  if (isHeard(sim, sim.model[Known::UnitDied])) tellTheLiving(sim, unit);
  sim.pending.push({{}, unit, sim.cause, sim.chain});
}

void setAlive(Sim& sim, UnitId unit, bool alive) {
  Unit& body = sim.world[unit];
  body.alive = alive;
  if (sim.batch) sim.batch->diedOrRevived(unit);
  if (alive)
    body.record.aliveSince = sim.now();
  else
    body.record.aliveBefore += sim.now() - body.record.aliveSince;
  touch(sim, body, Topic::Body);
  touchSpace(sim, unit);
}

/// `note` says how that came about. With nothing left, the effect goes.
void leaveShieldWith(Sim& sim, InstanceId shield, Number left, Note note) {
  Effect& effect = sim.world[shield];
  note.b = effect.shield = left;
  note.unit = effect.holder;
  note.subject = effect.def.index;
  note.of = effect.event;
  touch(sim, sim.world[effect.holder], Topic::Effects);
  const Scoped because(sim.cause, sim.note(note));
  if (left <= kZero) removeEffect(sim, shield);
}

Number fullHealthOf(Sim& sim, AttributeRef health) {
  const AttributeDef& def = definitionOf(sim, health);
  return def.max.given() ? freshState(sim, health).max : numberOf(sim, contextOfUnit(sim, health.unit), def.base);
}

/// What a dummy does in place of dying.
void recover(Sim& sim, UnitId unit, Source source) {
  const AttributeRef health{unit, sim.model.rules.health};
  if (!hasAttribute(sim, health)) return;
  const Number full = fullHealthOf(sim, health);
  if (stateOf(sim, health).base < full) setBase(sim, health, full, source);
}

}  // namespace

Number strike(Sim& sim, const Context& context, const Blow& blow) {
  if (!sim.world[blow.target].alive) return kZero;
  const StrikeEvents& events = blow.type ? kDamageEvents : kHealEvents;
  EventInfo info = eventFrom(sim, context, {}, blow.tags);
  Strike hit{.amount = blow.amount, .tags = info.tags, .type = blow.type};
  if (!blow.parts.empty()) setParts(sim, hit, {blow.parts.begin(), blow.parts.end()});
  hit.showIn(info);
  info.raw = info.amount;
  offer(sim, events.dealing, blow.source, blow.target, info, hit);
  info.raw = info.amount;
  if (blow.type) mitigate(sim, context, blow, info, hit);
  const CastId doer = std::exchange(info.cast, {});
  offer(sim, events.taking, blow.target, blow.source, info, hit);
  info.cast = doer;
  if (!sim.world[blow.target].alive) return kZero;
  info.amount = std::max(info.amount, kZero);
  if (blow.type) rememberHit(sim, context.cast, blow.target);
  land(sim, blow, events, info, hit);
  return info.amount;
}

Strike* findStrike(Sim& sim, Age id) {
  if (id == 0) return nullptr;
  const auto found = std::ranges::find(sim.strikes, id, &Strike::id);
  return found == sim.strikes.end() ? nullptr : &*found;
}

void absorb(Sim& sim, InstanceId shield, const EventInfo& taking) {
  Strike* damage = findStrike(sim, taking.strike);
  if (!damage || damage->amount <= kZero) return;
  const Effect& effect = sim.world[shield];
  const Number soaked = std::clamp(effect.shield, kZero, damage->amount);
  damage->amount = damage->amount - soaked;
  if (sim.batch) sim.batch->absorbed(effect, taking, soaked);
  leaveShieldWith(
      sim, shield, effect.shield - soaked,
      {.kind = EventKind::Absorb, .other = taking.other, .source = sim.model[effect.def].shield.source, .a = soaked});
}

void setShield(Sim& sim, InstanceId shield, Number amount, Source source) {
  const Number left = std::max(amount, kZero);
  const Number change = left - sim.world[shield].shield;
  if (change != kZero || left == kZero)
    leaveShieldWith(sim, shield, left, {.kind = EventKind::Shield, .source = source, .a = change});
  settle(sim);
}

Number shieldOn(const Sim& sim, const Unit& unit) {
  Number total;
  for (const InstanceId id : unit.effects) {
    const Effect& effect = sim.world.effects[id];
    if (effect.active) total = total + std::max(effect.shield, kZero);
  }
  return total;
}

EventInfo causeOfDeath(Sim& sim, UnitId unit) {
  if (!sim.landing || sim.landing->other != unit)
    return {.origin = sim.acting ? sim.world[sim.acting].ability : AbilityId{}};
  EventInfo cause = *sim.landing;
  cause.amount = cause.raw = cause.excess = kZero;
  return cause;
}

void die(Sim& sim, UnitId unit, UnitId killer, Source source) {
  Unit& body = sim.world[unit];
  if (!body.alive) return;
  if (sim.settings.isTraining && body.origin.scenario) return recover(sim, unit, source);
  setAlive(sim, unit, false);
  body.death = sim.note({.kind = EventKind::Death, .unit = unit, .other = killer, .source = source});
  const Scoped because(sim.cause, body.death);
  const TagId dead = sim.model[Known::Dead];
  const Gained gained = addTags(sim, unit, {&dead, 1}, source);
  raiseDeath(sim, unit, killer);
  stopMove(sim, unit);
  reactToTags(sim, unit, {&dead, 1}, gained);
}

void kill(Sim& sim, UnitId unit, UnitId killer, Source source) {
  const AttributeRef health{unit, sim.model.rules.health};
  if (!health.attribute || !sim.world[unit].alive) return;
  if (hasAttribute(sim, health)) setBase(sim, health, kZero, source);
  die(sim, unit, killer, source);
}

void cleanUpAfterDeath(Sim& sim, UnitId unit) {
  // A trigger on its death, or a handler below, may bring it back.
  const Unit& body = sim.world[unit];
  cancelCasts(sim, unit, [&](const Cast&) { return !body.alive; });
  forEachEffect(
      sim, unit,
      [&](const Effect& effect) { return !body.alive && !effect.isWorn && !sim.model[effect.def].persistOnDeath; },
      [&](InstanceId id) { removeEffect(sim, id); });
}

void revive(Sim& sim, UnitId unit, std::optional<Number> health, Source source) {
  Unit& body = sim.world[unit];
  if (!body.alive) leaveLapsedZones(sim, unit);
  if (body.alive || !body.present) return;
  setAlive(sim, unit, true);
  if (body.owner) countAsSummon(sim.world, unit);
  const Scoped because(sim.cause, sim.note({.kind = EventKind::Revive, .unit = unit, .source = source}));
  const TagId dead = sim.model[Known::Dead];
  removeTags(sim, unit, {&dead, 1}, source);
  if (const AttributeRef ref{unit, sim.model.rules.health}; hasAttribute(sim, ref)) {
    setBase(sim, ref, health ? *health : fullHealthOf(sim, ref), source);
    sim.dying.push(unit);
  }
  settleWithTags(sim, unit);
  if (body.alive) startPassives(sim, unit);
}

}  // namespace gaslab::impl
