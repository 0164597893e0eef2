#include "sim/effects/queues.h"

#include "sim/effects/periods.h"
#include "sim/effects/stacking.h"

namespace gaslab::impl {
namespace {

template <class Visit>
void forEachNext(Sim& sim, UnitId unit, Visit visit) {
  // A unit with no queue is not charged for the search.
  if (std::ranges::none_of(sim.world[unit].effects, [&](InstanceId id) { return waitsInQueue(sim.world[id]); })) return;
  forEachEffect(sim, unit, waitsInQueue, [&](InstanceId id) {
    if (const Instance instance = instanceOf(sim, id); !mustWait(sim, instance)) visit(instance);
  });
}

void beginCopy(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  const Scoped because(sim.cause, effect.event);
  sim.step(def.source);
  effect.start = sim.now();
  startWaitingStacks(sim, instance);
  if (def.period.given()) startBeats(sim, instance, contextOf(sim, id));
  if (!def.follow.empty() || def.ongoingCondition.given()) sim.world.followers.push_back(id);
  beginTurn(sim, instance);
  if (def.executeOnApply && effect.active) beat(sim, instance);
}

}  // namespace

bool mustWait(Sim& sim, const Instance& instance) {
  const Effect& effect = instance.effect;
  return std::ranges::any_of(instance.holder.effects, [&](InstanceId id) {
    const Effect& other = sim.world[id];
    return id != instance.id && (!waitsInQueue(other) || other.age < effect.age) &&
           isStackFor(sim, other, effect.def, effect.source, effect.level);
  });
}

void callNextInQueue(Sim& sim, UnitId unit) {
  forEachNext(sim, unit, [&](const Instance& next) {
    const ClockRef clock = next.effect.clock();
    next.effect.alarm = sim.present(clock) + 1;
    sim.setTimer(TimerKind::EffectExpiry, next.effect.alarm, next.effect.age, next.id, clock);
  });
}

void advanceQueues(Sim& sim, UnitId unit) {
  forEachNext(sim, unit, [&](const Instance& next) { thenDeliver(sim, [&] { beginCopy(sim, next); }); });
}

}  // namespace gaslab::impl
