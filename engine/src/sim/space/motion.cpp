#include "sim/space/motion.h"

#include "core/text.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/search.h"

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
  raise(sim, unit, {.name = sim.model[Known::Moved], .other = unit});
}

/// Fills `touched` with the units near a stretch of a move that it has not touched before, in the order passed.
void findTouched(Sim& sim, const Move& move, Point from, Point to, std::vector<UnitId>& touched) {
  const WorldState& world = sim.world;
  const Axes axes(from, to - from);
  const Number length = distanceBetween(from, to);
  gatherNear(world, from, length + move.radius, touched);
  std::erase_if(touched, [&](UnitId unit) {
    if (unit == move.unit || !isOfTeam(world, move.context.self, unit, move.team) || contains(move.touched, unit))
      return true;
    const Point local = axes.toLocal(world[unit].position);
    return !isWithin({std::clamp(local.x, kZero, length), kZero}, local, move.radius);
  });
  std::ranges::stable_sort(touched, {}, [&](UnitId unit) { return axes.toLocal(world[unit].position).x; });
}

void stepTo(Sim& sim, MoveId id, Point to, bool isStep) {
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

void stepMove(Sim& sim, MoveId id) {
  Move& move = sim.world.moves[id];
  Leg& leg = move.leg;
  const TickRate rate = sim.settings.rate;
  const Scoped because(sim.cause, move.event);
  ++leg.steps;
  const Point whole = leg.to - leg.from;
  const auto part = [&](Number along) { return scaled(along, leg.steps, move.ticks); };
  const Point position = move.ticks > 0 ? leg.from + Point{part(whole.x), part(whole.y)} : leg.position(rate);
  const bool arrived = move.ticks > 0 ? leg.steps >= move.ticks : leg.arrived(rate);
  thenDeliver(sim, [&] { stepTo(sim, id, position, true); });
  if (arrived && sim.world.moves.has(id)) stopMove(sim, move.unit);
}

void stepWalk(Sim& sim, std::size_t index) {
  Rotator& rotator = sim.world.rotators[index];
  const UnitId unit = rotator.unit;
  const Unit& body = sim.world[unit];
  if (!body.alive || body.move || body.steppedAt == sim.now() || isImmobile(sim, unit)) return;
  const Number speed = currentOr(sim, {unit, sim.model.moveSpeed}, kZero);
  if (speed <= kZero) return;
  const TickRate rate = sim.settings.rate;
  Leg& leg = rotator.walk;
  if (speed != leg.speed || body.position != leg.position(rate)) leg = Leg::between(body.position, leg.to, speed);
  ++leg.steps;
  turnToward(sim, unit, leg.to);
  const Point position = leg.position(rate);
  const Scoped because(sim.cause, body.spawn);
  thenDeliver(sim, [&] { place(sim, unit, position, true); });
}

}  // namespace

void placeUnit(Sim& sim, UnitId unit, Point position) { place(sim, unit, position, false); }

void turnToward(Sim& sim, UnitId unit, Point place) {
  Unit& body = sim.world[unit];
  body.facing = directionTo(body.position, place, body.facing);
  touch(sim, body, Topic::Body);
}

bool isImmobile(const Sim& sim, UnitId unit) { return matches(sim, unit, sim.model.rules.immobileTags); }

void startMove(Sim& sim, const Move& move, Source source) {
  WorldState& world = sim.world;
  Unit& body = world[move.unit];
  if (!body.alive || (move.isOwn() && isImmobile(sim, move.unit))) return;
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
  if (move.ticks > 0 || move.leg.speed > kZero) {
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
  if (!rotator.walking || (wasWalking && *goal == rotator.walk.to)) return;
  rotator.walk = Leg::between(sim.world[rotator.unit].position, *goal, kZero);
}

void moveUnits(Sim& sim) {
  WorldState& world = sim.world;
  world.longestStep = kZero;
  for (std::size_t i = 0, count = world.moveOrder.size(); i < count; ++i) {
    const MoveId id = world.moveOrder[i];
    if (world.moves.has(id) && world.moves[id].start < sim.now()) stepMove(sim, id);
  }
  sim.charge(world.moveOrder.size());
  std::erase_if(world.moveOrder, [&](MoveId id) { return !world.moves.has(id); });
  for (std::size_t i = 0, count = world.rotators.size(); i < count; ++i) {
    if (world.rotators[i].walking) stepWalk(sim, i);
  }
}

}  // namespace gaslab::impl
