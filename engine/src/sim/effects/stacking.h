// An instance's stacks, and the time that they have left.
#pragma once

#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {

GASLAB_INLINE int stackLimit(Sim& sim, const Context& context, const EffectDef& def) {
  const int limit = def.stacking.limit.given() ? countOf(numberOf(sim, context, def.stacking.limit)) : 0;
  return limit == 0 ? std::numeric_limits<int>::max() : limit;
}

/// Whether that instance is where such an application stacks.
bool isStackFor(const Sim& sim, const Effect& stack, EffectId effect, UnitId source, Number level);
/// The instance that an application of a stacking effect would join. None if it is to wait in a queue.
InstanceId findStack(Sim& sim, const Application& application, const EffectDef& def);

void addFirstStack(Sim& sim, const Instance& instance, bool held, Span duration);
/// After the first stack of an application that brings several.
void addFurtherStacks(Sim& sim, const Instance& instance, int brought);
/// For a copy that waits: how many it will begin with.
void setWaitingStacks(Sim& sim, const Instance& instance, int stacks);
/// For a copy whose turn has come.
void startWaitingStacks(Sim& sim, const Instance& instance);
/// `context` is the application's own, with its new frame and payload.
Outcome joinStack(Sim& sim, const Application& application, InstanceId id, const Context& context, Span duration);

/// Takes timed stacks first, oldest first. Returns how many it took.
int removeStacks(Sim& sim, InstanceId id, int count);
/// Removes a unit's stacks of the instances that pass a test, oldest first; all of them if `count` is absent.
template <class Test>
void removeMatching(Sim& sim, UnitId unit, std::optional<int> count, Test test) {
  forEachEffect(sim, unit, test, [&](InstanceId id) {
    if (count)
      *count -= removeStacks(sim, id, *count);
    else
      removeEffect(sim, id);
  });
}
/// Does nothing for an instance that has gone.
void releaseHold(Sim& sim, InstanceId id);

/// Sets the time left of each timed stack to `seconds`, or moves it by that much. What has no end is not moved.
void retime(Sim& sim, InstanceId id, Number seconds, bool relative);
void onExpiryTimer(Sim& sim, InstanceId id);

}  // namespace gaslab::impl
