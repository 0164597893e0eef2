// From where the pointer is to what a cast is aimed at, and what it would cover.
#pragma once

#include "gaslab/play.h"
#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::play {

struct Pointing {
  std::optional<Point> pointer;
  /// Zero at rest.
  Point heading;
};

/// An ability that takes a point gets the pointer, drawn in to its range. One that takes a unit gets the one that the
/// pointer is at, or else the nearest to the pointer of those in range. With no pointer, a dash goes by the heading.
CastRequest aimedAt(Sim& sim, SlotId slot, const Pointing& pointing);
AimPreview previewOf(Sim& sim, const CastRequest& request);

}  // namespace gaslab::impl::play
