// Frees the casts, frames, payloads, lists and units that nothing refers to any more. They are shared in too many ways
// to count references safely, and between ticks every reference to one is in the world.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Also drops timers that no longer mean anything. Call it only between ticks.
void collect(Sim& sim);
/// Collects once there is about as much garbage as there are live things, so that its cost per allocation is constant.
void collectIfDue(Sim& sim);

/// When units are forgotten depends on nothing but the rules' own state, so every peer forgets the same ones.
bool isForgettingDue(const Sim& sim);
/// The units that have been gone long enough, and that neither the world nor `kept` refers to. Call it between ticks.
std::vector<UnitId> forgettableUnits(Sim& sim, std::span<const UnitId> kept);
/// Frees their slots, with all that was theirs.
void forgetUnits(Sim& sim, std::span<const UnitId> units);

}  // namespace gaslab::impl
