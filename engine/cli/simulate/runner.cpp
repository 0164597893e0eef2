#include "simulate/runner.h"

#include <iostream>
#include <utility>

#include "simulate/checks.h"
#include "simulate/threads.h"

namespace gaslab::cli {

RunOptions Runner::settingsWith(const std::vector<Override>& overrides) const {
  RunOptions settings = request.options;
  settings.overrides.insert(settings.overrides.end(), overrides.begin(), overrides.end());
  return settings;
}

Batch Runner::playSome(const Loaded& project, const RunOptions& settings) {
  Batch batch(project.project(), settings);
  playAll(batch, options.runs, options.jobs, &progress_);
  // One fault is enough to go on with, and a study's batches mostly share theirs.
  if (const BatchSummary summary = batch.summary(); succeeded && summary.faultyRuns > 0) {
    progress_.finish();
    succeeded = reportFaults(project, summary, settings);
  }
  return batch;
}

Batch Runner::play(const Loaded& project, const RunOptions& settings) {
  Batch batch = playSome(project, settings);
  if (isCancelled()) throw Cancelled{};
  return batch;
}

int Runner::exitStatus() const {
  // As a shell reports a program that Ctrl+C ended.
  constexpr int kInterrupted = 130;
  if (!isCancelled()) return succeeded ? kSuccess : kFailure;
  std::cerr << "Cancelled. Only what was finished is shown.\n";
  return kInterrupted;
}

std::vector<std::vector<Override>> gridOf(const std::vector<Sweep>& sweeps) {
  if (sweeps.size() > 2) throw UsageError("--sweep can be given twice at most. Fix the other numbers with --set.");
  std::vector<std::vector<Override>> grid(1);
  for (const Sweep& sweep : sweeps) {
    for (const std::vector<Override>& point : std::exchange(grid, {})) {
      for (const Number value : sweep.values) grid.emplace_back(point).push_back({sweep.name, value, sweep.spelling});
    }
  }
  return grid;
}

}  // namespace gaslab::cli
