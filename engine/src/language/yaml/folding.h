#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <string_view>

namespace gaslab::impl {

/// A scalar as it is written, without its quotes or its block's header, if that reads as the same expression as its
/// value does: it has no escape, and no line break inside an expression's own quotes.
inline std::optional<std::string_view> unfoldedIn(std::string_view written, std::string_view value) {
  if (written.starts_with('|') || written.starts_with('>'))
    written.remove_prefix(std::min(written.find('\n'), written.size()));
  else if (written.starts_with('"') || written.starts_with('\''))
    written = written.substr(1, written.size() - 2);
  if (written == value) return written;
  char quote = 0;
  for (const char c : written) {
    if (quote != 0 && c == '\n') return std::nullopt;
    if (c == quote)
      quote = 0;
    else if (quote == 0 && (c == '"' || c == '\''))
      quote = c;
  }
  const auto inked = std::views::filter([](char c) { return c != ' ' && c != '\n' && c != '\t'; });
  return std::ranges::equal(written | inked, value | inked) ? std::optional(written) : std::nullopt;
}

}  // namespace gaslab::impl
