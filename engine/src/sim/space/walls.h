// Walls: segments with no thickness, which stop what would cross them.
#pragma once

#include <functional>
#include <optional>

#include "sim/sim.h"

namespace gaslab::impl {

/// Something on its way in a straight line.
struct Passage {
  Point from;
  Point to;
  /// How far it keeps from a wall, and from a wall's ends.
  Number radius;
  Stops kind = Stops::Units;
  /// The unit, or the owner of the shot.
  UnitId whose;
  ThingId shot;
};

struct WallStop {
  Point place;
  /// Good until the walls change. Null for a game's own.
  const Wall* wall = nullptr;
};

/// It keeps this much further off, so that no rounding ever puts it on the other side.
inline constexpr Number kWallSkin{100};

bool stopsThat(const Sim& sim, const Wall& wall, const Passage& passage);
std::optional<WallStop> stopAmongWalls(Sim& sim, const Passage& passage);
/// Where the first wall in its way stops it, if any does.
inline std::optional<WallStop> wallStop(Sim& sim, const Passage& passage) {
  return sim.world.walls.empty() ? std::nullopt : stopAmongWalls(sim, passage);
}

/// Asks the game, if one is driving this world.
GASLAB_INLINE std::optional<Obstacle> gamesObstacle(const Sim& sim, const Crossing& crossing) {
  return sim.host && crossing.from != crossing.to ? sim.host->obstacleTo(crossing) : std::nullopt;
}

/// Returns its age; or 0, with a run error, if there are too many.
Age addWall(Sim& sim, Wall wall, Source source);
void removeWalls(Sim& sim, const std::function<bool(const Wall&)>& test);
void expireWalls(Sim& sim);

}  // namespace gaslab::impl
