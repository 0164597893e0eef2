#pragma once

#include <memory>
#include <optional>

#include "gaslab/run.h"
#include "lab/explain/arena_view.h"
#include "lab/explain/lanes.h"
#include "lab/explain/narrator.h"
#include "lab/keyframes.h"
#include "lab/scenarios/player.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// A run with its past: the trace, and the means to stand at any tick again.
class Recording {
 public:
  Recording(std::shared_ptr<const Build> build, const RunOptions& options);

  bool advance(Tick ticks);
  RunSummary summary() const;

  /// Where the run has got to. Its units' names hold for every tick.
  const Sim& live() const { return live_.sim; }
  const Trace& trace() const { return trace_; }
  const Narrator& narrator() const { return narrator_; }
  const LaneSet& lanes();
  const LastingCues& lastingCues();

  Tick nearestTick(Tick tick) const { return std::clamp(tick, 0, live().now()); }
  /// A second world, as it was when that tick was over; for a tick that a limit cut short, as it was before.
  /// Look at it only under an Inspection.
  Sim& replayTo(Tick tick);

 private:
  void playNextTick();
  const WorldState* bestStartFor(Tick ticks) const;

  std::shared_ptr<const Build> build_;
  RunSetup setup_;
  Trace trace_;
  ScenarioPlayer live_;
  Narrator narrator_;
  /// How many ticks have run to their end; -1 if not even the set-up did.
  Tick wholeTicks_ = -1;
  bool stopped_ = false;
  /// Of the units that the set-up made.
  std::vector<Point> starts_;

  Keyframes keyframes_;
  std::unique_ptr<ScenarioPlayer> replay_;
  std::optional<LaneSet> lanes_;
  LastingCues lastingCues_;
};

}  // namespace gaslab::impl
