// Areas and auras: shapes that keep track of who is inside.
#pragma once

#include <functional>

#include "sim/sim.h"

namespace gaslab::impl {

/// Where an area is, and what it moves with.
struct Placing {
  Point position;
  UnitId follows;
  ThingId leader;
};

/// `made` hears of it before any of its handlers runs.
void createArea(Sim& sim, const Context& context, Id<AreaDef> area, const Placing& placing,
                const std::function<void(ThingId)>& made);
/// It sees who is inside there in the next motion phase.
void moveArea(Sim& sim, ZoneId id, const Placing& placing, UnitId owner);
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
