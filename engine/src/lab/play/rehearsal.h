#pragma once

#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::play {

struct Rehearsed {
  /// The first few.
  std::vector<Shape> shapes;
  bool movesCaster = false;
};

/// Plays a cast in a copy of the world, ready or not. One that is held is released at once. It finds nothing in a
/// project with a game's own actions, which must not run for a mere trial.
Rehearsed rehearse(const Sim& live, const CastRequest& request);

}  // namespace gaslab::impl::play
