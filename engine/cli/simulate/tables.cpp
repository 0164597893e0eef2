// `gaslab simulate`, for reading.
#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "commands.h"
#include "simulate/format.h"
#include "simulate/output.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

void printStatistics(const std::vector<MeasureSummary>& measures) {
  Rows rows{{"Measure", "mean", "95% interval", "stdDev", "min", "p5", "p50", "p95", "max"}};
  for (const MeasureSummary& each : measures) {
    const Statistics& s = each.statistics;
    rows.push_back({each.name, forReading(s.mean, each.isShare), intervalOf(s.low, s.high, each.isShare)});
    for (const Number value : {s.stdDev, s.min, s.p5, s.p50, s.p95, s.max})
      rows.back().push_back(forReading(value, each.isShare));
  }
  printRows(rows);
}

void printHistogram(const MeasureSummary& measure) {
  constexpr int kLongestBar = 40;
  const Statistics& s = measure.statistics;
  if (s.histogram.empty()) return;
  const int most = std::ranges::max(s.histogram, {}, &Bin::runs).runs;
  Rows rows{{measure.name, "runs", padded("", kLongestBar), "a seed"}};
  for (const Bin& bin : s.histogram) {
    std::string bar;
    for (int left = (bin.runs * kLongestBar + most - 1) / most; left > 0; --left) bar += "█";
    const std::string values =
        bin.min == bin.max ? forReading(bin.min, measure.isShare) : intervalOf(bin.min, bin.max, measure.isShare);
    rows.push_back({values, std::to_string(bin.runs), padded(bar, kLongestBar), std::to_string(bin.seed)});
  }
  printRows(rows);
  std::cout << "Seeds: lowest " << s.minSeed << ", median " << s.medianSeed << ", highest " << s.maxSeed << '\n';
}

/// A sweep has room for only a few columns, so unless some are asked for, it leaves the details out.
std::vector<std::size_t> shownInSweep(const Study& study) {
  const std::vector<MeasureSummary>& measures = study.points.front().measures;
  std::vector<std::size_t> shown;
  for (std::size_t i = 0; i < measures.size(); ++i) {
    const MeasureKind kind = measures[i].kind;
    const bool isHeadline =
        kind <= MeasureKind::TimeToKill || (kind == MeasureKind::Dps && measures[i].subject.empty());
    if (isHeadline || !study.options.measures.empty()) shown.push_back(i);
  }
  return shown;
}

void printCurve(const Study& study) {
  const std::vector<std::size_t> shown = shownInSweep(study);
  Rows rows{{study.options.sweeps.front().name}};
  for (const std::size_t i : shown) rows.back().push_back(study.points.front().measures[i].name);
  for (const StudyPoint& point : study.points) {
    rows.push_back({point.swept.front().value.toString()});
    for (const std::size_t i : shown) rows.back().push_back(meanWithMargin(point.measures[i]));
  }
  printRows(rows);
}

void printGrid(const Study& study, std::size_t measure) {
  const Sweep& down = study.options.sweeps.front();
  const Sweep& across = study.options.sweeps.back();
  Rows rows{{down.name + " \\ " + across.name}};
  for (const Number value : across.values) rows.back().push_back(value.toString());
  for (const StudyPoint& point : study.points) {
    if (rows.back().size() > across.values.size()) rows.push_back({point.swept.front().value.toString()});
    rows.back().push_back(forReading(point.measures[measure].statistics.mean, point.measures[measure].isShare));
  }
  // One that was cancelled may end in the middle of a row.
  rows.back().resize(rows.front().size());
  std::cout << "\nMean of " << printable(study.points.front().measures[measure].name);
  printRows(rows);
}

void printDifferences(const std::vector<Difference>& differences, const std::vector<MeasureSummary>& measures) {
  Rows rows{{"Measure", "before", "after", "95% interval of the change", "verdict"}};
  for (const Difference& each : differences) {
    const auto measure = std::ranges::find(measures, each.name, &MeasureSummary::name);
    const bool isShare = measure != measures.end() && measure->isShare;
    std::string verdict = each.before == each.after && each.low == each.high ? "same" : "within noise";
    if (each.exceedsNoise) verdict = each.after > each.before ? "higher" : "lower";
    rows.push_back({each.name, forReading(each.before, isShare), forReading(each.after, isShare),
                    intervalOf(each.low, each.high, isShare), verdict});
  }
  printRows(rows);
}

