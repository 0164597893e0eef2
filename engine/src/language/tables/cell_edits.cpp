#include "core/text.h"
#include "language/check/readings.h"
#include "language/tables/cells.h"

namespace gaslab::impl {

namespace {

const CsvField& fieldHolding(const Csv& csv, Source part) {
  const auto isBefore = [&](const CsvField& field) { return field.source.end() < part.begin(); };
  return *std::ranges::partition_point(csv.rowAt(part), isBefore);
}

std::string withQuotesDoubled(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '"' ? 2 : 1, c);
  return doubled;
}

bool needsQuotes(const Csv& csv, std::string_view text) {
  return text.find_first_of(std::string{csv.delimiter, '"', '\n'}) != std::string_view::npos;
}

Edit editOfField(const Csv& csv, const CsvField& field, const std::string& text) {
  return {field.source, needsQuotes(csv, text) ? '"' + withQuotesDoubled(text) + '"' : text};
}

/// `showedMark` if it replaces a number by which others may have been read.
std::string inDialect(const Csv& csv, std::string number, bool showedMark) {
  const std::size_t end = number.find_last_of("0123456789") + 1;
  if (showedMark && csv.needsMark && !containsText(number, ".")) number.insert(end, ".0");
  if ((csv.needsMark || !csv.isPlain()) && readingsOf(number).isAmbiguous()) number.insert(end, "0");
  std::ranges::replace(number, '.', csv.decimalMark);
  return number;
}

/// An expression takes only the language's own spelling, and a fix may have quoted the file's.
std::string asExpression(std::string text, std::string_view written, const CellNumber& number, bool hasSign) {
  const Number value = hasSign ? number.value() : number.literal.value;
  const std::string plain = number.literal.isPercentage ? percentOf(value) : value.toString();
  if (const std::size_t at = text.find(written); at != std::string::npos && !number.literal.inTicks)
    text.replace(at, written.size(), plain);
  // One pair of brackets would be a spreadsheet's minus.
  return text == '(' + plain + ')' ? '(' + text + ')' : text;
}

Edit editOfNumber(const Csv& csv, const CsvField& field, const CellNumber& number, Stretch part, std::string text) {
  const std::string_view old = field.text;
  const bool hasSign = !number.minus || part.begin <= *number.minus;
  if (!readingsOf(text).isNumber())
    text = asExpression(text, old.substr(part.begin, part.end - part.begin), number, hasSign);
  if (!hasSign) text = text.starts_with('-') ? text.substr(1) : '-' + text;
  if (part.end < number.digits.end) text += old.substr(part.end, number.digits.end - part.end);
  const bool isNumber = readingsOf(text).isNumber();
  return editOfField(csv, field, isNumber ? inDialect(csv, text, readingsOf(old).mark() != 0) : text);
}

}  // namespace

Edit editOfCell(const ParsedFile& file, Source part, std::string_view text) {
  const Csv& csv = *file.csv;
  const CsvField& field = fieldHolding(csv, part);
  const Stretch within{part.begin() - field.inside.begin(), part.end() - field.inside.begin()};
  if (const std::optional<CellNumber> number = csv.numberOf(readingsOf(field.text)))
    return editOfNumber(csv, field, *number, within, std::string(text));
  if (field.inside != field.source) return {part, withQuotesDoubled(text)};
  if (!needsQuotes(csv, text)) return {part, std::string(text)};
  return editOfField(csv, field, std::string(field.text).replace(within.begin, within.end - within.begin, text));
}

}  // namespace gaslab::impl
