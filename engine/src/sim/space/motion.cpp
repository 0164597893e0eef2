#include "sim/space/motion.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/paths.h"
#include "sim/space/search.h"
#include "sim/space/walls.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

void place(Sim& sim, UnitId unit, Point position, bool isStep) {
  Unit& body = sim.world[unit];
  if (position == body.position) return;
  body.steppedFrom = body.position;
  body.steppedAt = isStep ? sim.now() : -1;
  const Point step = position - body.position;
  if (isStep) sim.world.longestStep = std::max(sim.world.longestStep, absolute(step.x) + absolute(step.y));
  body.position = position;
  sim.world.grid.move(unit.index, position);
  touch(sim, body, Topic::Body);
  touchSpace(sim, unit);
  if (sim.trace) sim.trace->cover(position, kZero);
  if (isHeard(sim, sim.model[Known::Moved]))
    enqueue(sim, unit,
            {.name = sim.model[Known::Moved], .other = unit, .amount = distanceBetween(body.steppedFrom, position)});
}

/// Fills `touched` with the units near a stretch of a move that it has not touched before, in the order passed.
void findTouched(Sim& sim, const Move& move, Point from, Point to, std::vector<UnitId>& touched) {
  const WorldState& world = sim.world;
  const Axes axes(from, to - from);
  const Number length = distanceBetween(from, to);
  const Number reach = move.radius + world[move.unit].radius;
  gatherNear(world, from, length + reach, touched);
  std::erase_if(touched, [&](UnitId unit) {
    if (unit == move.unit || !isOfTeam(world, move.context.self, unit, move.team) || contains(move.touched, unit) ||
        isUntargetable(sim, move.context.self, unit))
      return true;
    const Point local = axes.toLocal(world[unit].position);
    return !isWithin({std::clamp(local.x, kZero, length), kZero}, local, reach + world[unit].radius);
  });
  std::ranges::stable_sort(touched, {}, [&](UnitId unit) { return axes.toLocal(world[unit].position).x; });
}

void touchOnTheWay(Sim& sim, MoveId id, Point to, bool isStep) {
  Move& move = sim.world.moves[id];
  const Point from = sim.world[move.unit].position;
  place(sim, move.unit, to, isStep);
  if (!move.onHit.given()) return;
  UnitList touched(sim);
  // A teleport passes through nobody: it touches those around where it lands.
  findTouched(sim, move, isStep ? from : to, to, touched);
  for (const UnitId unit : touched) {
    if (!sim.world.moves.has(id)) return;
    move.touched.push_back(unit);
    startSequence(sim, move.onHit, move.context.aimedAt(unit));
  }
}

/// Returns the sequence that was waiting for it.
SequenceId dropMove(Sim& sim, Unit& body) {
  const MoveId id = std::exchange(body.move, {});
  if (!id) return {};
  --body.tagWatchers;
  sim.world.moves.release(id);
  return sim.world.moves[id].waiter;
}

/// Where a unit gets to on its way, and whether a wall stops it there.
struct Arrival {
  Point place;
  bool isBlocked = false;
};

/// The game's walls come first, so that nothing slides along one of them through one of the engine's.
Arrival arrivalOf(Sim& sim, const Crossing& crossing, bool passesWalls) {
  Arrival arrival{crossing.to};
  if (const std::optional<Obstacle> met = gamesObstacle(sim, crossing)) arrival = {met->place, !met->slides};
  if (passesWalls) return arrival;
  const std::optional<WallStop> stop =
      wallStop(sim, {crossing.from, arrival.place, sim.world[crossing.unit].radius, Stops::Units, crossing.unit});
  return stop ? Arrival{stop->place, true} : arrival;
}

/// Otherwise a unit that has slid would jump back to its line once past the wall.
GASLAB_RARE void shift(Leg& leg, Point by) {
  leg.from = withinWorld(leg.from + by);
  leg.to = withinWorld(leg.to + by);
}

/// A wall ends the move, and then its `OnWall` runs.
void stepTo(Sim& sim, MoveId id, Point to, bool isStep) {
  Move& move = sim.world.moves[id];
  const auto [place, isBlocked] =
      arrivalOf(sim, {sim.world[move.unit].position, to, move.unit, id, !isStep}, move.passesWalls);
  if (!isBlocked && place != to && !move.leader) shift(move.leg, place - to);
  touchOnTheWay(sim, id, place, isStep);
  if (!isBlocked || !sim.world.moves.has(id)) return;
  const Scoped because(sim.cause,
                       sim.note({.kind = EventKind::Blocked, .unit = move.unit, .other = move.context.self}));
  const SequenceId waiter = dropMove(sim, sim.world[move.unit]);
  startSequence(sim, move.onWall, move.context.aimedAt(move.unit));
  unblockSequence(sim, waiter);
}

