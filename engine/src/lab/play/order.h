#pragma once

#include <optional>
#include <string>

#include "core/geometry.h"
#include "model/defs/scenario.h"

namespace gaslab::impl::play {

/// A line of the player's script. It holds names, as it outlasts the project that it was given in.
struct Order {
  Verb verb = Verb::Cast;
  std::string ability;
  std::string target;
  std::optional<Point> point;
  Tick tick = 0;
  /// It names something that an edit has taken away. Another edit may bring that back; till then it is a comment.
  bool isMoot = false;
};

/// To the nearest tenth of a metre, which is as fine as a hand aims, and keeps the script easy to read.
inline Point snapped(Point point) {
  const auto snap = [](Number value) { return scaled(scaled(value, 1, Number::kScale / 10), Number::kScale / 10, 1); };
  return withinWorld(Point{snap(point.x), snap(point.y)});
}

}  // namespace gaslab::impl::play
