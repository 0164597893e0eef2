// What `gaslab simulate` found, and the three forms in which it is printed.
#pragma once

#include <optional>

#include "simulate/options.h"

namespace gaslab::cli {

struct StudyPoint {
  /// A value for each sweep.
  std::vector<Override> swept;
  /// The same ones, in the same order, at every point.
  std::vector<MeasureSummary> measures;
  /// Where each level has a search of its own.
  std::optional<Solver::Step> solution;
};

struct Study {
  const SimulateOptions& options;
  std::string scenario;
  std::uint64_t seed = 1;
  /// Fewer than were asked for, if a lone batch was cancelled.
  int runs = 0;
  /// The last sweep changes fastest. Without one there is one point; for a search, those of its last step, by level.
  std::vector<StudyPoint> points;
  std::optional<std::vector<Difference>> differences;
  std::optional<Solver::Step> solution;
};

void printTables(const Study& study);
void printJson(const Study& study);
void printCsv(const Study& study);

}  // namespace gaslab::cli