bool isOver(WorldState& world, FrameId activity) { return activity && !world[activity].open; }

struct Step {
  Point position;
  bool isLast = false;
};

Step stepAlong(Sim& sim, Move& move) {
  Leg& leg = move.leg;
  const TickRate rate = sim.settings.rate;
  if (move.ticks == 0) return {leg.position(rate), leg.arrived(rate)};
  const Number length = Number::whole(move.ticks);
  const auto part = [&](Number along) {
    return scaled(along, std::min(leg.steps, length).millionths, length.millionths);
  };
  const Point whole = leg.to - leg.from;
  return {leg.from + Point{part(whole.x), part(whole.y)}, leg.steps >= length};
}

Step stepAfterLeader(Sim& sim, Move& move, Number stride) {
  const Unit& body = sim.world[move.unit];
  const Unit& leader = sim.world[move.leader];

  const bool isEndless = move.ticks == 0 && move.leg.speed == kZero;
  if (!leader.alive || (isEndless && isOver(sim.world, move.context.activity))) return {body.position, true};
  const bool isTimeUp = move.ticks > 0 && move.leg.steps >= Number::whole(move.ticks);
  move.leg.to = leader.position;
  if (!move.leash && move.leg.speed == kZero) return {withinWorld(leader.position + move.offset), isTimeUp};
  const Number gap =
      distanceBetween(body.position, leader.position) - move.leash.value_or(kZero) - body.radius - leader.radius;
  const Number most = move.leg.speed == kZero
                          ? gap
                          : scaled(move.leg.speed, stride.millionths, sim.settings.rate.perSecond * Number::kScale);
  if (gap <= kZero) return {body.position, isTimeUp || move.leg.speed > kZero};
  return {stepToward(body.position, leader.position, std::min(gap, most)),
          isTimeUp || (move.leg.speed > kZero && gap <= most)};
}

void stepMove(Sim& sim, MoveId id) {
  Move& move = sim.world.moves[id];
  const Scoped because(sim.cause, move.event);
  if (move.untilEnd && isOver(sim.world, move.context.activity)) return stopMove(sim, move.unit);
  const Number stride = strideOf(sim, move.unit);
  if (stride == kZero) return;
  move.leg.steps = move.leg.steps + stride;
  const Step step = move.leader ? stepAfterLeader(sim, move, stride) : stepAlong(sim, move);
  thenDeliver(sim, [&] { stepTo(sim, id, step.position, true); });
  if (step.isLast && sim.world.moves.has(id)) stopMove(sim, move.unit);
}

void stepMoves(Sim& sim, std::size_t count, bool ofFollowers) {
  for (std::size_t i = 0; i < count; ++i) {
    const MoveId id = sim.world.moveOrder[i];
    const Move* move = sim.world.moves.find(id);
    if (move && move->start < sim.now() && static_cast<bool>(move->leader) == ofFollowers) stepMove(sim, id);
  }
}

/// A way that it has found is kept until it reaches the corner, its goal has moved a stride, or the walls change.
Point waypointOf(Sim& sim, Rotator& rotator, Point goal, bool wasWalking) {
  const Point from = sim.world[rotator.unit].position;
  const std::optional<Point> planned = std::exchange(rotator.detourTo, std::nullopt);
  if (sim.world.walls.empty() || isClearTo(sim, rotator.unit, from, goal)) return goal;
  const bool holds = wasWalking && planned && rotator.detourAt == sim.world.wallChanges &&
                     isWithin(*planned, goal, kOne) && from != rotator.walk.to && !sim.world[rotator.unit].move;
  rotator.detourTo = holds ? planned : goal;
  rotator.detourAt = sim.world.wallChanges;
  return holds ? rotator.walk.to : firstCornerTo(sim, rotator.unit, goal);
}

