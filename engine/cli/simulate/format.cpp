#include "simulate/format.h"

#include <cstdlib>
#include <iostream>

#include "gaslab/json.h"
#include "simulate/progress.h"
#include "terminal.h"

namespace gaslab::cli {

void printRows(const Rows& rows) {
  const std::vector<int> widths = widthsOf(rows);
  std::cout << '\n';
  for (const auto& row : rows) {
    std::cout << padded(row.front(), widths.front());
    for (std::size_t i = 1; i < row.size(); ++i) std::cout << rightAligned(row[i], widths[i] + 2);
    std::cout << '\n';
  }
}

std::string forReading(Number value, bool isShare) {
  const std::int64_t unit = isShare ? 1'000 : 10'000;
  const std::int64_t parts = isShare ? 10 : 100;
  const std::int64_t size = std::abs(value.millionths);
  if (!isShare && size > 0 && size < unit) return value.toString();
  const std::int64_t count = size / unit + (size % unit >= unit / 2 ? 1 : 0);
  return (value.millionths < 0 && count > 0 ? "-" : "") + std::to_string(count / parts) + '.' +
         std::to_string(parts + count % parts).substr(1) + (isShare ? "%" : "");
}

std::string intervalOf(Number low, Number high, bool isShare) {
  return forReading(low, isShare) + " to " + forReading(high, isShare);
}

std::string withMargin(Number value, Number low, Number high, bool isShare) {
  return forReading(value, isShare) + " ±" + forReading({high.millionths / 2 - low.millionths / 2}, isShare);
}

std::string meanWithMargin(const MeasureSummary& measure) {
  const Statistics& s = measure.statistics;
  return withMargin(s.mean, s.low, s.high, measure.isShare);
}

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

Json objectOf(const Columns& columns) {
  Json object = Json::object();
  for (const auto& [name, value] : columns) object[name] = Json::parse(value);
  return object;
}

Columns operator+(Columns first, const Columns& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Json reportOn(const std::string& scenario, std::uint64_t seed, int runs) {
  return {{"format", 1}, {"scenario", scenario}, {"seed", seed}, {"runs", runs}};
}

void printReport(Json report) {
  if (isCancelled()) report["cancelled"] = true;
  std::cout << escapeInvisible(report.dump(-1, ' ', false, Json::error_handler_t::replace)) << '\n';
}

void CsvPrinter::row(const Columns& columns) {
  const auto line = [&](auto cell) {
    for (const auto& column : columns) std::cout << cell(column) << (&column == &columns.back() ? '\n' : ',');
  };
  if (!std::exchange(hasHeader_, true)) line([](const auto& column) { return textCell(column.first); });
  line([](const auto& column) { return column.second; });
}

}  // namespace gaslab::cli
