// The parser says only where a node starts. These find where it ends.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/source.h"

namespace gaslab::impl {

/// A file that is being read. Without an index, it has no places.
struct YamlText {
  const SourceText& file;
  std::optional<std::size_t> index;

  Source between(std::size_t begin, std::size_t end) const { return index ? Source(*index, begin, end) : Source{}; }
  Source wordAt(std::size_t start) const;
};

/// Past any anchor or tag, and the blanks and comments after it.
std::size_t skipProperties(std::string_view file, std::size_t position);
/// Past the closing quote; npos if there is none.
std::size_t endOfQuoted(std::string_view file, std::size_t opening);
/// Past the last character of a plain or block scalar, whose folded text is `value`.
std::size_t endOfUnquoted(std::string_view file, std::size_t start, std::string_view value);
std::size_t endOfWord(std::string_view file, std::size_t start);
/// Past the bracket that closes a flow list or map, looking from the end of its last item.
std::size_t endOfFlow(std::string_view file, std::size_t position);

}  // namespace gaslab::impl
