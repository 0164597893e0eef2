#pragma once

#include <optional>

#include "core/random.h"
#include "core/ticks.h"
#include "model/ids.h"

namespace gaslab::impl {

/// The wire between a client and its server. What befalls a message follows from the seed and the tick at which it is
/// sent, so any moment can be worked out afresh, and the world's own dice are left alone.
struct NetworkLine {
  struct Trip {
    int losses = 0;
    Tick arrives = 0;
  };

  UnitId client;
  Tick latency = 0;
  Tick jitter = 0;
  Number loss;
  std::uint64_t seed = 1;

  /// How long the client waits before it sends a lost command again.
  Tick timeout() const { return std::max(1, 2 * latency + jitter); }
  /// That of the commands which the client gives at this tick.
  Trip upward(Tick given) const;
  /// When the server's news of a tick arrives; nothing if it is lost. It repeats all that the client may have missed.
  std::optional<Tick> downward(Tick tick) const;
  /// When the client learns of that tick, by its own news or by a later one's.
  Tick learntAt(Tick tick) const;
  /// The latest tick that the client has learnt of by then, or -1.
  Tick learntBy(Tick now) const;
};

}  // namespace gaslab::impl
