#include "sim/space/projectiles.h"

#include "core/text.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

EventRef noteProjectile(Sim& sim, EventKind kind, const Projectile& projectile, UnitId unit, UnitId other) {
  const Scoped because(sim.cause, projectile.event ? projectile.event : sim.cause);
  return sim.note({.kind = kind,
                   .unit = unit,
                   .other = other,
                   .subject = projectile.def.index,
                   .of = projectile.event,
                   .source = sim.model[projectile.def].source});
}

Context contextAt(const Projectile& projectile, UnitId target) {
  Context context = projectile.context.aimedAt(target);
  context.point = projectile.position;
  context.facing = projectile.facing;
  return context;
}

void hitUnit(Sim& sim, Projectile& projectile, UnitId unit) {
  projectile.hit.push_back(unit);
  const Scoped because(sim.cause,
                       noteProjectile(sim, EventKind::ProjectileHit, projectile, unit, projectile.context.self));
  startSequence(sim, sim.model[projectile.def].onHit, contextAt(projectile, unit));
}

void endFlight(Sim& sim, ProjectileId id) {
  const Projectile& projectile = sim.world.projectiles[id];
  sim.world.projectiles.release(id);
  const Scoped because(sim.cause,
                       noteProjectile(sim, EventKind::ProjectileEnd, projectile, projectile.context.self, {}));
  const UnitId lastHit = projectile.hit.empty() ? UnitId{} : projectile.hit.back();
  startSequence(sim, sim.model[projectile.def].onEnd, contextAt(projectile, lastHit));
}

/// Returns whether its flight is over.
bool track(Sim& sim, Projectile& projectile) {
  Leg& leg = projectile.leg;
  if (projectile.target && !sim.world[projectile.target].alive) projectile.target = {};
  if (projectile.target && sim.world[projectile.target].position != leg.to) {
    leg = Leg::between(projectile.position, sim.world[projectile.target].position, leg.speed);
    projectile.facing = directionTo(leg.from, leg.to, projectile.context.facing);
  }
  ++leg.steps;
  projectile.position = leg.position(sim.settings.rate);
  if (!leg.arrived(sim.settings.rate)) return false;
  if (projectile.target) hitUnit(sim, projectile, projectile.target);
  return true;
}

/// One tick's stretch of a straight flight, measured along it.
struct Sweep {
  Axes axes;
  Number from;
  Number to;
  Number radius;
  bool isLast = false;

  /// A unit is hit when the projectile draws level with it, or, on the last stretch, ends within reach of it.
  bool catches(const Unit& unit, Tick now) const {
    const Point local = axes.toLocal(unit.position);
    if (absolute(local.y) > radius) return false;
    if (local.x > to) return isLast && isWithin({to, kZero}, local, radius);
    if (local.x >= from || (local.x >= kZero && isWithin({from, kZero}, local, radius))) return true;
    return unit.steppedAt == now && axes.toLocal(unit.steppedFrom).x > from;
  }
};

void findPassed(Sim& sim, const Projectile& projectile, const Sweep& sweep, std::vector<UnitId>& passed) {
  const WorldState& world = sim.world;
  gatherNear(world, projectile.position, sweep.to - sweep.from + sweep.radius + world.longestStep, passed);
  sim.charge(passed.size() / 8);
  std::erase_if(passed, [&](UnitId unit) {
    return unit == projectile.context.self || !sweep.catches(world[unit], sim.now()) || contains(projectile.hit, unit);
  });
  if (passed.empty()) return;
  applyFilter(sim, contextAt(projectile, projectile.context.target), sim.model[projectile.def], passed);
  std::ranges::stable_sort(passed, {}, [&](UnitId unit) { return sweep.axes.toLocal(world[unit].position).x; });
}

bool flyStraight(Sim& sim, Projectile& projectile) {
  const TickRate rate = sim.settings.rate;
  Leg& leg = projectile.leg;
  const Number from = leg.travelled(rate);
  ++leg.steps;
  const Sweep sweep{Axes(leg.from, projectile.facing), from, leg.travelled(rate), projectile.radius, leg.arrived(rate)};
  UnitList passed(sim);
  findPassed(sim, projectile, sweep, passed);
  for (const UnitId unit : passed) {
    if (!sim.world[unit].alive) continue;
    const Number along = std::clamp(sweep.axes.toLocal(sim.world[unit].position).x, sweep.from, sweep.to);
    projectile.position = sweep.axes.toWorld({along, kZero});
    hitUnit(sim, projectile, unit);
    if (std::ssize(projectile.hit) > projectile.pierce) return true;
  }
  projectile.position = sweep.axes.toWorld({sweep.to, kZero});
  return sweep.isLast;
}

void aimStraight(Sim& sim, Projectile& projectile, const ProjectileDef& def, const Launch& order) {
  const Context& context = projectile.context;
  const Number distance = std::clamp(numberOf(sim, context, def.distance), kZero, kFurthest);
  projectile.facing = rotated(projectile.facing, order.angle);
  projectile.context.facing = projectile.facing;
  projectile.leg.to = Axes(order.from, projectile.facing).toWorld({distance, kZero});
  projectile.leg.length = distance;
  projectile.radius = withinWorld(numberOf(sim, context, def.radius));
  projectile.pierce = countOf(numberOf(sim, context, def.pierce));
}

}  // namespace

void launch(Sim& sim, const Context& context, const Launch& order) {
  const ProjectileDef& def = sim.model[order.projectile];
  const Number speed = numberOf(sim, context, def.speed);
  if (speed <= kZero) return sim.fail(def.speed.source, Msg::SpeedNotPositive, speed);
  const ProjectileId id = sim.world.projectiles.acquire();
  Projectile& projectile = sim.world.projectiles[id];
  resetKeeping(projectile,
               {{order.from}, order.projectile, context, order.target, Leg::between(order.from, order.to, speed)},
               &Projectile::hit);
  projectile.start = sim.now();
  projectile.context.facing = facingOf(sim.world, context);
  projectile.context.anchor = Anchor::Point;
  projectile.facing = directionTo(order.from, order.to, projectile.context.facing);
  if (def.isDirectional()) aimStraight(sim, projectile, def, order);
  projectile.event = noteProjectile(sim, EventKind::Projectile, projectile, context.self, order.target);
  sim.world.projectileOrder.push_back(id);
}

void moveProjectiles(Sim& sim) {
  WorldState& world = sim.world;
  for (std::size_t i = 0, count = world.projectileOrder.size(); i < count; ++i) {
    const ProjectileId id = world.projectileOrder[i];
    Projectile& projectile = world.projectiles[id];
    if (projectile.start == sim.now()) continue;
    const ProjectileDef& def = sim.model[projectile.def];
    sim.step(def.source);
    if (def.isDirectional() ? flyStraight(sim, projectile) : track(sim, projectile)) endFlight(sim, id);
  }
  std::erase_if(world.projectileOrder, [&](ProjectileId id) { return !world.projectiles.has(id); });
}

}  // namespace gaslab::impl
