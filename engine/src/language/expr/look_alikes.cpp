#include "language/expr/look_alikes.h"

#include <array>

#include "core/text.h"

namespace gaslab::impl {

namespace {

struct Likeness {
  std::u32string_view typed;
  std::string_view meant;
};

// The zero-width joiners are left out, as emoji and some scripts need them.
constexpr std::array<Likeness, 14> kLikenesses{{
    {U"\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000", " "},
    {U"\u00ad\u200b\u2060\ufeff", ""},
    {U"‘’", "'"},
    {U"“”„", "\""},
    {U"−–—", "-"},
    {U"×", "*"},
    {U"÷", "/"},
    {U"、", ","},
    {U"。", "."},
    {U"【", "["},
    {U"】", "]"},
    {U"≤", "<="},
    {U"≥", ">="},
    {U"≠", "!="},
}};

std::optional<std::string> meaningOf(char32_t point) {
  constexpr char32_t kFullWidthShift = U'！' - U'!';
  if (point >= U'！' && point <= U'～') return std::string(1, static_cast<char>(point - kFullWidthShift));
  for (const Likeness& each : kLikenesses) {
    if (contains(each.typed, point)) return std::string(each.meant);
  }
  return std::nullopt;
}

bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

}  // namespace

Message LookAlike::message() const {
  if (meant.empty()) return say(Msg::InvisibleCharacter);
  return isBlank() ? say(Msg::OddSpace) : say(Msg::LookAlike, typed, meant);
}

std::optional<LookAlike> lookAlikeAt(std::string_view text, std::size_t position) {
  if (position >= text.size() || isAscii(text[position]) || isContinuationByte(text[position])) return std::nullopt;
  std::size_t end = position;
  const std::optional<std::string> meant = meaningOf(readCodePoint(text, end));
  if (!meant) return std::nullopt;
  return LookAlike{position, text.substr(position, end - position), *meant};
}

std::optional<LookAlike> firstLookAlike(std::string_view text, std::size_t from) {
  for (; from < text.size(); ++from) {
    if (std::optional<LookAlike> found = lookAlikeAt(text, from)) return found;
  }
  return std::nullopt;
}

std::size_t endOfName(std::string_view text, std::size_t start) {
  for (; start < text.size(); ++start) {
    const char c = text[start];
    const bool isAsciiName = isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    if (isAscii(c) ? !isAsciiName : lookAlikeAt(text, start).has_value()) break;
  }
  return start;
}

}  // namespace gaslab::impl
