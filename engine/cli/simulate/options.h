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
  bool showsProgress = false;
  bool write = false;
  bool isMatchups = false;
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
  /// For `--rank`.
  std::string ranked;
  std::string kit;
  MatchupOptions matchups;
};

void addSetOption(CLI::App& command, std::vector<Override>& overrides);
void addSimulateOptions(CLI::App& command, SimulateOptions& options);

}  // namespace gaslab::cli
