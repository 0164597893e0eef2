// A CSV file's fields, with its dialect and its header worked out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gaslab/interpolation.h"
#include "language/problems.h"
#include "language/tables/cell_numbers.h"

namespace gaslab::impl {

/// Empty ones count too.
inline constexpr std::size_t kMaxCells = 250'000;

struct CsvField {
  /// With its quotes.
  Source source;
  /// Without them.
  std::string text;
  Source inside;

  /// Its text, as `contentOf` trims it.
  std::string_view content() const;
  Source contentSource() const { return sourceOf(contentOf(text)); }
  bool isFilled() const { return !content().empty(); }
  /// Whether a quote inside it is written twice.
  bool hasEscapes() const { return inside.end() - inside.begin() > text.size(); }
  /// The place of a stretch of its text; with escapes, that of all of it.
  Source sourceOf(Stretch stretch) const;
};

using CsvRow = std::vector<CsvField>;

struct Csv {
  char delimiter = ',';
  char decimalMark = '.';
  /// Its numbers show that mark and no other. If not, it is only the usual one for its delimiter.
  bool showsMark = false;
  /// It has a number such as `1,200`, which takes that to be read.
  bool needsMark = false;
  std::vector<CsvRow> rows;
  std::optional<std::size_t> headerRow;
  std::size_t keyColumn = 0;
  bool isByLevel = false;
  /// What a header such as `Level (cubic)` names.
  std::optional<Interpolation> interpolation;
  /// Why it cannot be a table.
  std::optional<Problem> fault;

  /// Whether `1.200` means what it does in an expression, whatever else the file has.
  bool isPlain() const { return delimiter == ',' && decimalMark == '.'; }
  /// The one that holds a place.
  const CsvRow& rowAt(Source source) const;
  /// Nothing for what is no number, or could as well be two.
  std::optional<CellNumber> numberOf(const NumberReadings& readings) const;
};

/// What stands in the brackets of `Level (cubic)`.
std::optional<std::string_view> noteOnLevels(std::string_view header);

Csv readCsv(const SourceText& file, std::size_t index);
Message whyTableTooLarge();

}  // namespace gaslab::impl
