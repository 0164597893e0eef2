#pragma once

#include <memory>
#include <vector>

#include "host/session.h"
#include "sim/state/world_state.h"

namespace gaslab::impl {

/// Copies of a world, spaced by the work between them rather than by time, so that any tick costs about the same to
/// reach. When there are too many for their size, every second one goes and the spacing doubles.
class Keyframes {
 public:
  /// Keeps a copy if it is far enough past the last. Call it between ticks.
  void offer(const host::Session& session);
  /// The latest in which at most this many ticks are over; null if there is none.
  const host::Saved* latestWithin(Tick ticks) const;
  void dropAfter(Tick ticks);

  std::size_t size() const { return worlds_.size(); }

 private:
  /// About a third of a millisecond of replay.
  static constexpr std::int64_t kLeastSteps = 2'000;

  void thin();

  std::vector<std::unique_ptr<const host::Saved>> worlds_;
  std::int64_t spacing_ = kLeastSteps;
};

}  // namespace gaslab::impl
