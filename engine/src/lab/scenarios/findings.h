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

  void test(Sim& sim, const ExpectDef& expect);
  void measure(Sim& sim, const ScenarioDef& scenario);
  /// `repeat` counts the command's earlier runs.
  void compare(const Sim& sim, const CommandDef& command, Result result, const std::string& reasons,
               std::uint32_t repeat);

 private:
  std::size_t wrongResults_ = 0;
};

}  // namespace gaslab::impl
