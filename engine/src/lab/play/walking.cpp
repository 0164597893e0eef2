#include "lab/play/walking.h"

#include "sim/abilities/rotations.h"
#include "sim/space/walls.h"

namespace gaslab::impl::play {
namespace {

constexpr Number kFar = Number::whole(100);
/// More than snapping can move a place, so that none ends up behind its wall.
constexpr Number kClearance{Number::kScale / 8};
constexpr Number kShortestWalk{Number::kScale / 5};
/// In degrees.
constexpr Number kMostDrift = Number::whole(5);
/// A pointer that is dragged gives a `Walk` no more often than this.
constexpr Number kPause{Number::kScale / 6};

struct Stretch {
  /// Nothing if there is no room.
  std::optional<Point> end;
  const Wall* wall = nullptr;
};

/// It ends short of a wall, as a walk to a place behind one would go round it.
Stretch stretchOf(Sim& sim, UnitId unit, Point way, Number length) {
  const Unit& body = sim.world[unit];
  const Axes axes(body.position, way);
  const std::optional<WallStop> stop =
      wallStop(sim, {body.position, axes.toWorld({length, kZero}), body.radius, Stops::Units, unit});
  if (stop) length = distanceBetween(body.position, stop->place) - kClearance;
  return {length < kShortestWalk ? std::nullopt : std::optional(snapped(axes.toWorld({length, kZero}))),
          stop ? stop->wall : nullptr};
}

/// Along the wall and past its end, unless the heading meets it nearly head on.
std::optional<Point> slideAlong(Sim& sim, UnitId unit, const Wall& wall, Point heading) {
  constexpr Number kSteepest = Number::whole(75);
  const Unit& body = sim.world[unit];
  for (const auto& [from, to] : {std::pair(wall.from, wall.to), std::pair(wall.to, wall.from)}) {
    if (from == to || absolute(turnBetween(heading, to - from)) > kSteepest) continue;
    const Number left = Axes(body.position, to - from).toLocal(to).x;
    return stretchOf(sim, unit, to - from, std::max(left, kZero) + body.radius + kShortestWalk + kShortestWalk).end;
  }
  return std::nullopt;
}

}  // namespace

void Walking::chase(Point place) {
  if (!goal_ || !isWithin(*goal_, place, kOne)) goTo(place);
}

std::optional<Point> Walking::steer(Sim& sim, UnitId unit, std::optional<Point> destination) {
  const Unit& body = sim.world[unit];
  const bool isBound = destination && destination != body.position && heading == steered_;
  // A dash or a push takes it off its line.
  if (isBound && (body.move || absolute(turnBetween(way_, *destination - body.position)) <= kMostDrift))
    return destination;
  const Stretch ahead = stretchOf(sim, unit, heading, kFar);
  const std::optional<Point> end = ahead.end || !ahead.wall ? ahead.end : slideAlong(sim, unit, *ahead.wall, heading);
  if (end) way_ = directionTo(body.position, *end, heading);
  return end;
}

std::optional<Order> Walking::next(Sim& sim, UnitId unit) {
  const Rotator* rotator = findRotator(sim.world, unit);
  const std::optional<Point> destination = rotator ? rotator->destination : std::nullopt;
  const bool isAsNearAsCanBe = goal_ == sim.world[unit].position || (!destination && goal_ == told_);
  if (isSteering() || isAsNearAsCanBe || !sim.world[unit].alive) goal_.reset();
  const std::optional<Point> wanted = isSteering() && sim.world[unit].alive ? steer(sim, unit, destination) : goal_;
  steered_ = heading;
  const bool isTooSoon = goal_ && destination && magnitudeOf(sim.now() - lastWalk_) < sim.settings.rate.span(kPause);
  told_ = destination;
  if (wanted == destination || isTooSoon) return std::nullopt;
  told_ = wanted;
  lastWalk_ = sim.now();
  return Order{.verb = wanted ? Verb::Walk : Verb::Stop, .point = wanted};
}

}  // namespace gaslab::impl::play
