// Finding units in space.
#pragma once

#include <functional>
#include "sim/effects/tags.h"
#include "sim/sim.h"

namespace gaslab::impl {

inline bool isOnSide(const WorldState& world, UnitId viewer, UnitId unit, Team team) {
  return team == Team::All || (world[unit].team == world[viewer].team) == (team == Team::Ally);
}

/// Of that team as `viewer` sees it, and alive; or with `dead`, dead and still there.
inline bool isOfTeam(const WorldState& world, UnitId viewer, UnitId unit, Team team, bool dead = false) {
  const Unit& body = world[unit];
  return (dead ? body.present && !body.alive : body.alive) && isOnSide(world, viewer, unit, team);
}

/// An enemy that cannot be aimed at, found or hit.
inline bool isUntargetable(const Sim& sim, UnitId viewer, UnitId unit) {
  return sim.hidesUnits && matches(sim, unit, sim.model.rules.untargetableTags) &&
         sim.world[viewer].team != sim.world[unit].team;
}

/// An enemy that cannot be aimed at.
inline bool isHidden(const Sim& sim, UnitId viewer, UnitId unit) {
  const Rules& rules = sim.model.rules;
  return sim.hidesUnits && (matches(sim, unit, rules.hiddenTags) || matches(sim, unit, rules.untargetableTags)) &&
         sim.world[viewer].team != sim.world[unit].team;
}

/// Fills an empty list with at least the units whose edges are within reach, in order of initiative. Returns whether
/// that is all of them.
inline bool gatherNear(const WorldState& world, Point center, Number reach, std::vector<UnitId>& found) {
  const bool isAll = !world.grid.gather(center, reach + world.largestRadius, found);
  if (isAll)
    found = world.roster.byInitiative;
  else
    std::ranges::sort(found, world.roster.before());
  return isAll;
}

/// Where a shape is centred unless it says otherwise.
Point anchorOf(const WorldState& world, const Context& context);
/// The way that the projectile or area whose actions these are faces; or else the caster.
inline Point facingOf(const WorldState& world, const Context& context) {
  return context.anchor == Anchor::Point ? context.facing : world[context.self].facing;
}
/// Works a region's shape out, around `anchor` unless it has a `Center`.
Figure figureOf(Sim& sim, const Context& context, const Region& region, Point anchor, Point facing);

/// Drops the units that a filter does not pass.
void applyFilter(Sim& sim, const Context& context, const Filter& filter, std::vector<UnitId>& units);
/// Whether a filter passes the owner of a projectile or an area, dead or alive.
bool isOwnedWithin(Sim& sim, const Context& context, const Filter& filter, UnitId owner);
/// Fills an empty list with the living units in a figure that pass a filter, in order of initiative.
void findInside(Sim& sim, const Context& context, const Figure& figure, const Filter& filter,
                std::vector<UnitId>& found);
/// Fills an empty list with a search's results, and records it.
void search(Sim& sim, const Context& context, const Search& wanted, Source source, std::vector<UnitId>& found);
/// The same, among the units that the list holds, in any order. The search has no shape.
void searchAmong(Sim& sim, const Context& context, const Search& wanted, Source source, std::vector<UnitId>& found);

/// The nearest unit of a team, other than `self`, that it can aim at: a living one, unless `dead` is set. Ties go by
/// initiative.
UnitId nearestOther(Sim& sim, UnitId self, Team team, const std::function<bool(UnitId)>& suits = {}, bool dead = false);

}  // namespace gaslab::impl
