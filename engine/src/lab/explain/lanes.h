// The trace, arranged for a timeline.
#pragma once

#include <vector>

#include "gaslab/lanes.h"
#include "sim/sim.h"

namespace gaslab::impl {

struct LaneSet {
  /// Sorted by unit, then kind.
  std::vector<Lane> lanes;
  /// By lane.
  std::vector<LaneData> data;
};

LaneSet lanesOf(const Sim& sim, const Trace& trace);

}  // namespace gaslab::impl
