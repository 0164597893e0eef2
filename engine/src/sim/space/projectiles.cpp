#include "sim/space/projectiles.h"

#include "core/text.h"
#include "sim/attributes/watches.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/search.h"
#include "sim/space/things.h"
#include "sim/space/walls.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

/// A tracking one may be thrown at a place, or outlive its target, so its end says nothing of its aim.
bool showsAim(EventKind kind, const ProjectileDef& def) {
  return kind == EventKind::ProjectileEnd ? def.isDirectional() : kind != EventKind::Projectile;
}

EventRef noteProjectile(Sim& sim, EventKind kind, const Projectile& projectile, UnitId unit, UnitId other) {
  const Scoped because(sim.cause, projectile.event ? projectile.event : sim.cause);
  const EventRef event = sim.note({.kind = kind,
                                   .unit = unit,
                                   .other = other,
                                   .subject = projectile.def.index,
                                   .of = projectile.event,
                                   .source = sim.model[projectile.def].source});
  if (sim.batch && showsAim(kind, sim.model[projectile.def]))
    sim.batch->sought(projectile.context, kind == EventKind::ProjectileHit);
  return event;
}

Context contextAt(const Projectile& projectile, UnitId target) {
  Context context = projectile.context.aimedAt(target);
  context.point = projectile.position;
  context.facing = projectile.facing;
  return context;
}

/// What has come of a stretch of a flight.
enum class Flight : std::uint8_t { GoesOn, Ends, IsDiverted };

/// Runs handlers, which may end it or turn it.
template <class Work>
bool keepsCourse(Sim& sim, const Projectile& projectile, Work work) {
  const int turns = projectile.turns;
  work();
  return sim.world.things[projectile.context.thing].alive && projectile.turns == turns;
}

void announceLaunch(Sim& sim, const Projectile& projectile) {
  if (!sim.model.hearsProjectiles) return;
  EventInfo info = eventFrom(sim, projectile.context, sim.model[Known::ProjectileLaunched]);
  info.other = projectile.target;
  const Scoped because(sim.cause, projectile.event);
  raise(sim, projectile.context.self, info);
}

void announceArrival(Sim& sim, const Projectile& projectile, UnitId unit) {
  if (!sim.model.hearsProjectiles || unit == projectile.context.self) return;
  EventInfo info = eventFrom(sim, projectile.context, sim.model[Known::ProjectileArriving]);
  info.other = projectile.context.self;
  info.cast = {};
  const Scoped because(sim.cause, projectile.event);
  const Nested nested(sim, sim.model[projectile.def].source);
  thenDeliver(sim, [&] { dispatch(sim, unit, info); });
}

/// Returns false if it has been ended or turned.
bool reachUnit(Sim& sim, Projectile& projectile, UnitId unit) {
  if (!keepsCourse(sim, projectile, [&] { announceArrival(sim, projectile, unit); })) return false;
  if (!sim.world[unit].alive) return true;
  const UnitId owner = projectile.context.self;
  if (isUntargetable(sim, owner, unit)) {
    noteProjectile(sim, EventKind::Missed, projectile, unit, owner);
    return true;
  }
  projectile.hit.push_back(unit);
  const Scoped because(sim.cause, noteProjectile(sim, EventKind::ProjectileHit, projectile, unit, owner));
  return keepsCourse(sim, projectile,
                     [&] { startSequence(sim, sim.model[projectile.def].onHit, contextAt(projectile, unit)); });
}

std::optional<WallStop> wallBefore(Sim& sim, const Projectile& projectile, Point next, Stops kind) {
  const ThingId thing = projectile.context.thing;
  const std::optional<Obstacle> met =
      sim.host ? gamesObstacle(sim, {projectile.position, next, {}, {}, false, sim.world.things[thing].projectile})
               : std::nullopt;
  const std::optional<WallStop> stop =
      wallStop(sim, {projectile.position, met ? met->place : next, kZero, kind, projectile.context.self, thing});
  return stop || !met ? stop : WallStop{met->place};
}

