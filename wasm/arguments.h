// Reads what JavaScript passes. Anything of the wrong type or out of range throws UsageError.
#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <string>
#include <vector>

#include "gaslab/gaslab.h"

namespace gaslab::bindings {

using emscripten::val;

inline bool isGiven(const val& value) { return !value.isUndefined() && !value.isNull(); }

/// Here and below, `what` names the argument in the error.
[[noreturn]] void refuse(const std::string& what, const std::string& wanted);
bool flagFrom(const val& value, const std::string& what);
std::string textFrom(const val& value, const std::string& what);
std::int32_t indexFrom(const val& value, const std::string& what);
std::uint64_t idFrom(const val& value, const std::string& what);
/// Any number: it is rounded down, and kept within what a tick can be.
Tick tickFrom(const val& value);
std::vector<std::uint8_t> bytesFrom(const val& value, const std::string& what);
std::vector<val> itemsOf(const val& list, const std::string& what);
/// One of its fields.
Number numberIn(const val& object, const std::string& name);

template <HasWords Choice>
Choice choiceFrom(const val& value, const std::string& what, const std::string& wanted) {
  const auto words = wordsOf(Choice{});
  const auto found = std::ranges::find(words, textFrom(value, what));
  if (found == words.end()) refuse(what, wanted);
  return static_cast<Choice>(found - words.begin());
}

SourceFile fileFrom(const val& file);
std::vector<SourceFile> filesFrom(const val& list);
FileChanges changesFrom(const val& object);
RunOptions optionsFrom(const val& object);
EventFilter filterFrom(const val& object);

}  // namespace gaslab::bindings
