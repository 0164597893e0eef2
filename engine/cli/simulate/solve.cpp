#include "simulate/solve.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "replace_file.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

/// A search seldom takes more, which is good enough to show progress by.
constexpr std::size_t kUsualTrials = 12;

/// What each trial is played with: one setting for each level, or a single empty one.
using Stages = std::vector<std::vector<Override>>;

Stages stagesAt(std::span<const Number> levels) {
  Stages stages(levels.empty() ? 1 : 0);
  for (const Number level : levels) stages.push_back({{"level", level}});
  return stages;
}

/// Adds the points of the value that it ends at.
Solver::Step search(Study& study, Runner& runner, Solver solver, const std::string& knob, const Stages& stages) {
  const SimulateOptions& options = study.options;
  std::vector<StudyPoint> tried;
  Solver::Step step = solver.next();
  for (; step.state == Solver::State::Try; step = solver.next()) {
    for (std::vector<Override> set : stages) {
      set.push_back({knob, step.value, options.knobSpelling});
      const Batch batch = runner.play(runner.settingsWith(set));
      const MeasureSummary goal = batch.measure(options.goal);
      solver.trials.push_back({step.value, goal.statistics.mean});
      tried.push_back({std::move(set), options.levels.empty() ? batch.summary().measures : std::vector{goal}});
    }
  }
  std::ranges::copy_if(tried, std::back_inserter(study.points),
                       [&](const StudyPoint& point) { return point.swept.back().value == step.value; });
  return step;
}

const Knob& itemAt(const std::vector<Knob>& knobs, const std::string& list, Number level) {
  const auto item =
      std::ranges::find_if(knobs, [&](const Knob& each) { return each.list == list && each.level == level; });
  if (item != knobs.end()) return *item;
  throw UsageError(list + " has no number of its own for level " + level.toString() +
                   ". Leave that out of --levels, or solve " + list + "* for one factor.");
}

bool isFound(const Solver::Step& step) { return step.state == Solver::State::Found; }

/// The overrides that make up the answer; none if there is none.
std::vector<Override> answerOf(const Study& study) {
  if (study.solution)
    return isFound(*study.solution) ? std::vector{study.points.front().swept.back()} : std::vector<Override>{};
  std::vector<Override> answer;
  for (const StudyPoint& point : study.points) {
    if (!point.solution || !isFound(*point.solution)) return {};
    answer.push_back(point.swept.back());
  }
  return answer;
}

}  // namespace

void solve(Study& study, Runner& runner) {
  const SimulateOptions& options = study.options;
  const Project& project = runner.loaded.project();
  const Batch unplayed(project, runner.request.options);
  // What cannot be measured or written is refused before the wait, not after it.
  if (unplayed.measure(options.goal).isShare && std::abs(options.search.target.millionths) > Number::kScale)
    throw UsageError(options.goal + " is a share. Write " + options.search.target.toString() + "%.");
  const BatchSummary summary = unplayed.summary();
  study.scenario = summary.scenario;
  study.seed = summary.seed;
  const std::vector<Knob> knobs = unplayed.knobs();
  const auto knob = std::ranges::find(knobs, options.knob, &Knob::name);
  Solver solver = options.search;
  solver.whole = knob != knobs.end() && (knob->kind == KnobKind::Level || knob->kind == KnobKind::UnitLevel);
  runner.expect(kUsualTrials * std::max<std::size_t>(options.levels.size(), 1));
  const auto isItem = [&](const Knob& each) { return each.list == options.knob && each.level; };
  if (options.levels.empty() || std::ranges::none_of(knobs, isItem)) {
    if (options.write)
      editsFor(project, {.scenario = runner.request.options.scenario,
                         .overrides = {{options.knob, solver.from, options.knobSpelling}}});
    study.solution = search(study, runner, solver, options.knob, stagesAt(options.levels));
  } else {
    for (const Number level : options.levels) itemAt(knobs, options.knob, level);
    for (const Number& level : options.levels) {
      const Solver::Step step =
          search(study, runner, solver, itemAt(knobs, options.knob, level).name, stagesAt({&level, 1}));
      study.points.back().solution = step;
    }
  }
  if (answerOf(study).empty()) runner.succeeded = false;
}

void writeAnswer(const Study& study, const Runner& runner, const ProjectFiles& loaded) {
  if (!runner.succeeded) return void(std::cerr << "Nothing was written.\n");
  const RunOptions answer{.scenario = runner.request.options.scenario, .overrides = answerOf(study)};
  const std::vector<SourceFile> changed = filesWith(runner.loaded.project(), answer);
  // A search takes long enough for someone to go on typing.
  const ProjectFiles now = readProject(runner.request.path);
  const auto textIn = [](const ProjectFiles& project, const std::string& name) {
    const auto file = std::ranges::find(project.files, name, &SourceFile::name);
    return file == project.files.end() ? std::nullopt : std::optional(file->text);
  };
  for (const SourceFile& file : changed) {
    if (textIn(now, file.name) != textIn(loaded, file.name))
      throw UsageError(loaded.prefix + file.name + " changed during the search, so nothing was written. Solve again.");
  }
  for (const SourceFile& file : changed) replaceFile(loaded.prefix + file.name, file.text);
  // There is no undo here, so the old values are shown.
  for (const auto& [place, text] : editsFor(runner.loaded.project(), answer)) {
    const std::string line = printable(runner.loaded.project().lineAt(place));
    std::cerr << runner.loaded.label(place) << ": wrote " << printable(text) << " for "
              << slice(line, place.column - 1, place.endColumn - 1) << '\n';
  }
}

}  // namespace gaslab::cli
