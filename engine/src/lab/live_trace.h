// The trace of a fight without end, which only the picture reads.
#pragma once

#include <vector>

#include "sim/sim.h"

namespace gaslab::impl {

/// Some minutes of a large fight, in a few megabytes.
inline constexpr std::uint32_t kMostLiveEvents = 50'000;

/// Empties the world's trace, and tells what is there again. `playing` has the starts of the cues that have not ended.
void retellAfresh(Sim& sim, const std::vector<EventRef>& playing);

}  // namespace gaslab::impl
