// The JSON and CSV of `gaslab simulate`. Fields and columns may be added; any other change needs a new format number.
#include <iostream>
#include <utility>

#include "gaslab/json.h"
#include "simulate_output.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

/// Names, with values that are ready to print.
using Columns = std::vector<std::pair<std::string, std::string>>;

Columns columnsOf(const Statistics& s) {
  Columns columns;
  for (const auto& [name, value] : {std::pair{"mean", s.mean},
                                    {"stdDev", s.stdDev},
                                    {"low", s.low},
                                    {"high", s.high},
                                    {"min", s.min},
                                    {"p5", s.p5},
                                    {"p25", s.p25},
                                    {"p50", s.p50},
                                    {"p75", s.p75},
                                    {"p95", s.p95},
                                    {"max", s.max}}) {
    columns.emplace_back(name, value.toString());
  }
  for (const auto& [name, seed] :
       {std::pair{"minSeed", s.minSeed}, {"medianSeed", s.medianSeed}, {"maxSeed", s.maxSeed}}) {
    columns.emplace_back(name, std::to_string(seed));
  }
  return columns;
}

Columns columnsOf(const Difference& d) {
  return {{"before", d.before.toString()},
          {"after", d.after.toString()},
          {"low", d.low.toString()},
          {"high", d.high.toString()},
          {"exceedsNoise", d.exceedsNoise ? "true" : "false"}};
}

Columns columnsOf(const std::vector<Override>& overrides) {
  Columns columns;
  for (const Override& each : overrides) columns.emplace_back(each.name, each.value.toString());
  return columns;
}

std::string objectOf(const Columns& columns) {
  std::string text = "{";
  for (const auto& [name, value] : columns) text += (text.size() > 1 ? "," : "") + jsonString(name) + ':' + value;
  return text + '}';
}

std::string measuresOf(const StudyPoint& point) {
  Columns measures;
  for (const MeasureSummary& each : point.measures)
    measures.emplace_back(each.name, objectOf(columnsOf(each.statistics)));
  return objectOf(measures);
}

std::string pointsOf(const Study& study) {
  std::string text = "[";
  for (const StudyPoint& point : study.points) {
    text += (text.size() > 1 ? "," : "") +
            objectOf({{"set", objectOf(columnsOf(point.swept))}, {"measures", measuresOf(point)}});
  }
  return text + ']';
}

/// A spreadsheet would run a name that starts like a formula; an apostrophe keeps it text.
std::string textCell(std::string_view name) {
  std::string text = printable(name);
  if (text.find_first_of("=+-@") == text.find_first_not_of(' ')) text.insert(0, "'");
  if (text.find_first_of("\",;") == std::string::npos) return text;
  std::string cell = "\"";
  for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

class CsvPrinter {
 public:
  void row(Columns columns, const std::string& measure, const Columns& values) {
    columns.emplace_back("measure", textCell(measure));
    columns.insert(columns.end(), values.begin(), values.end());
    if (!std::exchange(hasHeader_, true)) line(columns, [](const auto& column) { return textCell(column.first); });
    line(columns, [](const auto& column) { return column.second; });
  }

 private:
  template <class Cell>
  static void line(const Columns& columns, Cell cell) {
    for (const auto& column : columns) std::cout << cell(column) << (&column == &columns.back() ? '\n' : ',');
  }

  bool hasHeader_ = false;
};

}  // namespace

void printJson(const Study& study) {
  Columns report{{"format", "1"},
                 {"scenario", jsonString(study.scenario)},
                 {"seed", std::to_string(study.seed)},
                 {"runs", std::to_string(study.options.runs)}};
  if (study.options.sweeps.empty())
    report.emplace_back("measures", measuresOf(study.points.front()));
  else
    report.emplace_back("points", pointsOf(study));
  if (study.differences) {
    Columns moved;
    for (const Difference& each : *study.differences) moved.emplace_back(each.name, objectOf(columnsOf(each)));
    report.emplace_back("differences", objectOf(moved));
  }
  if (study.solution) report.emplace_back("solution", toJson(*study.solution));
  std::cout << objectOf(report) << '\n';
}

void printCsv(const Study& study) {
  CsvPrinter csv;
  if (study.differences) {
    for (const Difference& each : *study.differences) csv.row({}, each.name, columnsOf(each));
    return;
  }
  for (const StudyPoint& point : study.points) {
    for (const MeasureSummary& each : point.measures)
      csv.row(columnsOf(point.swept), each.name, columnsOf(each.statistics));
  }
}

}  // namespace gaslab::cli
