// The way round walls.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Whether a unit could walk straight from a place to its goal, or as near to that as its size lets it.
bool isClearTo(Sim& sim, UnitId walker, Point from, Point goal);
/// The first corner of the shortest way round the walls; the goal itself if there is no way.
Point firstCornerTo(Sim& sim, UnitId walker, Point goal);

}  // namespace gaslab::impl
