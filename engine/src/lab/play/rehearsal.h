#pragma once

#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::play {

/// The first few shapes that a cast makes, found by playing it in a copy of the world, ready or not. One that is held
/// is released at once.
std::vector<Shape> shapesOf(const Sim& live, const CastRequest& request);

}  // namespace gaslab::impl::play