/// A wall's actions take the projectile as a trigger's take that of their event.
Context contextOfBlock(const Wall& wall, const Projectile& projectile) {
  Context context = wall.context.aimedAt(projectile.context.self);
  context.anchor = Anchor::Point;
  context.point = projectile.position;
  context.facing = projectile.facing;
  context.thing = {};
  context.event = {.other = projectile.context.self,
                   .origin = projectile.context.ability,
                   .level = projectile.context.level,
                   .thing = projectile.context.thing};
  return context;
}

/// Null stands for a game's own wall, which has no actions.
Flight meetWall(Sim& sim, Projectile& projectile, Point place, const Wall* wall) {
  projectile.position = place;
  const Scoped because(sim.cause, noteProjectile(sim, EventKind::Blocked, projectile, projectile.context.self, {}));
  const bool isStopped = !wall || keepsCourse(sim, projectile, [&] {
    startSequence(sim, wall->onBlock, contextOfBlock(*wall, projectile));
  });
  return isStopped ? Flight::Ends : Flight::IsDiverted;
}

/// Its leg ends at its target's edge.
void aimAtTarget(const WorldState& world, Projectile& projectile) {
  const Unit& target = world[projectile.target];
  Leg& leg = projectile.leg = Leg::between(projectile.position, target.position, projectile.leg.speed);
  leg.length = std::max(kZero, leg.length - target.radius);
  projectile.facing = directionTo(leg.from, leg.to, projectile.context.facing);
}

Flight track(Sim& sim, Projectile& projectile, Number stride) {
  Leg& leg = projectile.leg;
  const TickRate rate = sim.settings.rate;
  const UnitId owner = projectile.context.self;
  if (projectile.target && sim.world[projectile.target].alive && isUntargetable(sim, owner, projectile.target))
    noteProjectile(sim, EventKind::Missed, projectile, std::exchange(projectile.target, {}), owner);
  if (projectile.target && !sim.world[projectile.target].alive) projectile.target = {};
  if (projectile.target && sim.world[projectile.target].position != leg.to) aimAtTarget(sim.world, projectile);
  leg.steps = leg.steps + stride;
  const bool hasSize = projectile.target && sim.world[projectile.target].radius > kZero;
  const Point next = hasSize ? stepToward(leg.from, leg.to, leg.travelled(rate)) : leg.position(rate);
  if (const std::optional<WallStop> stop = wallBefore(sim, projectile, next, Stops::Homing))
    return meetWall(sim, projectile, stop->place, stop->wall);
  projectile.position = next;
  if (!leg.arrived(rate)) return Flight::GoesOn;
  return !projectile.target || reachUnit(sim, projectile, projectile.target) ? Flight::Ends : Flight::IsDiverted;
}

/// One tick's stretch of a straight flight, measured along it.
struct Sweep {
  Axes axes;
  Number from;
  Number to;
  Number radius;
  bool isLast = false;

  Number edgeOf(const Unit& unit) const { return axes.toLocal(unit.position).x - unit.radius; }

  /// A unit is hit when the projectile draws level with it, or, on the last stretch, ends within reach of it.
  bool catches(const Unit& unit, Tick now) const {
    const Point local = axes.toLocal(unit.position);
    const Number reach = radius + unit.radius;
    if (absolute(local.y) > reach) return false;
    // One with a size is met at its edge.
    if (local.x - unit.radius > to) return isLast && isWithin({to, kZero}, local, reach);
    if (local.x >= from || (local.x >= kZero && isWithin({from, kZero}, local, reach))) return true;
    return unit.steppedAt == now && axes.toLocal(unit.steppedFrom).x > from;
  }
};

void findPassed(Sim& sim, const Projectile& projectile, const Sweep& sweep, std::vector<UnitId>& passed) {
  const WorldState& world = sim.world;
  gatherNear(world, projectile.position, sweep.to - sweep.from + sweep.radius + world.longestStep + world.largestRadius,
             passed);
  sim.charge(passed.size() / 8);
  std::erase_if(passed, [&](UnitId unit) {
    return unit == projectile.context.self || !sweep.catches(world[unit], sim.now()) || contains(projectile.hit, unit);
  });
  if (passed.empty()) return;
  applyFilter(sim, contextAt(projectile, projectile.context.target), sim.model[projectile.def], passed);
  std::ranges::stable_sort(passed, {}, [&](UnitId unit) { return sweep.edgeOf(world[unit]); });
}

