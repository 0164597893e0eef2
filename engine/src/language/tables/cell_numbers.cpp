#include "language/tables/cell_numbers.h"

#include <array>
#include <utility>
#include <vector>

#include "core/text.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {

namespace {

/// No number is longer, however it is padded.
constexpr std::size_t kLongestNumber = 200;

/// A cell's text with look-alikes put right and currency signs blanked, and where each of its bytes was.
struct Plain {
  std::string text;
  std::vector<std::size_t> origins;
};

Plain plainOf(std::string_view text, Stretch content) {
  static constexpr std::u32string_view kCurrencies = U"$€£¥￥";
  Plain plain;
  for (std::size_t at = content.begin; at < content.end;) {
    const std::size_t start = at;
    const std::optional<LookAlike> alike = lookAlikeAt(text, at);
    if (contains(kCurrencies, readCodePoint(text, at)))
      plain.text += ' ';
    else
      plain.text += alike ? std::string_view(alike->meant) : text.substr(start, at - start);
    plain.origins.resize(plain.text.size(), start);
  }
  plain.origins.push_back(content.end);
  return plain;
}

std::size_t digitsAt(std::string_view text, std::size_t start) {
  return std::min(text.find_first_not_of("0123456789", start), text.size()) - start;
}

/// In the language's own spelling, if its thousands are grouped as they should be: in threes, or as `1,20,000`.
std::optional<std::string> respelt(std::string_view text, char mark) {
  const char otherMark = mark == '.' ? ',' : '.';
  std::size_t at = digitsAt(text, 0);
  std::string spelt(text.substr(0, at));
  const bool mayGroup = at >= 1 && at <= 3 && text[0] != '0';
  std::size_t group = 3;
  while (mayGroup && at < text.size() && contains(std::array{otherMark, ' ', '\''}, text[at])) {
    const std::size_t digits = digitsAt(text, at + 1);
    if (digits != 2 && digits != 3) break;
    group = digits;
    spelt += text.substr(at + 1, group);
    at += 1 + group;
  }
  if (group != 3 || contains(text.substr(at), otherMark)) return std::nullopt;
  for (const char c : text.substr(at)) spelt += c == mark ? '.' : c;
  return spelt;
}

std::optional<CellNumber> numberIn(const Plain& plain, char mark) {
  const std::string_view text = plain.text;
  const std::size_t sign = text.find_first_not_of(' ');
  if (sign == std::string_view::npos) return std::nullopt;
  const bool isSigned = text[sign] == '-' || text[sign] == '+';
  const std::size_t begin = text.find_first_not_of(' ', isSigned ? sign + 1 : sign);
  if (begin == std::string_view::npos) return std::nullopt;
  const std::size_t end = text.find_last_not_of(' ') + 1;
  const std::optional<std::string> spelt = respelt(text.substr(begin, end - begin), mark);
  const std::optional<Literal> literal = spelt ? readLiteral(*spelt) : std::nullopt;
  if (!spelt || !literal || literal->size != spelt->size()) return std::nullopt;
  return CellNumber{*literal,
                    {plain.origins[begin], plain.origins[end]},
                    text[sign] == '-' ? std::optional(plain.origins[sign]) : std::nullopt};
}

bool isBlankAt(std::string_view text, std::size_t position) {
  const std::optional<LookAlike> alike = lookAlikeAt(text, position);
  return alike ? alike->isBlank() : containsText(" \t\n", text.substr(position, 1));
}

}  // namespace

char NumberReadings::mark() const {
  if (withPoint.has_value() == withComma.has_value()) return 0;
  return withPoint ? '.' : ',';
}

NumberReadings readingsOf(std::string_view text) {
  const Stretch content = contentOf(text);
  if (content.end - content.begin > kLongestNumber) return {};
  const Plain plain = plainOf(text, content);
  return {numberIn(plain, '.'), numberIn(plain, ',')};
}

Stretch contentOf(std::string_view text) {
  Stretch content;
  bool mayLead = true;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    readCodePoint(text, at);
    if (isBlankAt(text, start)) continue;
    const bool isFirst = std::exchange(mayLead, false);
    if (isFirst && (text[start] == '=' || (text[start] == '\'' && !contains(text.substr(at), '\'')))) continue;
    content = {content.end == 0 ? start : content.begin, at};
  }
  return content;
}

}  // namespace gaslab::impl
