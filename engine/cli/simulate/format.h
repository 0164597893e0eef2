// The pieces that every study is printed from.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "gaslab/batch.h"
#include "gaslab/text.h"

namespace gaslab::cli {

using Rows = std::vector<std::vector<std::string>>;
using Json = nlohmann::ordered_json;
/// Names, with values that are ready to print.
using Columns = std::vector<std::pair<std::string, std::string>>;

/// The first column is text, and the rest are numbers.
void printRows(const Rows& rows);
/// With two decimals, or one as a percentage. What would round to nothing keeps all its digits.
std::string forReading(Number value, bool isShare = false);
std::string intervalOf(Number low, Number high, bool isShare);
/// `50.0% ±3.1%`
std::string withMargin(Number value, Number low, Number high, bool isShare);
std::string meanWithMargin(const MeasureSummary& measure);

Columns columnsOf(const Statistics& s);
Columns columnsOf(const Difference& d);
Columns columnsOf(const std::vector<Override>& overrides);
Columns operator+(Columns first, const Columns& second);

/// Each of the values is a number or a flag, and so is JSON as it stands.
Json objectOf(const Columns& columns);
/// What every study's JSON starts with.
Json reportOn(const std::string& scenario, std::uint64_t seed, int runs);
void printReport(Json report);

/// Prints a header before the first row.
class CsvPrinter {
 public:
  void row(const Columns& columns);

 private:
  bool hasHeader_ = false;
};

}  // namespace gaslab::cli
