#pragma once

#include "sim/sim.h"
#include "sim/state/groups.h"

namespace gaslab::impl {

struct Launch {
  Id<ProjectileDef> projectile;
  Point from;
  /// A tracking one follows the unit, if there is one.
  UnitId target;
  Point to;
  /// Turns a directional one, in degrees.
  Number angle;
  /// What it is a copy of. A copy raises no event, so that a trigger which copies launches does not hear its own.
  const Projectile* original = nullptr;
};

/// Calls `shoot(context, unit, place)` once for a place, or once for each unit of a group.
template <class Shoot>
void forEachAim(const WorldState& world, const Context& context, ValueType type, Cell aim, Shoot shoot) {
  if (type == ValueType::Point) return shoot(context, UnitId{}, aim.point());
  for (std::int64_t i = 0; i < aim.first; ++i) {
    if (const UnitId unit = memberOf(world, aim, i)) shoot(context.aimedAt(unit), unit, world[unit].position);
  }
}

/// Nothing, with a run error, if it cannot fly.
ThingId launch(Sim& sim, const Context& context, const Launch& order);
/// Sends it anew from where it is, for that owner, at a unit or else at a place.
void redirect(Sim& sim, ProjectileId id, UnitId owner, UnitId target, Point to);
void endFlight(Sim& sim, ProjectileId id);
/// It ends there, at a game's own wall.
void blockFlight(Sim& sim, ProjectileId id, Point place);
/// A game has seen it touch a unit, at a place or else where it is. Returns whether that is a hit.
bool touchWith(Sim& sim, ProjectileId id, UnitId unit, std::optional<Point> place);
void moveProjectiles(Sim& sim);

}  // namespace gaslab::impl
