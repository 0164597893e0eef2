// What the command line says about batches.
#pragma once

#include <string>
#include <vector>

#include "gaslab/batch.h"

// NOLINTNEXTLINE(readability-identifier-naming): it is CLI11's.
namespace CLI {
class App;
}

namespace gaslab::cli {

struct Sweep {
  std::string name;
  Spelling spelling = Spelling::Plain;
  std::vector<Number> values;
};

struct SimulateOptions {
  int runs = 1'000;
  /// 0: one for each core.
  int jobs = 0;
  bool csv = false;
  /// Empty: all of them.
  std::vector<std::string> measures;
  std::vector<Sweep> sweeps;
  /// The project to compare with.
  std::string against;
  /// For `--solve`.
  std::string knob;
  Spelling knobSpelling = Spelling::Plain;
  std::string goal;
  Solver search;
  /// Empty: only the run's own.
  std::vector<Number> levels;
  bool write = false;
  /// For `--rank`.
  std::string ranked;
  std::string kit;
  bool isMatchups = false;
  MatchupOptions matchups;
  bool showsProgress = false;
};

void addSetOption(CLI::App& command, std::vector<Override>& overrides);
void addSimulateOptions(CLI::App& command, SimulateOptions& options);

}  // namespace gaslab::cli
