#include "simulate/checks.h"

#include <algorithm>
#include <iostream>

#include "commands.h"
#include "simulate/threads.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

std::string shellWord(std::string_view text) {
  std::string word = printable(text);
  if (word.find_first_of(" *[]()'\"$&;|<>?`\\!{}") == std::string::npos) return word;
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + '\'';
}

}  // namespace

BatchSummary runBalanceTests(const Project& project, const RunOptions& options) {
  Batch batch(project, options);
  int runs = 0;
  for (const BalanceCheck& each : batch.summary().checks) runs = std::max(runs, each.runs);
  playAll(batch, runs, 0);
  return batch.summary();
}

bool isBalanced(const BatchSummary& summary) {
  return std::ranges::all_of(summary.checks, [](const BalanceCheck& each) { return each.passed == true; });
}

void reportBalance(const Loaded& loaded, const BatchSummary& summary) {
  reportFaults(loaded, summary);
  for (const BalanceCheck& each : summary.checks) {
    if (each.passed != true)
      loaded.print(std::cout, each.place, Severity::Error, each.message.text + " (" + summary.scenario + ')');
  }
}

bool reportFaults(const Loaded& loaded, const BatchSummary& summary, const RunOptions& options) {
  if (summary.faultyRuns == 0) return true;
  loaded.reportRun({.scenario = summary.scenario, .tickRate = summary.tickRate, .diagnostics = summary.diagnostics},
                   std::cerr);
  std::cerr << counted(static_cast<std::size_t>(summary.faultyRuns), "run")
            << " had run errors. To see the first, give `gaslab run` --seed " << summary.faultySeed;
  if (!options.scenario.empty()) std::cerr << " --scenario " << shellWord(options.scenario);
  if (options.level) std::cerr << " --level " << options.level->toString();
  for (const Override& each : options.overrides) std::cerr << " --set " << shellWord(each.name + '=' + each.text());
  std::cerr << '\n';
  return false;
}

}  // namespace gaslab::cli
