// Copies of an effect that wait for a full stack to go. Each is an inactive instance whose time has not begun.
#pragma once

#include "sim/effects/application.h"
#include "sim/effects/effects.h"

namespace gaslab::impl {

/// Whether the rest of its stack keeps this instance from beginning.
bool mustWait(Sim& sim, const Instance& instance);
/// After a removal. The next copy begins only on the next tick, or a cleanse or a death would set off each in turn.
void callNextInQueue(Sim& sim, UnitId unit);
/// Begins each waiting copy that has nothing before it.
void advanceQueues(Sim& sim, UnitId unit);

}  // namespace gaslab::impl
