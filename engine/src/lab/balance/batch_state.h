#pragma once

#include "lab/balance/results.h"
#include "language/compiler.h"

namespace gaslab::impl {

class BatchState {
 public:
  BatchState(std::shared_ptr<const Build> build, const RunOptions& options);

  BatchPart play(int first, int count) const;
  void add(std::span<const std::int64_t> words);

  BatchSummary summary() const;
  MeasureSummary measure(std::string_view name) const;
  std::vector<Difference> differencesFrom(const BatchState& before) const;
  std::vector<Knob> knobs() const;

 private:
  /// A line of `Balance`, with its bounds worked out.
  struct Bounds {
    const BalanceDef* def = nullptr;
    std::optional<Number> least, most;
  };

  /// What can be known only once the scenario's units are there.
  struct Survey {
    HealthPlan health;
    std::vector<Bounds> bounds;
    bool endsWhenDecided = false;
  };

  static Survey surveyOf(const RunSetup& setup);
  const ScenarioDef& scenario() const { return setup_.model[setup_.scenario]; }
  PlayedRun playRun(int run) const;
  /// Those that every run has, and then those that happened.
  std::vector<MeasureKey> listed() const;
  MeasureSummary summaryOf(const MeasureKey& key) const;
  BalanceCheck check(const Bounds& bounds) const;

  std::shared_ptr<const Build> build_;
  RunSetup setup_;
  Survey survey_;
  MeasureNames names_;
  Results results_;
  std::optional<int> firstFaulty_;
  std::vector<Diagnostic> firstErrors_;
};

}  // namespace gaslab::impl
