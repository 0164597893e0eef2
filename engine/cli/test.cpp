#include <algorithm>
#include <iostream>
#include <ranges>

#include "commands.h"
#include "loaded.h"
#include "simulate/checks.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

class Scoreboard {
 public:
  void record(bool ok, const std::string& name) {
    ++(ok ? passed_ : failed_);
    std::cout << (ok ? "pass  " : "FAIL  ") << printable(name) << '\n';
  }

  /// Prints the last line, and says whether all passed.
  bool close() const {
    std::cout << passed_ << " passed, " << failed_ << " failed\n";
    return failed_ == 0;
  }

 private:
  int passed_ = 0;
  int failed_ = 0;
};

/// A cast that failed is the usual reason for a failed expectation, and only a trace shows it.
void noteFailedCasts(const Loaded& loaded, const RunOptions& options, const RunSummary& summary) {
  constexpr std::size_t kMostNotes = 3;
  const auto failed = std::ranges::find(summary.expectations, false, &Expectation::passed);
  if (failed == summary.expectations.end()) return;
  Run traced(loaded.project(), {.scenario = options.scenario, .limits = options.limits});
  traced.advance(failed->tick + 1);
  const std::vector<EventId> ids = traced.findEvents({.kinds = {{EventKind::CastFailed}}}).ids;
  for (const EventId id : ids | std::views::take(kMostNotes)) {
    const TraceEvent event = traced.event(id);
    std::cout << loaded.label(event.place) << ": note: At " << timeOf(event.tick, summary.tickRate) << " s, "
              << printable(event.message.text) << '\n';
  }
}

/// Without one, its scenarios are training grounds, which have no balance tests and are dear to compile twice.
bool hasWrittenScenario(const Project& project) {
  return std::ranges::any_of(project.definitions(),
                             [](const Definition& each) { return each.kind == NameKind::Scenario && each.place; });
}

void testProject(const std::string& path, const Limits& limits, Scoreboard& score) {
  const Loaded loaded(path);
  if (!loaded.reportLoad()) return score.record(false, path + ": it does not load");
  const std::vector<std::string> scenarios = loaded.project().scenarios();
  if (scenarios.empty()) std::cerr << printable(path) << ": warning: It has no scenario, so nothing was tested.\n";
  const std::string heading = path + ": ";
  const bool areWritten = hasWrittenScenario(loaded.project());
  for (const std::string& scenario : scenarios) {
    const RunOptions options{.scenario = scenario, .trace = false, .limits = limits};
    Run played(loaded.project(), options);
    played.advance();
    const RunSummary summary = played.summary();
    const BatchSummary balance = areWritten ? runBalanceTests(loaded.project(), options) : BatchSummary{};
    score.record(summary.passed && isBalanced(balance), heading + scenario);
    loaded.reportRun(summary, std::cout);
    noteFailedCasts(loaded, options, summary);
    reportBalance(loaded, balance);
  }
}

}  // namespace

int test(const Request& request) {
  Scoreboard score;
  bool allRead = true;
  for (const std::string& path : request.paths) {
    try {
      testProject(path, request.options.limits, score);
    } catch (const UsageError& error) {
      complain(error.what());
      score.record(false, path + ": it cannot be read");
      allRead = false;
    }
  }
  const int status = score.close() ? kSuccess : kFailure;
  return allRead ? status : kWrongCall;
}

}  // namespace gaslab::cli
