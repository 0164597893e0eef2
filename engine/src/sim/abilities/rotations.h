// Units that choose their own casts.
#pragma once

#include "gaslab/state.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// Null for a unit that has never had a rotation or orders.
const Rotator* findRotator(const WorldState& world, UnitId unit);
/// The same, made if there is none.
Rotator& admitRotator(WorldState& world, UnitId unit);

/// One that is told to walk stands still while it is busy, as a rotation would; but it may walk with a bow drawn.
bool isHeldByCast(const Sim& sim, UnitId unit);
/// Whether nothing else keeps it from walking where it is told.
bool isFreeToMove(const Sim& sim, UnitId unit);

void runRotations(Sim& sim);
/// Each entry of a unit's rotation, with what stands in its way now. It changes nothing.
std::vector<RotationEntry> explainRotation(Sim& sim, UnitId unit);

}  // namespace gaslab::impl
