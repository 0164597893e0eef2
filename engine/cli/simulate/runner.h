#pragma once

#include <optional>

#include "commands.h"
#include "loaded.h"
#include "simulate/progress.h"

namespace gaslab::cli {

/// Plays the batches of one study, and reports their faults.
class Runner {
 public:
  Runner(const Request& asked, const Loaded& project)
      : request(asked), options(asked.simulating), loaded(project), progress_(options.showsProgress) {}

  const Request& request;
  const SimulateOptions& options;
  const Loaded& loaded;
  bool succeeded = true;

  /// How many batches there will be, as far as that is known.
  void expect(std::size_t batches) { progress_.expect(static_cast<std::int64_t>(batches) * options.runs); }
  /// The command line's, with these overrides too.
  RunOptions settingsWith(const std::vector<Override>& overrides) const;
  /// Throws Cancelled after Ctrl+C.
  Batch play(const RunOptions& settings) { return play(loaded, settings); }
  Batch play(const Loaded& project, const RunOptions& settings);
  /// After Ctrl+C it has fewer runs.
  Batch playSome(const Loaded& project, const RunOptions& settings);
  /// Does the work until it is over or cancelled, and takes the progress off the screen.
  template <class Work>
  void run(Work work) {
    try {
      work();
    } catch (const Cancelled&) {
      succeeded = false;
    }
    progress_.finish();
  }
  int exitStatus() const;

 private:
  struct Cancelled {};

  Progress progress_;
};

/// Every combination of the sweeps' values. The last changes fastest.
std::vector<std::vector<Override>> gridOf(const std::vector<Sweep>& sweeps);

/// Each prints what it found.
void rankNumbers(Runner& runner);
void playMatchups(Runner& runner);

}  // namespace gaslab::cli
