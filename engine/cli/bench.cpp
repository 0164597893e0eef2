#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "loaded.h"

namespace gaslab::cli {
namespace {

class Stopwatch {
 public:
  Number milliseconds() const {
    const auto elapsed = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_);
    return Number{elapsed.count() * (Number::kScale / 1'000)};
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

struct Timing {
  Number milliseconds;
  RunSummary summary;
};

/// Of the tick loop alone: setting up comes before it.
Timing timeRun(const Project& project, RunOptions options, bool trace) {
  options.trace = trace;
  Run played(project, options);
  const Stopwatch watch;
  played.advance();
  return {watch.milliseconds(), played.summary()};
}

}  // namespace

int bench(const Request& request) {
  const ProjectFiles files = readProject(request.path);
  const Stopwatch watch;
  const Loaded loaded(request.path, files);
  const Number loadMs = watch.milliseconds();
  if (!loaded.reportLoad()) return kFailure;

  const Timing plain = timeRun(loaded.project(), request.options, false);
  const Timing traced = timeRun(loaded.project(), request.options, true);
  if (request.json) {
    const nlohmann::ordered_json figures{{"loadMs", loadMs.toDouble()},
                                         {"runMs", plain.milliseconds.toDouble()},
                                         {"tracedRunMs", traced.milliseconds.toDouble()},
                                         {"events", traced.summary.eventCount},
                                         {"hash", plain.summary.hash}};
    std::cout << figures.dump() << '\n';
  } else {
    std::cout << "Load        " << loadMs.toString() << " ms\nRun         " << plain.milliseconds.toString()
              << " ms\nTraced run  " << traced.milliseconds.toString() << " ms, " << traced.summary.eventCount
              << " events\nState hash  " << plain.summary.hash << '\n';
  }
  // The traced run has the other's faults, and may meet the limit on events besides.
  loaded.reportRun(traced.summary, std::cerr);
  return plain.summary.passed && traced.summary.passed ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
