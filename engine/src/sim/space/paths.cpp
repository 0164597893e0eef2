// A* over the corners of the walls. Whether one corner can be reached from another is asked only when that would help.
#include "sim/space/paths.h"

#include "sim/space/walls.h"

namespace gaslab::impl {
namespace {

struct Corner {
  Point place;
  /// As the crow flies, to the goal.
  Number left;
  Number walked = kLargest;
  /// The first corner of the best way to it.
  std::size_t first = 0;
  bool isSettled = false;

  Number estimate() const { return isSettled ? kLargest : walked + left; }
};

/// The walker's own place comes first.
std::vector<Corner> cornersFor(const Sim& sim, const Passage& walk) {
  const Number off = walk.radius + kWallSkin * Number::whole(100);
  std::vector<Corner> corners{{walk.from, kZero, kZero}};
  for (const Wall& wall : sim.world.walls) {
    if (!stopsThat(sim, wall, walk)) continue;
    for (const Axes& end :
         {Axes(wall.from, wall.from - wall.to), Axes(wall.to, directionTo(wall.from, wall.to, Point{} - kEast))}) {
      for (const Number side : {off, -off}) {
        const Point place = end.toWorld({off, side});
        if (place != walk.from) corners.push_back({place, distanceBetween(place, walk.to)});
      }
    }
  }
  return corners;
}

}  // namespace

bool isClearTo(Sim& sim, UnitId walker, Point from, Point goal) {
  const Number radius = sim.world[walker].radius;
  const std::optional<WallStop> stop = wallStop(sim, {from, goal, radius, Stops::Units, walker});
  return !stop || (isWithin(stop->place, goal, radius * Number::whole(2)) &&
                   !wallStop(sim, {from, goal, kZero, Stops::Units, walker}));
}

Point firstCornerTo(Sim& sim, UnitId walker, Point goal) {
  const Unit& body = sim.world[walker];
  std::vector<Corner> corners = cornersFor(sim, {body.position, goal, body.radius, Stops::Units, walker});
  for (Corner* here = corners.data(); here->estimate() < kLargest;
       here = &*std::ranges::min_element(corners, {}, &Corner::estimate)) {
    here->isSettled = true;
    const bool isStart = here == corners.data();
    if (!isStart && isClearTo(sim, walker, here->place, goal)) return corners[here->first].place;
    sim.charge(corners.size() / 8);
    for (std::size_t index = 1; index < corners.size(); ++index) {
      Corner& next = corners[index];
      if (next.isSettled) continue;
      const Number walked = here->walked + distanceBetween(here->place, next.place);
      if (walked >= next.walked || wallStop(sim, {here->place, next.place, body.radius, Stops::Units, walker}))
        continue;
      next.walked = walked;
      next.first = isStart ? index : here->first;
    }
  }
  return goal;
}

}  // namespace gaslab::impl