void stepWalk(Sim& sim, std::size_t index) {
  Rotator& rotator = sim.world.rotators[index];
  const UnitId unit = rotator.unit;
  const Unit& body = sim.world[unit];
  if (!body.alive || body.move || body.steppedAt == sim.now() || isImmobile(sim, unit)) return;
  const Number speed = currentOr(sim, {unit, sim.model.moveSpeed}, kZero);
  if (speed <= kZero || strideOf(sim, unit) == kZero) return;
  const TickRate rate = sim.settings.rate;
  Leg& leg = rotator.walk;
  if (speed != leg.speed || body.position != leg.position(rate)) leg = Leg::between(body.position, leg.to, speed);
  leg.steps = leg.steps + strideOf(sim, unit);
  // One who walks with a bow drawn keeps its aim.
  if (!rotator.destination || !isBusy(sim.world, unit)) turnToward(sim, unit, leg.to);
  const Point free = leg.position(rate);
  const Arrival arrival = arrivalOf(sim, {body.position, free, unit}, false);
  if ((arrival.isBlocked || arrival.place != free) && arrival.place == body.position) rotator.destination.reset();
  const Scoped because(sim.cause, body.spawn);
  thenDeliver(sim, [&] { place(sim, unit, arrival.place, true); });
}

}  // namespace

void placeUnit(Sim& sim, UnitId unit, Point position) { place(sim, unit, position, false); }

void turnToward(Sim& sim, UnitId unit, Point place) {
  Unit& body = sim.world[unit];
  body.facing = directionTo(body.position, place, body.facing);
  touch(sim, body, Topic::Body);
}

bool isImmobile(const Sim& sim, UnitId unit) { return matches(sim, unit, sim.model.rules.immobileTags); }

bool resistsMove(Sim& sim, UnitId unit, UnitId mover, Source source) {
  if (unit == mover || !matches(sim, unit, sim.model.rules.unmovableTags)) return false;
  sim.note({.kind = EventKind::Missed, .variant = 1, .unit = unit, .other = mover, .source = source});
  return true;
}

void startMove(Sim& sim, const Move& move, Source source) {
  WorldState& world = sim.world;
  Unit& body = world[move.unit];
  if (!body.alive || (move.isOwn() && isImmobile(sim, move.unit))) return;
  if (resistsMove(sim, move.unit, move.context.self, source)) return;
  const SequenceId replaced = dropMove(sim, body);
  const MoveId id = body.move = world.moves.acquire();
  ++body.tagWatchers;
  world.moves[id] = move;
  world.moves[id].event = sim.note({.kind = EventKind::Move,
                                    .unit = move.unit,
                                    .other = move.context.self,
                                    .source = source,
                                    .a = move.leg.to.x,
                                    .b = move.leg.to.y});
  if (move.waiter) ++world[move.waiter].blockers;
  if (move.ticks > 0 || move.leg.speed > kZero || move.leader) {
    world.moveOrder.push_back(id);
  } else {
    const Scoped because(sim.cause, world.moves[id].event);
    stepTo(sim, id, move.leg.to, false);
    if (world.moves.has(id)) stopMove(sim, move.unit);
  }
  unblockSequence(sim, replaced);
}

void stopMove(Sim& sim, UnitId unit) { unblockSequence(sim, dropMove(sim, sim.world[unit])); }

void stopOwnMove(Sim& sim, UnitId unit, CastId cast) {
  const Move* move = sim.world.moves.find(sim.world[unit].move);
  if (move && move->isOwn() && (!cast || move->context.cast == cast)) stopMove(sim, unit);
}

void walkToward(Sim& sim, Rotator& rotator, std::optional<Point> goal) {
  const bool wasWalking = std::exchange(rotator.walking, goal && !isImmobile(sim, rotator.unit));
  if (!goal || !rotator.walking) return;
  const Point next = waypointOf(sim, rotator, *goal, wasWalking);
  if (!wasWalking || next != rotator.walk.to)
    rotator.walk = Leg::between(sim.world[rotator.unit].position, next, kZero);
}

void moveUnits(Sim& sim) {
  WorldState& world = sim.world;
  world.longestStep = kZero;
  const std::size_t moves = world.moveOrder.size();
  stepMoves(sim, moves, false);
  sim.charge(world.moveOrder.size());
  for (std::size_t i = 0, count = world.rotators.size(); i < count; ++i) {
    if (world.rotators[i].walking) stepWalk(sim, i);
  }
  // Those who follow go last, to where their leaders now are.
  stepMoves(sim, moves, true);
  std::erase_if(world.moveOrder, [&](MoveId id) { return !world.moves.has(id); });
}

void followSize(Sim& sim, UnitId unit) {
  Unit& body = sim.world[unit];
  const Number scale = standingFactor(sim, {unit, sim.model.rules.size});
  const Number radius = std::clamp(body.ownRadius * scale, kZero, kFurthest);
  if (std::exchange(body.radius, radius) == radius) return;
  sim.world.largestRadius = std::max(sim.world.largestRadius, radius);
  touch(sim, body, Topic::Body);
  touchSpace(sim, unit);
}

}  // namespace gaslab::impl
