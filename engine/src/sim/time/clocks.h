// The rates of units' clocks, which their attributes and the areas around them set.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// For a unit that appears.
void startClocks(Sim& sim, UnitId unit);
/// Works its rates out again, and moves its timers to suit.
void followClocks(Sim& sim, UnitId unit);

/// How many ticks of its own time a unit has had in this one.
inline Number strideOf(const Sim& sim, UnitId unit) {
  return sim.hasClocks ? sim.world[sim.clockOf(unit)].stride(sim.now()) : kOne;
}
Number strideOf(Sim& sim, const Projectile& projectile);

/// That of the effect or the cast whose actions these are. Projectiles, areas and commands wait on the world's.
ClockRef clockOfActions(const Sim& sim, const Context& context);

}  // namespace gaslab::impl