/// A tracking one hits its target whoever that is, and anyone else as a directional one would.
bool mayTouch(Sim& sim, const Projectile& projectile, UnitId unit) {
  if (unit == targetOf(sim, projectile.context.thing)) return true;
  if (unit == projectile.context.self) return false;
  std::vector<UnitId> touched{unit};
  applyFilter(sim, contextAt(projectile, projectile.context.target), sim.model[projectile.def], touched);
  return !touched.empty();
}

Flight flyStraight(Sim& sim, Projectile& projectile, Number stride) {
  const TickRate rate = sim.settings.rate;
  Leg& leg = projectile.leg;
  const Number from = leg.travelled(rate);
  leg.steps = leg.steps + stride;
  Sweep sweep{Axes(leg.from, projectile.facing), from, leg.travelled(rate), projectile.radius, leg.arrived(rate)};
  const Point next = sweep.axes.toWorld({sweep.to, kZero});
  const std::optional<WallStop> stop = wallBefore(sim, projectile, next, Stops::Shots);
  // A copy, as the hits on the way there may change the walls.
  const std::optional<Wall> wall = stop && stop->wall ? std::optional(*stop->wall) : std::nullopt;
  if (stop) sweep = {sweep.axes, from, std::max(from, sweep.axes.toLocal(stop->place).x), sweep.radius};
  // A game may name any point, but nobody is hit beyond this tick's flight.
  if (stop && !wall) sweep.to = std::min(sweep.to, leg.travelled(rate));
  UnitList passed(sim);
  findPassed(sim, projectile, sweep, passed);
  for (const UnitId unit : passed) {
    if (!sim.world[unit].alive) continue;
    projectile.position = sweep.axes.toWorld({std::clamp(sweep.edgeOf(sim.world[unit]), sweep.from, sweep.to), kZero});
    if (!reachUnit(sim, projectile, unit)) return Flight::IsDiverted;
    if (std::ssize(projectile.hit) > projectile.pierce) return Flight::Ends;
  }
  if (stop) return meetWall(sim, projectile, stop->place, wall ? &*wall : nullptr);
  projectile.position = next;
  return sweep.isLast ? Flight::Ends : Flight::GoesOn;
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

/// Reads again what it follows. A new speed scales its stride, so that its leg still counts from its start.
Number follow(Sim& sim, Projectile& projectile, const ProjectileDef& def, Number stride) {
  const Context context = contextAt(projectile, projectile.context.target);
  if (contains(def.follow, FollowedInFlight::Radius))
    projectile.radius = withinWorld(numberOf(sim, context, def.radius));
  if (!contains(def.follow, FollowedInFlight::MoveSpeed)) return stride;
  const Number speed = std::clamp(numberOf(sim, context, def.speed), kZero, kFurthest);
  return scaled(stride, speed.millionths, projectile.leg.speed.millionths);
}

}  // namespace

ThingId launch(Sim& sim, const Context& context, const Launch& order) {
  const ProjectileDef& def = sim.model[order.projectile];
  const Number speed = numberOf(sim, context, def.speed);
  if (speed <= kZero) {
    sim.fail(def.speed.source, Msg::SpeedNotPositive, speed);
    return {};
  }
  const ProjectileId id = sim.world.projectiles.acquire();
  Projectile& projectile = sim.world.projectiles[id];
  resetKeeping(projectile,
               {{order.from}, order.projectile, context, order.target, Leg::between(order.from, order.to, speed)},
               &Projectile::hit);
  projectile.start = sim.now();
  projectile.context.facing = facingOf(sim.world, context);
  projectile.context.anchor = Anchor::Point;
  projectile.facing = directionTo(order.from, order.to, projectile.context.facing);
  const ThingId thing = projectile.context.thing = addThing(sim, context, def.nameText, projectile);
  sim.world.things[thing].projectile = id;
  if (def.isDirectional())
    aimStraight(sim, projectile, def, order);
  else if (order.target)
    aimAtTarget(sim.world, projectile);
  projectile.event = noteProjectile(sim, EventKind::Projectile, projectile, context.self, order.target);
  sim.world.projectileOrder.push_back(id);
  // A fork does not hit again whom it has forked from.
  if (order.original) {
    projectile.hit = order.original->hit;
    projectile.pierce = countOf(Number::whole(projectile.pierce + std::ssize(projectile.hit)));
  } else {
    announceLaunch(sim, projectile);
  }
  return thing;
}

