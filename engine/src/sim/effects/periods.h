// The beats of a periodic effect.
#pragma once

#include "sim/effects/effects.h"

namespace gaslab::impl {

/// Evaluates a period. One that is not positive is a run error, and counts as one tick.
Period periodOf(Sim& sim, const Context& context, const Expr& period);

void startBeats(Sim& sim, const Instance& instance, const Context& context);
/// For an application that joined its stack.
void rejoinBeats(Sim& sim, const Instance& instance, const Context& context);
/// For an instance that has become active again.
void resumeBeats(Sim& sim, const Instance& instance);
void beat(Sim& sim, const Instance& instance);
/// For the time between its last beat and its end.
void beatPartly(Sim& sim, const Instance& instance);
void onBeatTimer(Sim& sim, InstanceId id);

}  // namespace gaslab::impl
