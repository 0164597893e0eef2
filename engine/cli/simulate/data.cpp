// The JSON and CSV of `gaslab simulate`. Fields and columns may be added; any other change needs a new format number.
#include "gaslab/json.h"
#include "simulate/format.h"
#include "simulate/output.h"

namespace gaslab::cli {
namespace {

Json measuresOf(const StudyPoint& point) {
  Json measures = Json::object();
  for (const MeasureSummary& each : point.measures) measures[each.name] = objectOf(columnsOf(each.statistics));
  return measures;
}

Json pointOf(const StudyPoint& point) {
  Json object{{"set", objectOf(columnsOf(point.swept))}, {"measures", measuresOf(point)}};
  if (point.solution) object["solution"] = Json::parse(toJson(*point.solution));
  return object;
}

Columns measureCalled(const std::string& name) { return {{"measure", textCell(name)}}; }

}  // namespace

void printJson(const Study& study) {
  Json report = reportOn(study.scenario, study.seed, study.runs);
  if (study.options.sweeps.empty() && study.options.levels.empty()) {
    report["measures"] = measuresOf(study.points.front());
  } else {
    for (const StudyPoint& point : study.points) report["points"].push_back(pointOf(point));
  }
  if (study.differences) {
    Json& moved = report["differences"] = Json::object();
    for (const Difference& each : *study.differences) moved[each.name] = objectOf(columnsOf(each));
  }
  if (study.solution) report["solution"] = Json::parse(toJson(*study.solution));
  printReport(std::move(report));
}

void printCsv(const Study& study) {
  CsvPrinter csv;
  if (study.differences) {
    for (const Difference& each : *study.differences) csv.row(measureCalled(each.name) + columnsOf(each));
    return;
  }
  for (const StudyPoint& point : study.points) {
    Columns set = columnsOf(point.swept);
    // Each level has a number of its own, and they share a column.
    if (point.solution) set.back().first = study.options.knob;
    for (const MeasureSummary& each : point.measures)
      csv.row(set + measureCalled(each.name) + columnsOf(each.statistics));
  }
}

}  // namespace gaslab::cli
