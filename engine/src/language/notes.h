// What the loader found each name to mean, noted where it resolves them. Only an editor's loads take notes.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "gaslab/editor.h"
#include "language/expr/linker.h"

namespace gaslab::impl {

inline NameKind nameKindOf(DefKind kind) { return static_cast<NameKind>(kind); }
static_assert(static_cast<std::size_t>(NameKind::Scenario) + 1 == kDefKinds);

struct Mention {
  NameKind kind = NameKind::Tag;
  /// What was written, of which the name may be only a part. A default is written nowhere.
  Source source;
  /// Its id; for a local name, that of its scope; for a tag's declaration, the length of what its parents supply.
  /// A built-in action has none.
  std::uint32_t index = kNoIndex;
  /// For a local name, and for a tag's declaration.
  std::string name;
  UseRole role = UseRole::Names;
};

struct NotedExpression {
  Syntax syntax;
  Expects expects = Expects::Any;
  Setting setting;
};

struct NotedScript {
  Source code;
  Setting setting;
};

/// A name that is looked up only while the project runs.
struct NotedKey {
  std::string_view field;
  std::string name;
  Source source;
};

/// A read of a table's cell, or with no row, of a column by level.
struct CellUse {
  /// Where the table is named, in whatever reads it. That is also so for the cells that this one reads in turn.
  Source source;
  /// Among the model's tables, and in that one.
  std::size_t table = 0;
  std::optional<std::size_t> row;
  std::size_t column = 0;
  /// If `Attributes` takes it, in which case it may be empty.
  AttributeId starts;
  /// What is written, up to the end of each name that is.
  Source ofTable, ofRow, ofColumn;
};

struct Notes {
  std::vector<Mention> mentions;
  std::vector<NotedExpression> expressions;
  std::vector<NotedScript> scripts;
  std::vector<NotedKey> keys;
  std::vector<CellUse> cells;
  /// The kinds of definition that some action names through an expression.
  std::bitset<kDefKinds> computed;
};

inline void note(Notes* notes, NameKind kind, Source source, std::uint32_t index, std::string_view name = {},
                 UseRole role = UseRole::Names) {
  if (notes) notes->mentions.push_back({kind, source, index, std::string(name), role});
}

}  // namespace gaslab::impl
