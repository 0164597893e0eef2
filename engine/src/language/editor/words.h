// Finding things in the text as it is written.
#pragma once

#include "gaslab/editor.h"
#include "language/editor/analysis.h"
#include "language/parsed_file.h"

namespace gaslab::impl {

// The language's own words inside an expression.

struct OwnWord {
  Source token;
  WordKind kind = WordKind::Function;
  /// Null for `and`, `or` and their like.
  const FunctionSpec* function = nullptr;
};

/// Every expression that is written in a file, a calculation's formula included.
std::vector<NotedExpression> expressionsIn(const Analysis& analysis, std::size_t file);
/// A name that hides a built-in is listed too, so ask the index first.
void findOwnWords(const Model& model, const Syntax& syntax, std::vector<OwnWord>& found);
/// As it is written: `clamp(x, low, high)`.
std::string usageOf(const FunctionSpec& function);

// Between places in a file and paths through its YAML.

/// To the entry or the item that starts at an offset, where it is written rather than where an alias repeats it.
/// A key's lone value counts as its item 0.
YamlPath pathTo(const ParsedFile& file, std::size_t offset);
/// The last key or item along a path that the file has; nowhere if it has not even the first.
Source deepestAlong(const ParsedFile& file, const YamlPath& path);

}  // namespace gaslab::impl
