// Frees the casts, frames, payloads and lists that nothing refers to any more. They are shared in too many ways to
// count references safely, and between ticks every reference to one is in the world.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Also drops timers that no longer mean anything. Call it only between ticks.
void collect(Sim& sim);
/// Collects once there is about as much garbage as there are live things, so that its cost per allocation is constant.
void collectIfDue(Sim& sim);

}  // namespace gaslab::impl
