#include <algorithm>
#include <utility>

#include "commands.h"
#include "simulate_checks.h"
#include "simulate_output.h"
#include "simulate_threads.h"

namespace gaslab::cli {
namespace {

/// Every combination of the sweeps' values.
std::vector<std::vector<Override>> gridOf(const std::vector<Sweep>& sweeps) {
  if (sweeps.size() > 2) throw UsageError("--sweep can be given twice at most. Fix the other numbers with --set.");
  std::vector<std::vector<Override>> grid(1);
  for (const Sweep& sweep : sweeps) {
    for (const std::vector<Override>& point : std::exchange(grid, {})) {
      for (const Number value : sweep.values) grid.emplace_back(point).push_back({sweep.name, value, sweep.spelling});
    }
  }
  return grid;
}

/// What happened at only some points is 0 at the others.
void alignMeasures(std::vector<StudyPoint>& points) {
  std::vector<MeasureSummary> blanks;
  for (const StudyPoint& point : points) {
    for (const MeasureSummary& each : point.measures) {
      if (std::ranges::count(blanks, each.name, &MeasureSummary::name) == 0) blanks.emplace_back(each).statistics = {};
    }
  }
  for (StudyPoint& point : points) {
    for (MeasureSummary& each : std::exchange(point.measures, blanks)) {
      *std::ranges::find(point.measures, each.name, &MeasureSummary::name) = std::move(each);
    }
  }
}

class Simulation {
 public:
  Simulation(const Request& request, const Loaded& loaded)
      : request_(request), loaded_(loaded), study_{request.simulating} {}

  const Study& study() const { return study_; }
  bool succeeded() const { return succeeded_; }

  void sweep() {
    const std::vector<std::vector<Override>> grid = gridOf(options().sweeps);
    // A range that runs too far is refused before the wait, not after it.
    if (grid.size() > 1) askedOf(Batch(loaded_.project(), settingsAt(grid.back())));
    for (const std::vector<Override>& swept : grid) addPoint(swept);
    if (!options().sweeps.empty()) alignMeasures(study_.points);
  }

  /// `--set` changes only the first project, so a project can be held against itself.
  void compareWith(const Loaded& other) {
    const Batch after = addPoint({});
    Batch before(other.project(), {.scenario = study_.scenario, .seed = study_.seed, .level = request_.options.level});
    playAll(before, options().runs, options().jobs);
    succeeded_ = reportFaults(other, before.summary()) && succeeded_;
    study_.differences = after.differencesFrom(before);
    const std::vector<std::string>& wanted = options().measures;
    std::erase_if(*study_.differences, [&](const Difference& each) {
      return !wanted.empty() && std::ranges::count(wanted, each.name) == 0;
    });
  }

  void solve() {
    Solver search = options().search;
    const Batch unplayed(loaded_.project(), request_.options);
    // A misspelt goal is refused before the wait, not after it.
    unplayed.measure(options().goal);
    const std::vector<Knob> knobs = unplayed.knobs();
    const auto knob = std::ranges::find(knobs, options().knob, &Knob::name);
    search.whole = knob != knobs.end() && (knob->kind == KnobKind::Level || knob->kind == KnobKind::UnitLevel);
    Solver::Step step = search.next();
    for (; step.state == Solver::State::Try; step = search.next()) {
      const Batch batch = addPoint({{options().knob, step.value, options().knobSpelling}});
      search.trials.push_back({step.value, batch.measure(options().goal).statistics.mean});
    }
    std::erase_if(study_.points, [&](const StudyPoint& point) { return point.swept.front().value != step.value; });
    study_.solution = step;
    succeeded_ = succeeded_ && step.state == Solver::State::Found;
  }

 private:
  const SimulateOptions& options() const { return request_.simulating; }

  std::vector<MeasureSummary> askedOf(const Batch& batch) const {
    std::vector<MeasureSummary> measures;
    for (const std::string& name : options().measures) {
      if (std::ranges::count(measures, name, &MeasureSummary::name) == 0) measures.push_back(batch.measure(name));
    }
    return measures;
  }

  RunOptions settingsAt(const std::vector<Override>& swept) const {
    RunOptions settings = request_.options;
    settings.overrides.insert(settings.overrides.end(), swept.begin(), swept.end());
    return settings;
  }

  Batch addPoint(const std::vector<Override>& swept) {
    const RunOptions settings = settingsAt(swept);
    Batch batch(loaded_.project(), settings);
    // A misspelt name is refused before the wait, not after it.
    askedOf(batch);
    playAll(batch, options().runs, options().jobs);
    BatchSummary summary = batch.summary();
    succeeded_ = succeeded_ && reportFaults(loaded_, summary, settings.overrides);
    study_.scenario = summary.scenario;
    study_.seed = summary.seed;
    study_.points.push_back({swept, options().measures.empty() ? std::move(summary.measures) : askedOf(batch)});
    return batch;
  }

  const Request& request_;
  const Loaded& loaded_;
  Study study_;
  bool succeeded_ = true;
};

}  // namespace

int simulate(const Request& request) {
  const SimulateOptions& options = request.simulating;
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  Simulation simulation(request, loaded);
  if (!options.against.empty()) {
    const Loaded other(options.against);
    if (!other.reportLoad()) return kFailure;
    simulation.compareWith(other);
  } else if (!options.knob.empty()) {
    simulation.solve();
  } else {
    simulation.sweep();
  }
  const auto printData = request.json ? printJson : printCsv;
  (request.json || options.csv ? printData : printTables)(simulation.study());
  return simulation.succeeded() ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
