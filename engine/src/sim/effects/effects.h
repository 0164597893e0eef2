#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// An effect's instance, with what every step of its life would look up. Even if a handler removes it, these
/// references hold until the tick ends.
struct Instance {
  InstanceId id;
  Effect& effect;
  const EffectDef& def;
  Unit& holder;
};

GASLAB_INLINE Instance instanceOf(Sim& sim, InstanceId id) {
  Effect& effect = sim.world[id];
  return {id, effect, sim.model[effect.def], sim.world[effect.holder]};
}

// The life of a lasting effect's instance: active, inactive, gone.

/// What an instance's expressions and handlers see.
Context contextOf(const Sim& sim, InstanceId id);

/// For its shield and its triggers.
void startListeners(Sim& sim, InstanceId id, const Effect& effect, const EffectDef& def);
/// Notes whether its `OngoingCondition` holds. Returns whether that is news.
bool testCondition(Sim& sim, const Instance& instance);
/// Makes a newly added instance active, if its ongoing tags allow.
void beginActivity(Sim& sim, const Instance& instance);
/// The same, for a copy that has waited in a queue.
void beginTurn(Sim& sim, const Instance& instance);
/// Says in the log why it is not active.
EventRef noteInactive(Sim& sim, InstanceId id);
/// Whether its holder's tags say that it is to be removed, activated or deactivated.
bool disagreesWithTags(Sim& sim, const Effect& effect);
/// Removes, activates and deactivates a unit's effects until they agree with its tags.
void followTags(Sim& sim, UnitId unit);
/// Does nothing for one that has gone.
void removeEffect(Sim& sim, InstanceId id, bool expired = false);
/// For one that is still there.
void removeEffect(Sim& sim, const Instance& instance, bool expired);

/// Visits a unit's instances that pass a test, oldest first. The visitor may add and remove any.
template <class Test, class Visit>
void forEachEffect(Sim& sim, UnitId unit, Test test, Visit visit) {
  const auto& effects = sim.world[unit].effects;
  const Age end = sim.world.nextAge;
  const auto ageOf = [&sim](InstanceId id) { return sim.world[id].age; };
  sim.charge(effects.size());
  for (const auto* next = effects.begin(); next != effects.end() && ageOf(*next) < end;) {
    const InstanceId id = *next++;
    if (!test(sim.world[id])) continue;
    const Age age = ageOf(id);
    visit(id);
    next = std::ranges::upper_bound(effects, age, {}, ageOf);
  }
}

/// Whether it is a copy in a queue, whose turn has not come.
inline bool waitsInQueue(const Effect& effect) { return !effect.ready && effect.timed == 0 && effect.holds == 0; }

/// When its last stack would go.
inline Deadline endOf(const Effect& effect) {
  if (effect.holds > 0) return kNoDeadline;
  return effect.stackRuns.empty() ? effect.expiresAt : effect.lastStackEnd;
}
inline bool isTimed(const Effect& effect) {
  return waitsInQueue(effect) ? effect.duration.ticks < kNever : !endOf(effect).isNever();
}
/// On its own clock.
inline Number secondsLeft(const Sim& sim, const Effect& effect) {
  const Deadline end = waitsInQueue(effect) ? sim.present(effect.clock()) + effect.duration.ticks : endOf(effect);
  return sim.secondsUntil(end, effect.clock());
}

/// Its ongoing tags, each with who grants it.
std::vector<Check> ongoingChecks(Sim& sim, InstanceId id);

}  // namespace gaslab::impl
