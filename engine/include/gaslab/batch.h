// A scenario played over many seeds, and the statistics of what it measures.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/run.h"
#include "gaslab/studies.h"

namespace gaslab {

namespace impl {
class BatchState;
}

enum class MeasureKind : std::uint8_t {
  /// One of the scenario's `Measures`.
  Own,
  WinRate,
  TimeToKill,
  Undecided,
  ExpectationsMet,
  Lead,
  Dps,
  Hps,
  TimeAlive,
  Casts,
  Failed,
  Uptime,
  Cancels,
  Absorbed,
  Spent,
  Starved,
  TimeDisabled,
  Misses,
};
GASLAB_WORDS(MeasureKind, "own", "winRate", "timeToKill", "undecided", "expectationsMet", "lead", "dps", "hps",
             "timeAlive", "casts", "failed", "uptime", "cancels", "absorbed", "spent", "starved", "timeDisabled",
             "misses")

/// A bar of a histogram: the runs from `from` up to, but not including, `to`. None is empty.
struct Bin {
  Number from, to;
  /// The values that they really have.
  Number min, max;
  int runs = 0;
  /// Of the middle one of them.
  std::uint64_t seed = 0;

  GASLAB_FIELDS(from, to, min, max, runs, seed)
};

/// Each percentile is the value of a real run: the nearest rank.
struct Statistics {
  Number mean, stdDev;
  /// The mean's 95% confidence interval: Student's, or Wilson's for what is true or false.
  Number low, high;
  Number min, p5, p25, p50, p75, p95, max;
  std::uint64_t minSeed = 0, medianSeed = 0, maxSeed = 0;
  std::vector<Bin> histogram;

  GASLAB_FIELDS(mean, stdDev, low, high, min, p5, p25, p50, p75, p95, max, minSeed, medianSeed, maxSeed, histogram)
};

struct MeasureSummary {
  /// Such as `timeToKill` or `mage.dps.Firebolt`.
  std::string name;
  MeasureKind kind = MeasureKind::Own;
  /// Whose it is: a team, an entry under `Units`, or nobody's.
  std::string owner;
  /// The ability, effect or resource, unless it is a total.
  std::string subject;
  /// Why the casts failed.
  std::string reason;
  /// From 0 to 1; for a lead, from -1.
  bool isShare = false;
  Statistics statistics;

  GASLAB_FIELDS(name, kind, owner, subject, reason, isShare, statistics)
};

/// Percentiles of one entry's health, at each of `BatchSummary::healthTicks`.
struct HealthBand {
  std::string unit;
  std::vector<Number> p5, p25, p50, p75, p95;

  GASLAB_FIELDS(unit, p5, p25, p50, p75, p95)
};

/// One line of a scenario's `Balance`.
struct BalanceCheck {
  int runs = 0;
  /// Nothing until that many runs are in.
  std::optional<bool> passed;
  Message message;
  std::optional<Place> place;

  GASLAB_FIELDS(runs, passed, message, place)
};

struct BatchSummary {
  std::string scenario;
  /// The one that the runs' seeds come from.
  std::uint64_t seed = 1;
  int tickRate = 0;
  /// How many the statistics cover. A run that a limit stopped is left out.
  int runs = 0;
  /// Runs that had a run error; and the seed and the errors of the first.
  int faultyRuns = 0;
  std::uint64_t faultySeed = 0;
  std::vector<Diagnostic> diagnostics;
  std::vector<MeasureSummary> measures;
  std::vector<BalanceCheck> checks;
  std::vector<Tick> healthTicks;
  std::vector<HealthBand> health;

  GASLAB_FIELDS(scenario, seed, tickRate, runs, faultyRuns, faultySeed, diagnostics, measures, checks, healthTicks,
                health)
};

/// How a measure's mean moved, seed for seed.
struct Difference {
  std::string name;
  Number before, after;
  /// The 95% confidence interval of `after - before`.
  Number low, high;
  /// Whether that interval leaves 0 out.
  bool exceedsNoise = false;

  GASLAB_FIELDS(name, before, after, low, high, exceedsNoise)
};

/// Some runs' results, on their way from one thread or worker to another. They mean something only to a Batch of the
/// same files and options, in the same release, so never store them.
using BatchPart = std::vector<std::int64_t>;

/// Whoever drives it shares the runs out: `play` parts anywhere, and `add` them in any order, for the same results.
class Batch {
 public:
  static constexpr int kMostRuns = 1'000'000;

  /// Throws UsageError as Run does. `trace` and `cues` are ignored.
  explicit Batch(const Project& project, const RunOptions& options = {});
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// `seed * 1,000,000 + run`, modulo 2^53 so that JavaScript holds it exactly. Runs count from 0.
  static std::uint64_t seedOf(std::uint64_t seed, int run);

  /// Any number of threads may call this at once, and while one calls `add`.
  BatchPart play(int first, int count) const;
  void add(std::span<const std::int64_t> part);

  /// Of the runs added so far. It lists what happened in at least one of them.
  BatchSummary summary() const;
  /// Also knows those that never happened, which are 0. Throws UsageError for a name that means nothing.
  MeasureSummary measure(std::string_view name) const;
  /// Over the runs that both have. Give both the same seed, so that luck cancels out where it can.
  std::vector<Difference> differencesFrom(const Batch& before) const;
  std::vector<Knob> knobs() const;

 private:
  std::unique_ptr<impl::BatchState> state_;
};

/// The search for a knob's value at which a measure's mean is `target`.
struct Solver {
  struct Trial {
    Number value, mean;
  };
  enum class State : std::uint8_t {
    /// Measure at `value`, add the trial, and ask again.
    Try,
    Found,
    /// The mean passes the target in one step. `value` is the nearer side.
    Jumps,
    /// No value that was tried reaches the target. `value` is the nearest.
    OutOfRange,
  };
  struct Step {
    State state = State::Try;
    Number value, mean;

    GASLAB_FIELDS(state, value, mean)
  };

  Number from, to, target;
  /// Whether only whole values will do.
  bool whole = false;
  /// Several at one value, such as one for each level, count as their mean.
  std::vector<Trial> trials;

  /// Throws UsageError unless `from` is less than `to`.
  Step next() const;
};

using SolverState = Solver::State;
GASLAB_WORDS(SolverState, "try", "found", "jumps", "outOfRange")

}  // namespace gaslab
