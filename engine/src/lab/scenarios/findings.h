// What a scenario checks and measures.
#pragma once

#include <vector>

#include "gaslab/run.h"
#include "lab/scenarios/commands.h"

namespace gaslab::impl {

class Findings {
 public:
  std::vector<Expectation> expectations;
  std::vector<Measure> measures;

  /// `tick` is the run's, which a client's world is ahead of.
  void test(Sim& sim, const ExpectDef& expect, Tick tick);
  void measure(Sim& sim, const ScenarioDef& scenario);
  /// `repeat` counts the command's earlier runs.
  void compare(const Sim& sim, const CommandDef& command, Result result, const std::string& reasons,
               std::uint32_t repeat);
  void compare(const Sim& sim, const CommandDef& command, PredictionOutcome outcome, const std::string& reasons,
               std::uint32_t repeat);
  /// For a command with something to check, that was still on its way when the run ended.
  void miss(const Sim& sim, const Posted& posted, const CommandDef& command);

 private:
  bool isWorthKeeping(bool passed, std::uint32_t repeat);
  void add(const Sim& sim, const CommandDef& command, bool passed, std::string_view wanted, Message detail);

  std::size_t wrongResults_ = 0;
};

}  // namespace gaslab::impl
