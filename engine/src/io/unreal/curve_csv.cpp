// A header of `---,1,5,10`, and then a row for each curve.
#include "gaslab/text.h"
#include "io/unreal/curve_table.h"
#include "language/tables/csv.h"

namespace gaslab::impl {
namespace {

bool isNumberField(const CsvField& field) { return readingsOf(field.text).isNumber(); }

/// The cell above the curves' names. A spreadsheet may have a title above it, and empty columns before it.
struct Corner {
  std::size_t row = 0;
  std::size_t column = 0;
};

std::ptrdiff_t numbersIn(const CsvRow& row) { return std::ranges::count_if(row, isNumberField); }

std::size_t startOf(const CsvRow& row) {
  return static_cast<std::size_t>(std::ranges::find_if(row, &CsvField::isFilled) - row.begin());
}

bool isUsualCorner(std::string_view text) {
  return text.empty() || text == "---" || isSameWord(text, "Name") || isSameWord(text, "RowName");
}

/// The header is the first row that starts with `---`, or has over half as many numbers as any other.
std::optional<Corner> cornerOf(const Csv& csv) {
  std::ptrdiff_t most = 0;
  std::size_t column = kMaxCells;
  for (const CsvRow& row : csv.rows) {
    most = std::max(most, numbersIn(row));
    if (numbersIn(row) > 0) column = std::min(column, startOf(row));
  }
  bool hasWordsAbove = false;
  for (std::size_t index = 0; index < csv.rows.size(); ++index) {
    const CsvRow& row = csv.rows[index];
    if (numbersIn(row) > 0 && row[startOf(row)].content() == "---") return Corner{index, startOf(row)};
    if (2 * numbersIn(row) > most) {
      // Under a row of words, these are an ordinary table's numbers.
      const bool isNamed = row[column].isFilled() && isUsualCorner(row[column].content());
      if (isNumberField(row[column]) || (hasWordsAbove && !isNamed)) break;
      return Corner{index, column};
    }
    hasWordsAbove = hasWordsAbove || std::ranges::count_if(row, &CsvField::isFilled) > 1;
  }
  return std::nullopt;
}

class CurveCsvReader {
 public:
  CurveCsvReader(const Csv& csv, Corner corner, Losses& losses) : csv_(csv), corner_(corner), losses_(losses) {}

  CurveTable read() {
    readLevels(csv_.rows[corner_.row]);
    for (std::size_t index = 0; index < csv_.rows.size(); ++index) {
      const CsvRow& row = csv_.rows[index];
      const std::size_t aside = index < corner_.row ? row.size() : std::min(row.size(), corner_.column);
      for (const CsvField& field : std::span(row).first(aside)) {
        if (field.isFilled() && !field.text.starts_with("sep="))
          losses_.warn(field.source, Msg::ImportNoValues, field.content());
      }
      if (index > corner_.row && aside < row.size()) readCurve(std::span(row).subspan(aside));
    }
    numbers_.report(losses_);
    return std::move(curves_);
  }

 private:
  Number numberIn(const CsvField& field) {
    const std::optional<CellNumber> number = csv_.numberOf(readingsOf(field.text));
    const bool fits = number && !number->literal.overflows;
    return numbers_.take(field.content(), fits ? std::optional(number->value()) : std::nullopt, field.source);
  }

  void readLevels(const CsvRow& header) {
    const CsvField& corner = header[corner_.column];
    if (!isUsualCorner(corner.content())) losses_.warn(corner.source, Msg::ImportCorner);
    std::set<Number> seen;
    for (const CsvField& field : std::span(header).subspan(corner_.column + 1)) {
      levels_.push_back(field.isFilled() ? std::optional(numberIn(field)) : std::nullopt);
      if (levels_.back() && !seen.insert(*levels_.back()).second)
        throw Refusal(field.source, say(Msg::ImportLevelTwice, *levels_.back()));
    }
  }

  void readCurve(std::span<const CsvField> row) {
    // A cell's content has no leading `=`, which here is part of a name.
    const std::string_view name = row[0].text.starts_with('=') ? trimmed(row[0].text) : row[0].content();
    NamedCurve curve{std::string(name), row[0].source};
    for (std::size_t index = 0; index + 1 < row.size(); ++index) {
      const CsvField& field = row[index + 1];
      if (!field.isFilled()) continue;
      if (index >= levels_.size() || !levels_[index]) throw Refusal(field.source, say(Msg::ImportNoLevel));
      curve.values.emplace(*levels_[index], numberIn(field));
    }
    if (curve.name.empty() && curve.values.empty()) return;
    if (curve.name.empty()) throw Refusal(curve.source, say(Msg::ImportBadCurve));
    if (!curve.values.empty()) noteGaps(curve);
    curves_.push_back(std::move(curve));
  }

  void noteGaps(const NamedCurve& curve) {
    std::vector<std::string> gaps;
    for (const std::optional<Number>& level : levels_) {
      if (level && !curve.values.contains(*level)) gaps.push_back(level->toString());
    }
    if (!gaps.empty()) losses_.warn(curve.source, Msg::ImportGap, curve.name, joined(gaps));
  }

  const Csv& csv_;
  Corner corner_;
  Losses& losses_;
  /// By column after the corner.
  std::vector<std::optional<Number>> levels_;
  CurveNumbers numbers_;
  CurveTable curves_;
};

}  // namespace

bool looksLikeCurveCsv(const SourceText& file) {
  const Csv csv = readCsv(file, 0);
  const std::optional<Corner> corner = cornerOf(csv);
  return corner && isUsualCorner(csv.rows[corner->row][corner->column].content());
}

CurveTable readCurveCsv(const SourceText& file, Losses& losses) {
  const Csv csv = readCsv(file, 0);
  if (csv.fault) throw Refusal(csv.fault->source, csv.fault->message);
  const std::optional<Corner> corner = cornerOf(csv);
  if (!corner) throw Refusal({0, 0, 0}, say(Msg::ImportUnknown));
  return CurveCsvReader(csv, *corner, losses).read();
}

std::string writeCurveCsv(const CurveTable& curves, Interpolation interpolation, Losses& losses) {
  const std::set<Number> levels = levelsOf(curves);
  std::string text = "---";
  for (const Number level : levels) text += ',' + level.toString();
  for (const NamedCurve& curve : curves) {
    std::vector<CurveKey> keys;
    keys.reserve(curve.values.size());
    for (const auto& [level, value] : curve.values) keys.push_back({level, value});
    if (interpolation == Interpolation::Cubic && keys.size() > 1 && keys.size() < levels.size())
      losses.warn(curve.source, Msg::ExportFilled, curve.name);
    text += '\n' + textCell(curve.name);
    for (const Number level : levels) text += ',' + valueOnCurve(interpolation, keys, level).toString();
  }
  return text + '\n';
}

}  // namespace gaslab::impl
