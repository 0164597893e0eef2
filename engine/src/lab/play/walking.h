// From a heading, or a place that is pointed at, to as few `Walk`s as will do.
#pragma once

#include "lab/play/order.h"
#include "sim/sim.h"

namespace gaslab::impl::play {

class Walking {
 public:
  /// Zero at rest. While it is anything else, there is no goal.
  Point heading;

  bool isSteering() const { return heading != Point{}; }
  void goTo(Point place) { goal_ = snapped(place); }
  /// The same for something that moves, and is only followed once it has moved a stride.
  void chase(Point place);
  void stop() { goal_.reset(); }

  /// What the unit must be told now, if anything.
  std::optional<Order> next(Sim& sim, UnitId unit);

 private:
  std::optional<Point> steer(Sim& sim, UnitId unit, std::optional<Point> destination);

  std::optional<Point> goal_;
  /// Where the unit was bound after the last call.
  std::optional<Point> told_;
  /// The heading that the last `Walk` was for, and the way that it leads, which a wall may have turned.
  Point steered_;
  Point way_;
  Tick lastWalk_ = -kNever;
};

}  // namespace gaslab::impl::play
