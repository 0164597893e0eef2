#pragma once

#include <memory>
#include <vector>

#include "sim/state/world_state.h"

namespace gaslab::impl {

/// Copies of a world, spaced by the work between them rather than by time, so that any tick costs about the same to
/// reach. When there are too many for their size, every second one goes and the spacing doubles.
class Keyframes {
 public:
  /// Keeps a copy if it is far enough past the last. Call it between ticks.
  void offer(const WorldState& world);
  /// The latest that has begun at most this many ticks; null if there is none.
  const WorldState* latestWithin(Tick ticks) const;

  std::size_t size() const { return worlds_.size(); }

 private:
  /// About a third of a millisecond of replay.
  static constexpr std::int64_t kLeastSteps = 2'000;

  void thin();

  std::vector<std::unique_ptr<const WorldState>> worlds_;
  std::int64_t spacing_ = kLeastSteps;
};

}  // namespace gaslab::impl
