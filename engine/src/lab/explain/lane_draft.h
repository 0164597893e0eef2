#pragma once

#include <array>
#include <functional>
#include <map>
#include <queue>
#include <string_view>
#include <vector>

#include "core/ticks.h"
#include "gaslab/lanes.h"

namespace gaslab::impl {

/// One lane while it is filled in, in the order that things happened. Its rows come in bands, one under another: casts
/// or instances, then actions, clips, the cooldown and charges. A band is as deep as its most crowded moment.
class LaneDraft {
 public:
  /// A bar's place in the lane. It holds until `finish`.
  using BarIndex = std::size_t;

  LaneData data;

  /// Starts a bar on the highest row of its band that is free.
  BarIndex open(BarKind kind, Tick tick, EventId event, int count = 1, std::string_view label = {});
  void close(BarIndex bar, Tick tick);
  /// Ends a bar and starts the next link of its chain, on the same row. One of no length is changed in place instead.
  BarIndex cut(BarIndex bar, Tick tick, BarKind kind, EventId event, int count);
  /// Adds a bar to the first row of its band, without claiming that row.
  BarIndex place(BarKind kind, Tick from, Tick to, EventId event, int count = 1);
  void mark(MarkKind kind, Tick tick, EventId event, int row = 0);

  /// Cuts bars off at `end`, numbers the rows through all bands, and returns how many there are.
  int finish(Tick end);

 private:
  struct Band {
    /// The rows that `open` has handed out, and those of them that are free again.
    int claimed = 0;
    std::priority_queue<int, std::vector<int>, std::greater<>> freed;
  };
  static constexpr std::size_t kBands = 5;

  std::array<Band, kBands> bands_;
  std::map<std::string, std::int32_t, std::less<>> labels_;
};

}  // namespace gaslab::impl
