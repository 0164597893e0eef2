// From where the pointer is to what a cast is aimed at, and what it would cover.
#pragma once

#include "gaslab/play.h"
#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::play {

/// An ability that takes a point gets the pointer, drawn in to its range. One that takes a unit gets the one that the
/// pointer is at, or else the nearest to the pointer of those in range.
CastRequest aimedAt(Sim& sim, SlotId slot, std::optional<Point> pointer);
/// Its shapes come from playing the cast in a copy of the world, so they are right for any ability.
AimPreview previewOf(Sim& sim, const CastRequest& request, bool withShapes);

}  // namespace gaslab::impl::play
