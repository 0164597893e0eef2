#include "language/tables/split_numbers.h"

#include "core/fixed.h"
#include "core/vectors.h"

namespace gaslab::impl {
namespace {

std::optional<Number> magnitudeOfCell(std::string_view text) {
  const std::optional<CellNumber> number = readingsOf(text).withPoint;
  return number ? std::optional(number->literal.value) : std::nullopt;
}

struct RowReach {
  const CsvRow* fields = nullptr;
  /// Where its last number is.
  std::size_t reach = 0;
};

/// Those with a number past their key, the shortest reach first.
std::vector<RowReach> byReach(std::span<const CsvRow> body, std::size_t keyColumn) {
  std::vector<RowReach> rows;
  for (const CsvRow& row : body) {
    std::size_t end = row.size();
    while (end > keyColumn + 1 && !magnitudeOfCell(row[end - 1].text)) --end;
    if (end > keyColumn + 1) rows.push_back({&row, end - 1});
  }
  sortBy(rows, &RowReach::reach);
  return rows;
}

/// What the rows of a shorter reach hold, which is what a row that spilled is compared with.
class ShorterRows {
 public:
  void add(const RowReach& row) {
    width_ = std::max(width_, row.fields->size());
    ranges_.resize(row.reach + 1);
    for (std::size_t i = 0; i <= row.reach; ++i) {
      const std::optional<Number> value = magnitudeOfCell((*row.fields)[i].text);
      std::optional<Range>& range = ranges_[i];
      if (value)
        range = range ? Range{std::min(range->least, *value), std::max(range->most, *value)} : Range{*value, *value};
    }
  }

  std::optional<Problem> splitIn(const CsvRow& row, std::size_t firstColumn) const {
    for (std::size_t i = firstColumn; i < ranges_.size(); ++i) {
      if (isSplit(row[i], row[i + 1], ranges_[i])) return problemAt(row[i], row[i + 1], row.size() > width_);
    }
    return std::nullopt;
  }

 private:
  struct Range {
    Number least, most;
  };

  /// As a ratio, a head is nearer to its column than the whole number is until it is 32 times smaller: √1000.
  static bool isSplit(const CsvField& head, const CsvField& tail, const std::optional<Range>& column) {
    const bool areBare = head.inside.end() + 1 == tail.inside.begin();
    const std::optional<Number> alone = magnitudeOfCell(head.text);
    return column && areBare && alone && *alone < column->least && *alone < scaled(column->most, 1, 32) &&
           magnitudeOfCell(head.text + ',' + tail.text);
  }

  /// A spreadsheet saves all rows at one length, and quotes such a number, so only a longer row is surely typed.
  static Problem problemAt(const CsvField& head, const CsvField& tail, bool isLonger) {
    const Source both = head.contentSource().through(tail.contentSource());
    const std::string first(head.content());
    const std::string second(tail.content());
    const std::string one = first + second;
    const std::string two = first + ".0," + second;
    return {isLonger ? Severity::Error : Severity::Warning,
            both,
            say(Msg::CellSplitByComma, first, second, one, two),
            {{one, {{both, one}}}, {two, {{both, two}}}}};
  }

  std::vector<std::optional<Range>> ranges_;
  std::size_t width_ = 0;
};

}  // namespace

void checkSplitNumbers(const Csv& csv, std::span<const CsvRow> body, Problems& problems) {
  if (!csv.isPlain()) return;
  const std::vector<RowReach> rows = byReach(body, csv.keyColumn);
  ShorterRows shorter;
  auto next = rows.begin();
  for (const RowReach& row : rows) {
    for (; next->reach < row.reach; ++next) shorter.add(*next);
    std::optional<Problem> problem = shorter.splitIn(*row.fields, csv.keyColumn + 1);
    if (!problem || problems.isFull()) continue;
    if (problem->severity == Severity::Error) ++problems.errors;
    problems.items.push_back(std::move(*problem));
  }
}

}  // namespace gaslab::impl