void printSolution(const SimulateOptions& options, const Solver::Step& step) {
  const std::string goal = printable(options.goal);
  const std::string target = options.search.target.toString();
  std::cout << '\n';
  if (step.state == Solver::State::Jumps) std::cout << goal << " jumps past " << target << ". The nearest:\n";
  if (step.state == Solver::State::OutOfRange) {
    std::cout << "No value from " << options.search.from.toString() << " to " << options.search.to.toString()
              << " was found to give a mean " << goal << " of " << target << ". The nearest:\n";
  }
  std::cout << printable(options.knob) << '=' << step.value.toString() << " gives a mean " << goal << " of "
            << step.mean.toString() << '\n';
}

std::string verdictOn(const StudyPoint& point, const Statistics& found, Number target) {
  if (point.solution && point.solution->state == Solver::State::Jumps) return "jumps past it";
  if (point.solution && point.solution->state == Solver::State::OutOfRange) return "out of range";
  // The solver's own margin, for a fight with so little luck that its interval is narrower.
  const bool isNear = std::abs(found.mean.millionths - target.millionths) <= std::abs(target.millionths) / 50;
  if (isNear || (found.low <= target && target <= found.high)) return "on target";
  return found.mean > target ? "above" : "below";
}

void printLevels(const Study& study) {
  const SimulateOptions& options = study.options;
  Rows rows{{"level", options.knob, options.goal, "verdict"}};
  for (const StudyPoint& point : study.points) {
    const MeasureSummary& goal = point.measures.front();
    rows.push_back({point.swept.front().text(), point.swept.back().text(), meanWithMargin(goal),
                    verdictOn(point, goal.statistics, options.search.target)});
  }
  printRows(rows);
}

void noteJumps(const Study& study) {
  const auto jumps = [](const std::optional<Solver::Step>& step) {
    return step && step->state == Solver::State::Jumps;
  };
  if (study.options.goal.ends_with(".winRate") &&
      (jumps(study.solution) || std::ranges::any_of(study.points, jumps, &StudyPoint::solution)))
    std::cout << "\nA win rate moves in steps, as a fight takes one blow more or less. Ask for a team's lead of 0.\n";
}

void noteUndecided(const Study& study) {
  const auto isUndecided = [](const MeasureSummary& each) {
    return each.kind == MeasureKind::Undecided && each.statistics.max > Number{};
  };
  if (std::ranges::any_of(study.points,
                          [&](const StudyPoint& point) { return std::ranges::any_of(point.measures, isUndecided); })) {
    std::cout << "\nWhere no team was beaten, timeToKill is the whole Duration.\n";
  }
}

}  // namespace

void printTables(const Study& study) {
  const SimulateOptions& options = study.options;
  const std::vector<MeasureSummary>& measures = study.points.front().measures;
  std::cout << printable(study.scenario) << " (" << counted(static_cast<std::size_t>(study.runs), "run")
            << (options.sweeps.empty() && options.levels.empty() ? "" : " a point") << ", from seed " << study.seed
            << ")\n";
  if (!options.knob.empty()) {
    if (study.solution) printSolution(options, *study.solution);
    if (!options.levels.empty()) printLevels(study);
  } else if (study.differences) {
    printDifferences(*study.differences, measures);
  } else if (options.sweeps.size() == 2) {
    for (const std::size_t measure : shownInSweep(study)) printGrid(study, measure);
  } else if (options.sweeps.size() == 1) {
    printCurve(study);
  } else {
    printStatistics(measures);
    if (!options.measures.empty()) std::ranges::for_each(measures, printHistogram);
  }
  noteJumps(study);
  noteUndecided(study);
}

}  // namespace gaslab::cli
