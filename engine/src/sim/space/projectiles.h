#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

struct Launch {
  Id<ProjectileDef> projectile;
  Point from;
  /// A tracking one follows the unit, if there is one.
  UnitId target;
  Point to;
  /// Turns a directional one, in degrees.
  Number angle;
};

void launch(Sim& sim, const Context& context, const Launch& order);
void moveProjectiles(Sim& sim);

}  // namespace gaslab::impl
