// Small helpers for UTF-8 text and for names.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace gaslab::impl {

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
inline bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }
inline bool isSmallLetter(char c) { return c >= 'a' && c <= 'z'; }
inline bool isContinuationByte(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }
inline bool containsText(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The controls past ASCII's first, and the marks that reorder or break a line.
inline bool isInvisible(char32_t point) {
  return (point >= 0x7f && point < 0xa0) || (point >= 0x2028 && point <= 0x202e) ||
         (point >= 0x2066 && point <= 0x2069);
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// Reads one code point and moves `position` past it. A malformed sequence gives kBadCodePoint.
char32_t readCodePoint(std::string_view text, std::size_t& position);
inline constexpr char32_t kBadCodePoint = 0xffffffffU;
void appendCodePoint(std::string& text, char32_t point);
int countCodePoints(std::string_view text);

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Whether two of the language's own words match, whatever their letter case, `_`, `-` or spaces.
bool isSameWord(std::string_view a, std::string_view b);

/// Whether one slip of a finger makes one word of the other: a letter more, fewer or wrong, or two swapped. Words that
/// differ in a digit or in their last letter alone are more likely two of a series.
bool isTypoOf(std::string_view a, std::string_view b);

/// Comparing names is quadratic, and nobody misspells a longer one.
inline constexpr std::size_t kLongestName = 128;

/// The candidate that a misspelt name most likely meant, or nothing.
std::string closestName(std::string_view name, const std::vector<std::string>& candidates);

}  // namespace gaslab::impl
