// A unit as the watcher shows it.
#pragma once

#include "gaslab/state.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// False before a summon appears and after it goes.
inline bool isPresent(const WorldState& world, UnitId unit) { return unit && world[unit].present; }

AttributeState viewAttribute(Sim& sim, AttributeRef ref);
UnitState viewUnit(Sim& sim, UnitId unit);

}  // namespace gaslab::impl
