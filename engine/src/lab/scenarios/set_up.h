#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Brings a scenario's units into an empty world, and then starts their effects and passives by initiative.
void populate(Sim& sim, Id<ScenarioDef> scenario, std::uint64_t seed);

}  // namespace gaslab::impl
