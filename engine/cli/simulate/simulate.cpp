#include <algorithm>
#include <utility>

#include "simulate/output.h"
#include "simulate/runner.h"
#include "simulate/solve.h"

namespace gaslab::cli {
namespace {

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

std::vector<MeasureSummary> askedOf(const Batch& batch, const std::vector<std::string>& names) {
  std::vector<MeasureSummary> measures;
  for (const std::string& name : names) {
    if (std::ranges::count(measures, name, &MeasureSummary::name) == 0) measures.push_back(batch.measure(name));
  }
  return measures;
}

void addPoint(Study& study, const Batch& batch, const std::vector<Override>& swept) {
  BatchSummary summary = batch.summary();
  study.scenario = summary.scenario;
  study.seed = summary.seed;
  if (isCancelled()) study.runs = summary.runs;
  const std::vector<std::string>& names = study.options.measures;
  study.points.push_back({swept, names.empty() ? std::move(summary.measures) : askedOf(batch, names)});
}

void sweep(Study& study, Runner& runner) {
  const std::vector<std::vector<Override>> grid = gridOf(study.options.sweeps);
  // A misspelt name, or a range that runs too far, is refused before the wait, not after it.
  askedOf(Batch(runner.loaded.project(), runner.settingsWith(grid.back())), study.options.measures);
  runner.expect(grid.size());
  if (study.options.sweeps.empty()) return addPoint(study, runner.playSome(runner.loaded, runner.request.options), {});
  for (const std::vector<Override>& swept : grid) addPoint(study, runner.play(runner.settingsWith(swept)), swept);
}

/// `--set` changes only the first project, so a project can be held against itself.
void compare(Study& study, Runner& runner, const Loaded& other) {
  const RunOptions& settings = runner.request.options;
  const std::vector<std::string>& wanted = study.options.measures;
  askedOf(Batch(runner.loaded.project(), settings), wanted);
  runner.expect(2);
  const Batch after = runner.play(settings);
  const BatchSummary summary = after.summary();
  const Batch before =
      runner.play(other, {.scenario = summary.scenario, .seed = summary.seed, .level = settings.level});
  addPoint(study, after, {});
  study.differences = after.differencesFrom(before);
  std::erase_if(*study.differences,
                [&](const Difference& each) { return !wanted.empty() && std::ranges::count(wanted, each.name) == 0; });
}

void studyScenario(Runner& runner, const ProjectFiles& source, const std::optional<Loaded>& other) {
  const SimulateOptions& options = runner.options;
  Study study{.options = options, .runs = options.runs};
  runner.run([&] {
    if (other) return compare(study, runner, *other);
    return options.knob.empty() ? sweep(study, runner) : solve(study, runner);
  });
  if (study.points.empty()) return;
  alignMeasures(study.points);
  const auto printData = runner.request.json ? printJson : printCsv;
  (runner.request.json || options.csv ? printData : printTables)(study);
  if (options.write) writeAnswer(study, runner, source);
}

}  // namespace

int simulate(const Request& request) {
  const SimulateOptions& options = request.simulating;
  const ProjectFiles source = readProject(request.path);
  const Loaded loaded(request.path, source);
  if (!loaded.reportLoad()) return kFailure;
  std::optional<Loaded> other;
  if (!options.against.empty() && !other.emplace(options.against).reportLoad()) return kFailure;
  Runner runner(request, loaded);
  if (options.isMatchups)
    playMatchups(runner);
  else if (!options.ranked.empty())
    rankNumbers(runner);
  else
    studyScenario(runner, source, other);
  return runner.exitStatus();
}

}  // namespace gaslab::cli
