// Slips of the keyboard that YAML reads as something else, or reports far from their cause.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/message.h"

namespace gaslab::impl {

/// A stretch of the text that was searched.
struct Slip {
  std::size_t begin = 0;
  std::size_t end = 0;
  Message message;
};

struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Where an unquoted value stands.
struct Standing {
  bool inBrackets = false;
  bool inList = false;
  bool asKey = false;
  /// Inside a description or the like.
  bool inProse = false;
};

/// Something that was meant to be a list's dash and a space.
std::optional<Slip> failedDash(std::string_view text, std::size_t start);
/// A name and a colon with a bracket, a quote or the like right after it, as in `Tags:[A]`.
std::optional<Slip> gluedValue(std::string_view text, std::size_t start);
/// The same, in what YAML has read as an unquoted value, unless that may be a name or a text.
std::optional<Slip> gluedValueIn(std::string_view text, Extent value, Standing standing);
std::optional<Slip> slipInPlainValue(std::string_view text, Extent value, Standing standing);
/// A quote that runs into lines which are not indented as its own, until some later quote closes it.
std::optional<Slip> runawayQuote(std::string_view text, Extent value);
/// As in `[0,5, 1,5]`.
std::optional<Slip> decimalCommaIn(std::string_view text, std::span<const Extent> items);
/// For a stretch that YAML could not read: the first slip on any of its lines.
std::optional<Slip> slipOnLines(std::string_view text, Extent stretch, bool inBrackets);

}  // namespace gaslab::impl
