// The world from above: what stands and flies comes from a world, and what flashes from the trace.
#pragma once

#include <vector>

#include "gaslab/arena.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// When each durational cue played.
class LastingCues {
 public:
  struct Span {
    EventRef start;
    Tick from = 0;
    Tick to = kNever;
  };

  /// Reads the records that are new since the last call.
  void catchUp(const Trace& trace);
  /// In the order that they started.
  const std::vector<Span>& spans() const { return spans_; }

 private:
  std::vector<Span> spans_;
  std::uint32_t read_ = 0;
};

/// Of a world at the end of `tick`. Its trace may go on beyond that.
ArenaFrame viewArena(Sim& sim, const Trace& trace, const LastingCues& cues, Tick tick);

}  // namespace gaslab::impl
