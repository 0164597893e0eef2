#include "language/tables/csv.h"

#include <span>

#include "core/text.h"
#include "gaslab/table.h"
#include "language/tables/csv_fields.h"

namespace gaslab::impl {

namespace {

bool holdsNumber(const CsvField& field) { return readingsOf(field.text).isNumber(); }

/// The right delimiter splits most rows, and leaves whole numbers between.
std::ptrdiff_t meritOf(const Csv& sample) {
  std::ptrdiff_t merit = 0;
  for (const CsvRow& row : sample.rows) {
    if (row.size() > 1) merit += 1 + std::ranges::count_if(row, holdsNumber);
  }
  return merit;
}

char delimiterOf(const SourceText& file) {
  constexpr std::size_t kSampleBytes = 16'000;
  if (lowerCase(file.name()).ends_with(".tsv")) return '\t';
  const std::string sample = file.text().substr(0, kSampleBytes);
  char best = ',';
  std::ptrdiff_t most = 0;
  for (const char delimiter : {'\t', ';', ','}) {
    // Excel's own way to say so.
    if (sample.starts_with(std::string("sep=") + delimiter)) return delimiter;
    const std::ptrdiff_t merit = meritOf(splitFields(sample, 0, delimiter, kSampleBytes));
    if (merit > most) best = delimiter;
    most = std::max(most, merit);
  }
  return best;
}

std::size_t firstFilled(const CsvRow& row) {
  return static_cast<std::size_t>(std::ranges::find_if(row, &CsvField::isFilled) - row.begin());
}

/// The first cell of a header may be empty, and so is not counted.
std::ptrdiff_t widthOf(const CsvRow& row) {
  return std::ranges::count_if(std::span(row).subspan(1), &CsvField::isFilled);
}

/// The widest row of words above the numbers. A title or a line such as `Version,3` is narrower, or stands apart.
std::optional<std::size_t> rowOfWords(const std::vector<CsvRow>& rows) {
  std::ptrdiff_t full = 0;
  for (const CsvRow& row : rows) full = std::max(full, widthOf(row));
  std::optional<std::size_t> best;
  std::ptrdiff_t widest = 0;
  bool standsApart = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::ptrdiff_t width = widthOf(rows[i]);
    if (best && *best + 1 == i) standsApart = firstFilled(rows[i]) == rows[i].size();
    if (std::ranges::any_of(rows[i], holdsNumber)) {
      if (2 * width > full && 2 * widest > full) break;
    } else if (width > widest || (width == widest && standsApart)) {
      best = i;
      widest = width;
      standsApart = false;
    }
  }
  return best;
}

/// Numbers may name columns too, but not the first.
std::optional<std::size_t> headerOf(const std::vector<CsvRow>& rows) {
  if (const std::optional<std::size_t> words = rowOfWords(rows)) return words;
  auto row = std::ranges::find_if(rows, [](const CsvRow& each) { return widthOf(each) > 0; });
  if (row == rows.end()) row = std::ranges::find_if(rows, [](const CsvRow& each) { return each[0].isFilled(); });
  if (row == rows.end() || holdsNumber((*row)[firstFilled(*row)])) return std::nullopt;
  return static_cast<std::size_t>(row - rows.begin());
}

void findKeys(Csv& csv, std::size_t headerRow) {
  const CsvRow& header = csv.rows[headerRow];
  csv.keyColumn = firstFilled(header);
  const std::string_view first = header[csv.keyColumn].content();
  csv.interpolation = interpolationNamed(noteOnLevels(first).value_or(""));
  csv.isByLevel = csv.interpolation || isSameWord(first, "Level");
  if (csv.isByLevel || isSameWord(first, "Name") || csv.keyColumn == 0) return;
  // The corner is often left empty, above the rows' names.
  const std::size_t before = csv.keyColumn - 1;
  const auto hasName = [&](const CsvRow& row) { return before < row.size() && row[before].isFilled(); };
  if (std::ranges::any_of(std::span(csv.rows).subspan(headerRow), hasName)) csv.keyColumn = before;
}

void findDecimalMark(Csv& csv) {
  bool hasPoint = false;
  bool hasComma = false;
  bool doubtsPoint = false;
  bool doubtsComma = false;
  for (const CsvRow& row : std::span(csv.rows).subspan(csv.headerRow.value_or(0))) {
    for (const CsvField& field : row) {
      if (field.text.find_first_of(".,") == std::string::npos) continue;
      const NumberReadings readings = readingsOf(field.text);
      hasPoint = hasPoint || readings.mark() == '.';
      hasComma = hasComma || readings.mark() == ',';
      if (readings.isAmbiguous()) (containsText(field.text, ",") ? doubtsComma : doubtsPoint) = true;
    }
  }
  csv.showsMark = hasPoint != hasComma;
  if (csv.showsMark ? hasComma : csv.delimiter == ';') csv.decimalMark = ',';
  csv.needsMark = doubtsComma || (doubtsPoint && !csv.isPlain());
}

}  // namespace

std::string_view CsvField::content() const {
  const Stretch stretch = contentOf(text);
  return std::string_view(text).substr(stretch.begin, stretch.end - stretch.begin);
}

Source CsvField::sourceOf(Stretch stretch) const {
  return hasEscapes() ? inside : Source(inside.file(), inside.begin() + stretch.begin, inside.begin() + stretch.end);
}

const CsvRow& Csv::rowAt(Source source) const {
  const auto startsBefore = [&](const CsvRow& row) { return row[0].source.begin() <= source.begin(); };
  return *std::prev(std::ranges::partition_point(rows, startsBefore));
}

std::optional<CellNumber> Csv::numberOf(const NumberReadings& readings) const {
  if (!readings.isAmbiguous()) return readings.withPoint ? readings.withPoint : readings.withComma;
  if (!showsMark && delimiter != ',') return std::nullopt;
  return decimalMark == '.' ? readings.withPoint : readings.withComma;
}

std::optional<std::string_view> noteOnLevels(std::string_view header) {
  // A Chinese input method types the wide ones.
  for (const auto& [opener, closer] : {std::pair<std::string_view, std::string_view>("(", ")"), {"（", "）"}}) {
    const std::size_t at = header.find(opener);
    if (at == std::string_view::npos || !header.ends_with(closer) || !isSameWord(header.substr(0, at), "Level"))
      continue;
    header.remove_suffix(closer.size());
    return header.substr(at + opener.size());
  }
  return std::nullopt;
}

Csv readCsv(const SourceText& file, std::size_t index) {
  Csv csv = splitFields(file.text(), index, delimiterOf(file), kMaxCells);
  csv.headerRow = headerOf(csv.rows);
  if (csv.headerRow) findKeys(csv, *csv.headerRow);
  findDecimalMark(csv);
  return csv;
}

Message whyTableTooLarge() { return say(Msg::TableTooLarge, kMaxTableBytes >> 20, kMaxCells); }

}  // namespace gaslab::impl
