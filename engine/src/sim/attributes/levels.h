// What follows a change of level: attributes that start by level, passives, and whatever those hold.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

void setUnitLevel(Sim& sim, UnitId unit, Number level);
/// For each of its instances of that effect, which then keep that level whatever gave them.
void setEffectLevel(Sim& sim, UnitId unit, EffectId effect, Number level);
/// Gives a unit's active passives, and what it holds `WhileOwned`, the levels of their abilities.
void relevelPassives(Sim& sim, UnitId unit);
/// For an effect with no end and no level of its own. If a passive applied it, it follows that passive's level.
void tieToPassive(Sim& sim, InstanceId id);

}  // namespace gaslab::impl