void redirect(Sim& sim, ProjectileId id, UnitId owner, UnitId target, Point to) {
  Projectile& projectile = sim.world.projectiles[id];
  const ProjectileDef& def = sim.model[projectile.def];
  sim.world.things[projectile.context.thing].owner = projectile.context.self = owner;
  projectile.context.target = projectile.target = target;
  projectile.hit.clear();
  ++projectile.turns;
  projectile.leg = Leg::between(projectile.position, to, projectile.leg.speed);
  projectile.context.facing = projectile.facing = directionTo(projectile.position, to, projectile.facing);
  if (def.isDirectional())
    aimStraight(sim, projectile, def, {projectile.def, projectile.position});
  else if (target)
    aimAtTarget(sim.world, projectile);
  projectile.event = sim.note({.kind = EventKind::Redirect,
                               .unit = owner,
                               .other = target,
                               .subject = projectile.def.index,
                               .of = projectile.event,
                               .source = def.source});
  touchSpace(sim);
}

void moveProjectiles(Sim& sim) {
  WorldState& world = sim.world;
  for (std::size_t i = 0, count = world.projectileOrder.size(); i < count; ++i) {
    const ProjectileId id = world.projectileOrder[i];
    if (!world.projectiles.has(id) || world.projectiles[id].start == sim.now()) continue;
    Projectile& projectile = world.projectiles[id];
    const ProjectileDef& def = sim.model[projectile.def];
    sim.step(def.source);
    Number stride = world.timedZones.empty() ? kOne : strideOf(sim, projectile);
    if (!def.follow.empty()) stride = follow(sim, projectile, def, stride);
    if (stride == kZero) continue;
    if ((def.isDirectional() ? flyStraight(sim, projectile, stride) : track(sim, projectile, stride)) == Flight::Ends)
      endFlight(sim, id);
    touchSpace(sim);
  }
  std::erase_if(world.projectileOrder, [&](ProjectileId id) { return !world.projectiles.has(id); });
}

void blockFlight(Sim& sim, ProjectileId id, Point place) {
  meetWall(sim, sim.world.projectiles[id], place, nullptr);
  endFlight(sim, id);
}

bool touchWith(Sim& sim, ProjectileId id, UnitId unit, std::optional<Point> place) {
  Projectile& projectile = sim.world.projectiles[id];
  if (!sim.world[unit].alive || contains(projectile.hit, unit) || !mayTouch(sim, projectile, unit)) return false;
  projectile.position = place.value_or(projectile.position);
  const bool keptCourse = reachUnit(sim, projectile, unit);
  const bool hasHit = contains(projectile.hit, unit);
  if (keptCourse && std::ssize(projectile.hit) > projectile.pierce) endFlight(sim, id);
  touchSpace(sim);
  return hasHit;
}

void endFlight(Sim& sim, ProjectileId id) {
  const Projectile& projectile = sim.world.projectiles[id];
  sim.world.projectiles.release(id);
  retireThing(sim, projectile.context.thing, projectile);
  const Scoped because(sim.cause,
                       noteProjectile(sim, EventKind::ProjectileEnd, projectile, projectile.context.self, {}));
  if (sim.trace && projectile.hit.empty())
    sim.trace->addDetail().shape = Shape{.x = projectile.position.x, .y = projectile.position.y};
  const UnitId lastHit = projectile.hit.empty() ? UnitId{} : projectile.hit.back();
  startSequence(sim, sim.model[projectile.def].onEnd, contextAt(projectile, lastHit));
}

}  // namespace gaslab::impl
