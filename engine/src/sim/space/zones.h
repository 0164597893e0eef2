// Areas and auras: shapes that keep track of who is inside.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

void createArea(Sim& sim, const Context& context, Id<AreaDef> area, Point position, UnitId follows);
/// For an effect that has become active.
void openAura(Sim& sim, InstanceId id);
/// Lets everyone out, though an aura's effect may linger.
void closeZone(Sim& sim, ZoneId id);
/// For a unit that is revived before a zone has seen it dead: it leaves those whose effect its death took.
void leaveLapsedZones(Sim& sim, UnitId unit);

/// The last part of the motion phase.
void updateZones(Sim& sim);
void onAreaBeat(Sim& sim, ZoneId id);
void onAreaExpiry(Sim& sim, ZoneId id);

}  // namespace gaslab::impl
