#include "sim/space/walls.h"

#include "sim/attributes/watches.h"
#include "sim/space/search.h"
#include "sim/space/things.h"

namespace gaslab::impl {
namespace {

/// A share of a passage's length, to twelve places.
using Share = std::int64_t;
constexpr Share kWholeWay = 1'000'000'000'000;

/// The stretch of a line that lies inside a box, narrowed one pair of its sides at a time.
struct Stretch {
  Wide enters = 0;
  Wide leaves = kWholeWay;

  void keepBetween(Number from, Number to, Number low, Number high) {
    if (from == to) {
      if (from <= low || from >= high) leaves = -1;
      return;
    }
    const auto at = [&](Number side) { return Wide{(side - from).millionths} * kWholeWay / (to - from).millionths; };
    enters = std::max(enters, std::min(at(low), at(high)));
    leaves = std::min(leaves, std::max(at(low), at(high)));
  }
};

/// A passage in a wall's own coordinates, in which that runs from 0 to `length` along x.
struct Approach {
  Point from;
  Point to;
  Number length;

  bool startsWithin(Number margin) const {
    return absolute(from.y) < margin && from.x > -margin && from.x < length + margin;
  }

  std::optional<Share> entryTo(Number margin) const {
    Stretch inside;
    inside.keepBetween(from.x, to.x, -margin, length + margin);
    inside.keepBetween(from.y, to.y, -margin, margin);
    return inside.enters <= inside.leaves ? std::optional(static_cast<Share>(inside.enters)) : std::nullopt;
  }

  /// It is stopped a skin's width off, but only by what comes within half of that, so it can move along a wall. One
  /// that a wall has risen upon may go anywhere but through it.
  std::optional<Share> stop(Number radius) const {
    const Number half = scaled(kWallSkin, 1, 2);
    if (startsWithin(radius + half)) return radius > kZero ? stop(kZero) : std::nullopt;
    return entryTo(radius + half) ? entryTo(radius + kWallSkin) : std::nullopt;
  }
};

bool areApart(Number Point::* axis, const Wall& wall, const Passage& passage) {
  // The corners of its box reach further than its radius.
  const Number margin = (passage.radius + kWallSkin) * Number::whole(2);
  const auto [low, high] = std::minmax(wall.from.*axis, wall.to.*axis);
  const auto [first, last] = std::minmax(passage.from.*axis, passage.to.*axis);
  return last + margin < low || first - margin > high;
}

EventRef noteWall(Sim& sim, EventKind kind, const Wall& wall, Source source) {
  return sim.note(
      {.kind = kind, .unit = wall.owner, .subject = wall.ability.index, .of = wall.event, .source = source});
}

}  // namespace

bool stopsThat(const Sim& sim, const Wall& wall, const Passage& passage) {
  return (wall.stops & bitOf(passage.kind)) != 0 && isOnSide(sim.world, wall.owner, passage.whose, wall.team) &&
         (!passage.shot || !wall.shotTags ||
          isOfKind(sim, passage.shot, {.any = sim.world.tagLists[wall.shotTags].items}));
}

std::optional<WallStop> stopAmongWalls(Sim& sim, const Passage& passage) {
  if (passage.kind == Stops::Units && matches(sim, passage.whose, sim.model.rules.phasingTags)) return std::nullopt;
  std::optional<Share> first;
  const Wall* met = nullptr;
  sim.charge(sim.world.walls.size() / 16);
  for (const Wall& wall : sim.world.walls) {
    if (areApart(&Point::x, wall, passage) || areApart(&Point::y, wall, passage) || !stopsThat(sim, wall, passage))
      continue;
    const Axes axes(wall.from, wall.to - wall.from);
    const std::optional<Share> stop =
        Approach{axes.toLocal(passage.from), axes.toLocal(passage.to), axes.toLocal(wall.to).x}.stop(passage.radius);
    if (!stop || (first && *first <= *stop)) continue;
    first = stop;
    met = &wall;
  }
  if (!first) return std::nullopt;
  const Point whole = passage.to - passage.from;
  return WallStop{passage.from + Point{scaled(whole.x, *first, kWholeWay), scaled(whole.y, *first, kWholeWay)}, met};
}

Age addWall(Sim& sim, Wall wall, Source source) {
  std::vector<Wall>& walls = sim.world.walls;
  if (walls.size() == kMaxWalls) {
    sim.fail(source, Msg::TooManyWalls, kMaxWalls);
    return 0;
  }
  wall.age = sim.newAge();
  const bool isAnotherSide = wall.thing && !walls.empty() && walls.back().thing == wall.thing;
  if (isAnotherSide)
    wall.event = walls.back().event;
  else if (wall.owner)
    wall.event = noteWall(sim, EventKind::Wall, wall, source);
  for (const Point end : {wall.from, wall.to}) {
    if (sim.trace) sim.trace->cover(end, kZero);
  }
  walls.push_back(wall);
  ++sim.world.wallChanges;
  touchSpace(sim);
  return wall.age;
}

void removeWalls(Sim& sim, const std::function<bool(const Wall&)>& test) {
  WorldState& world = sim.world;
  for (const Wall& wall : world.walls) {
    if (!wall.thing || !world.things[wall.thing].alive || !test(wall)) continue;
    retireThing(sim, wall.thing, world.things[wall.thing]);
    const Scoped because(sim.cause, wall.event);
    noteWall(sim, EventKind::WallEnd, wall, wall.ability ? sim.model[wall.ability].source : Source{});
  }
  if (std::erase_if(world.walls, test) == 0) return;
  ++world.wallChanges;
  touchSpace(sim);
}

void expireWalls(Sim& sim) {
  const auto isOver = [&](const Wall& wall) { return wall.until <= sim.present(); };
  if (std::ranges::any_of(sim.world.walls, isOver)) removeWalls(sim, isOver);
}

}  // namespace gaslab::impl
