#include "language/tables/cells.h"

#include "core/text.h"
#include "core/unicode.h"
#include "language/expr/look_alikes.h"
#include "language/expr/parser.h"

namespace gaslab::impl {

namespace {

using Kind = Syntax::Kind;

TableValue faulty(Source source, Message why) {
  return {.syntax = {.source = source}, .fault = std::move(why), .faultSource = source};
}

/// A note may run to pages.
std::string shortened(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t end = 0;
  while (end < std::min(text.size(), kLongest) && text[end] != '\n') readCodePoint(text, end);
  return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

TableValue numberValue(const CsvField& field, const CellNumber& number) {
  const Literal& literal = number.literal;
  const Source digits = field.sourceOf(number.digits);
  if (literal.overflows) return faulty(digits, say(Msg::NumberTooLarge, kLargest));
  Syntax syntax{literal.inTicks ? Kind::Ticks : Kind::Number, digits, "", literal.value};
  syntax.hasUnit = !isDigit(field.text[number.digits.end - 1]);
  syntax.isPercentage = literal.isPercentage;
  if (!number.minus) return {std::move(syntax)};
  return {{Kind::Call, field.sourceOf({*number.minus, number.digits.end}), "negate", {}, {syntax}}};
}

/// Such as `2024-01-05` or `10/20/2030`, which would pass for a difference or for levels.
bool isDate(std::string_view text) {
  std::string shape(text);
  std::ranges::replace_if(shape, isDigit, '0');
  std::ranges::replace_if(shape, [](char c) { return c == '/' || c == '.'; }, '-');
  const bool startsWithYear = shape.starts_with("0000-");
  if (!startsWithYear && !shape.ends_with("-0000")) return false;
  const std::string_view year = text.substr(startsWithYear ? 0 : text.size() - 4, 2);
  static constexpr std::array<std::string_view, 4> kDays{"0-0", "0-00", "00-0", "00-00"};
  return (year == "19" || year == "20") && contains(kDays, shape.substr(startsWithYear ? 5 : 0, shape.size() - 5));
}

/// `#REF!`, `#DIV/0!`, `#N/A`, their translations, and the `###` of a narrow column.
bool isSpreadsheetError(std::string_view text) {
  return text.starts_with('#') && std::ranges::none_of(text, isSmallLetter) &&
         (text.ends_with('!') || text.ends_with('?') || text.ends_with('#') || text.starts_with("#N"));
}

bool isAccountingNegative(std::string_view text) {
  return text.starts_with('(') && text.ends_with(')') && !containsText(text, "-") &&
         readingsOf(text.substr(1, text.size() - 2)).isNumber();
}

std::optional<Message> whyMisleading(std::string_view text) {
  if (isSpreadsheetError(text)) return say(Msg::CellIsError, shortened(text));
  if (isAccountingNegative(text)) return say(Msg::CellInBrackets, text.substr(1, text.size() - 2));
  return std::nullopt;
}

bool hasBareWord(const Syntax& syntax) {
  return (syntax.kind == Kind::Name && !isSameWord(syntax.text, "Infinite")) ||
         std::ranges::any_of(syntax.parts, hasBareWord);
}

/// Each `""` becomes a single quote and a space, so that what follows keeps its place.
Syntax parsedCell(const Registry& registry, const SourceText& file, const CsvField& field) {
  std::string text = file.text().substr(field.inside.begin(), field.inside.end() - field.inside.begin());
  bool opens = true;
  for (std::size_t at = 0; field.hasEscapes() && (at = text.find("\"\"", at)) != std::string::npos; opens = !opens)
    text.replace(at, 2, opens ? " '" : "' ");
  const auto [begin, end] = contentOf(text);
  const Source source(field.inside.file(), field.inside.begin() + begin, field.inside.begin() + end);
  return parseExpression(registry, {std::string_view(text).substr(begin, end - begin), source, source});
}

TableValue textValue(const CsvField& field, Msg whyNoNumber) {
  TableValue value = faulty(field.contentSource(), say(whyNoNumber, shortened(field.content())));
  value.syntax = {Kind::Text, value.faultSource, composed(std::string(field.content()))};
  value.isText = true;
  return value;
}

TableValue expressionValue(const Registry& registry, const SourceText& file, const CsvField& field) {
  const bool isFormula = trimmed(field.text).starts_with('=');
  const bool hasNames = containsText(field.text, "$");
  try {
    Syntax syntax = parsedCell(registry, file, field);
    if (hasNames || !hasBareWord(syntax)) return {std::move(syntax)};
  } catch (const Refusal& refusal) {
    const bool isArithmetic = isDigit(field.content().front()) && field.text.find_first_of("+*") != std::string::npos;
    if (hasNames || isArithmetic) return faulty(refusal.source, refusal.message);
  }
  return textValue(field, isFormula ? Msg::CellIsFormula : Msg::CellIsText);
}

}  // namespace

std::string tableNameFrom(std::string_view text) {
  std::string name;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = endOfName(text, at);
    std::string word(text[at] == '%' ? "Percent" : text.substr(at, end - at));
    if (!name.empty() && !word.empty() && isSmallLetter(word[0])) word[0] = static_cast<char>(word[0] - 'a' + 'A');
    name += word;
    if (end == at) readCodePoint(text, at);
    at = std::max(at, end);
  }
  return composed(name);
}

TableValue readCell(const Registry& registry, const SourceText& file, const Csv& csv, const CsvField& field) {
  const std::string_view text = field.content();
  const Source source = field.contentSource();
  if (text.empty()) return {.syntax = {.source = field.source}, .isEmpty = true};
  const NumberReadings readings = readingsOf(field.text);
  if (const std::optional<CellNumber> number = csv.numberOf(readings)) return numberValue(field, *number);
  if (readings.isAmbiguous()) return faulty(source, doubtAbout(field, Msg::CellAmbiguous).message);
  if (std::optional<Message> why = whyMisleading(text)) return faulty(source, std::move(*why));
  if (isDate(text)) return textValue(field, Msg::CellIsDate);
  if (const std::string lower = lowerCase(text); lower == "true" || lower == "false")
    return {{Kind::Truth, source, lower, lower == "true" ? kOne : kZero}};
  return expressionValue(registry, file, field);
}

Problem doubtAbout(const CsvField& field, Msg code) {
  const std::string text(field.content());
  const std::size_t mark = text.find_first_of(".,");
  const std::string whole = std::string(text).erase(mark, 1);
  const std::string fraction = std::string(text).insert(mark + 4, "0");
  const std::string meaning = std::string(text).replace(mark, 1, ".");
  const Source source = field.contentSource();
  const Number small = readingsOf(meaning).withPoint.value_or(CellNumber{}).value();
  return {code == Msg::CellAmbiguous ? Severity::Error : Severity::Warning,
          source,
          say(code, text, scaled(small, 1000, 1), small, whole, fraction),
          {{whole, {{source, whole}}}, {fraction, {{source, fraction}}}}};
}

}  // namespace gaslab::impl
