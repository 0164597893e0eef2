// The JSON and CSV of `gaslab simulate`. Fields and columns may be added; any other change needs a new format number.
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "gaslab/json.h"
#include "simulate_output.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

using Json = nlohmann::ordered_json;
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

/// Each of the values is a number or a flag, and so is JSON as it stands.
Json objectOf(const Columns& columns) {
  Json object = Json::object();
  for (const auto& [name, value] : columns) object[name] = Json::parse(value);
  return object;
}

Json measuresOf(const StudyPoint& point) {
  Json measures = Json::object();
  for (const MeasureSummary& each : point.measures) measures[each.name] = objectOf(columnsOf(each.statistics));
  return measures;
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
  Json report{{"format", 1}, {"scenario", study.scenario}, {"seed", study.seed}, {"runs", study.options.runs}};
  if (study.options.sweeps.empty()) {
    report["measures"] = measuresOf(study.points.front());
  } else {
    for (const StudyPoint& point : study.points)
      report["points"].push_back({{"set", objectOf(columnsOf(point.swept))}, {"measures", measuresOf(point)}});
  }
  if (study.differences) {
    Json& moved = report["differences"] = Json::object();
    for (const Difference& each : *study.differences) moved[each.name] = objectOf(columnsOf(each));
  }
  if (study.solution) report["solution"] = Json::parse(toJson(*study.solution));
  std::cout << escapeInvisible(report.dump(-1, ' ', false, Json::error_handler_t::replace)) << '\n';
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
