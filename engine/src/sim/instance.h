#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// An effect's instance, with what every step of its life would look up. Even if a handler removes it, these
/// references hold until the tick ends.
struct Instance {
  InstanceId id;
  Effect& effect;
  const EffectDef& def;
  Unit& holder;
};

GASLAB_INLINE Instance instanceOf(Sim& sim, InstanceId id) {
  Effect& effect = sim.world[id];
  return {id, effect, sim.model[effect.def], sim.world[effect.holder]};
}

}  // namespace gaslab::impl
