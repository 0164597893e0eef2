#include "terminal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace gaslab::cli {
namespace {

constexpr char32_t kMalformed = 0xffffffffU;

struct Range {
  char32_t first;
  char32_t last;
};

constexpr std::array<Range, 3> kCombining{{{0x300, 0x36f}, {0x200b, 0x200f}, {0xfe00, 0xfe0f}}};
/// East Asian scripts and emoji.
constexpr std::array<Range, 10> kWide{{{0x1100, 0x115f},
                                       {0x2e80, 0xa4cf},
                                       {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff},
                                       {0xfe30, 0xfe6f},
                                       {0xff00, 0xff60},
                                       {0xffe0, 0xffe6},
                                       {0x1f300, 0x1f64f},
                                       {0x1f680, 0x1faff},
                                       {0x20000, 0x3fffd}}};

bool isIn(std::span<const Range> ranges, char32_t point) {
  return std::ranges::any_of(ranges, [point](Range range) { return point >= range.first && point <= range.last; });
}

/// Takes a code point off the front, or one byte if that starts none.
char32_t takeCodePoint(std::string_view& text) {
  constexpr std::array<char32_t, 5> kLeastOfSize{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (size == 0) return lead;
  if (size == 1 || size > 4 || text.size() < size - 1) return kMalformed;
  char32_t point = lead & (0x7fU >> size);
  for (const char byte : text.substr(0, size - 1)) {
    if ((byte & 0xc0) != 0x80) return kMalformed;
    point = point << 6 | (byte & 0x3f);
  }
  text.remove_prefix(size - 1);
  return point < kLeastOfSize[size] ? kMalformed : point;
}

std::string fillerFor(std::string_view shown, int width) {
  std::string spaces(static_cast<std::size_t>(std::max(0, width - widthOf(shown))), ' ');
  return spaces;
}

}  // namespace

int widthOf(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (!isIn(kCombining, point)) width += isIn(kWide, point) ? 2 : 1;
  }
  return width;
}

std::vector<int> widthsOf(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], widthOf(printable(row[i])));
  }
  return widths;
}

std::string_view slice(std::string_view text, int first, int end) {
  for (int i = 0; i < first && !text.empty(); ++i) takeCodePoint(text);
  std::string_view rest = text;
  for (int i = first; i < end && !rest.empty(); ++i) takeCodePoint(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string padded(std::string_view text, int width) {
  const std::string shown = printable(text);
  return shown + fillerFor(shown, width);
}

std::string rightAligned(std::string_view text, int width) {
  const std::string shown = printable(text);
  return fillerFor(shown, width) + shown;
}

}  // namespace gaslab::cli
