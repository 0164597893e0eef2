// Where a cursor is in YAML that may be half typed, which no parser would read.
#pragma once

#include <optional>
#include <string_view>

#include "gaslab/editor.h"

namespace gaslab::impl {

struct Spot {
  /// To the map whose key it is in, or else to the value that it is in.
  YamlPath path;
  /// A word that starts a line or an item may yet become either.
  bool mayBeKey = false;
  bool mayBeValue = false;
  bool hasColon = false;
  bool isInBrackets = false;
  /// Nothing but blanks stands before it on its line.
  bool startsLine = false;
  /// The text of the key or value, without quotes.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// The other keys of the map that it is, or would be, a key of.
  std::vector<std::string> siblings;
  /// It is in the braces of a description, and `begin` is where those open.
  bool isInsert = false;
};

/// Nothing in a comment.
std::optional<Spot> spotAt(std::string_view text, std::size_t offset);

}  // namespace gaslab::impl
