#include "core/text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace gaslab::impl {
namespace {

char lowerLetter(char c) { return isCapital(c) ? static_cast<char>(c - 'A' + 'a') : c; }
bool isWordGap(char c) { return c == '_' || c == '-' || c == ' '; }

std::u32string comparable(std::string_view text) {
  const std::string lower = lowerCase(text);
  std::u32string points;
  for (std::size_t position = 0; position < lower.size();) points += readCodePoint(lower, position);
  return points;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(const std::u32string& a, const std::u32string& b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

char32_t readCodePoint(std::string_view text, std::size_t& position) {
  static constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text[position++]);
  if (lead < 0x80) return lead;
  if (lead < 0xc0 || lead > 0xf4) return kBadCodePoint;
  const int following = 1 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  char32_t point = lead & (0x3fU >> following);
  for (int i = 0; i < following; ++i) {
    if (position >= text.size() || !isContinuationByte(text[position])) return kBadCodePoint;
    point = point << 6 | (static_cast<unsigned char>(text[position++]) & 0x3fU);
  }
  const bool surrogate = point >= 0xd800 && point < 0xe000;
  return point < kLeast[following] || point > 0x10ffff || surrogate ? kBadCodePoint : point;
}

void appendCodePoint(std::string& text, char32_t point) {
  static constexpr std::array<char32_t, 4> kLead{0, 0xc0, 0xe0, 0xf0};
  const int following = (point >= 0x80 ? 1 : 0) + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  text += static_cast<char>(kLead[following] | point >> (6 * following));
  for (int i = following - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> (6 * i) & 0x3f));
}

int countCodePoints(std::string_view text) {
  return static_cast<int>(std::ranges::count_if(text, [](char c) { return !isContinuationByte(c); }));
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lowerLetter(c);
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank = " \t\n";
  const std::size_t first = text.find_first_not_of(kBlank);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) text.append(i == 0 ? "" : separator).append(parts[i]);
  return text;
}

bool isSameWord(std::string_view a, std::string_view b) {
  for (std::size_t i = 0, j = 0;; ++i, ++j) {
    while (i < a.size() && isWordGap(a[i])) ++i;
    while (j < b.size() && isWordGap(b[j])) ++j;
    if (i == a.size() || j == b.size()) return i == a.size() && j == b.size();
    if (lowerLetter(a[i]) != lowerLetter(b[j])) return false;
  }
}

bool isTypoOf(std::string_view a, std::string_view b) {
  for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1)) a.remove_prefix(1);
  const bool isLast = a.size() <= 1 && b.size() <= 1;
  for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1)) a.remove_suffix(1);
  if (!std::ranges::all_of(a, isSmallLetter) || !std::ranges::all_of(b, isSmallLetter)) return false;
  if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
  return a.size() + b.size() == 1 || (a.size() == 1 && b.size() == 1 && !isLast);
}

std::string closestName(std::string_view name, const std::vector<std::string>& candidates) {
  if (name.size() > kLongestName) return "";
  const std::u32string wanted = comparable(name);
  std::size_t fewest = std::max<std::size_t>(1, wanted.size() / 3) + 1;
  std::string best;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > kLongestName) continue;
    const std::size_t edits = editDistance(wanted, comparable(candidate));
    if (edits >= wanted.size() || edits > fewest || (edits == fewest && candidate >= best)) continue;
    fewest = edits;
    best = candidate;
  }
  return best;
}

}  // namespace gaslab::impl
