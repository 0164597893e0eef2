// Characters that input methods and word processors put in place of the ones that the language has.
#pragma once

#include <optional>
#include <string_view>

#include "core/message.h"

namespace gaslab::impl {

struct LookAlike {
  /// In bytes.
  std::size_t position = 0;
  std::string_view typed;
  /// Empty for an invisible one.
  std::string meant;

  bool isBlank() const { return meant.empty() || meant == " "; }
  bool isQuote() const { return meant == "'" || meant == "\""; }
  Message message() const;
};

std::optional<LookAlike> lookAlikeAt(std::string_view text, std::size_t position);
std::optional<LookAlike> firstLookAlike(std::string_view text, std::size_t from = 0);

/// Where a run of letters of any script, digits and `_` ends.
std::size_t endOfName(std::string_view text, std::size_t start);

}  // namespace gaslab::impl
