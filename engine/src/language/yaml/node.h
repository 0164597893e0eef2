// YAML as a tree. An alias is the very node that it names, and `<<` has been merged.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "core/source.h"

namespace gaslab::impl {

struct Node;

struct Pair {
  const Node* key = nullptr;
  const Node* value = nullptr;
  /// It came through `<<`, so another spelling of its key may replace it.
  bool isMerged = false;

  const std::string& name() const;
  Source source() const;
};

struct Node {
  enum class Kind : std::uint8_t { Null, Scalar, List, Map };
  Kind kind = Kind::Null;
  /// A scalar whose lines are the file's: one in a `|` block.
  bool isLiteralBlock = false;
  Source source;
  std::string text;
  /// Where `text` stands in the file, if it does so just as it is, or with only its line breaks folded.
  Source verbatim;
  std::vector<const Node*> items;
  std::vector<Pair> pairs;
  /// How many nodes and levels it has once its aliases are written out.
  std::uint64_t weight = 1;
  int height = 1;
  /// The file's text at `verbatim`.
  std::string_view unfolded;

  bool isNull() const { return kind == Kind::Null; }
  bool isScalar() const { return kind == Kind::Scalar; }
  bool isList() const { return kind == Kind::List; }
  bool isMap() const { return kind == Kind::Map; }

  /// A list's items, with lists inside it opened up; or a lone value as a list of one.
  std::vector<const Node*> flattened() const {
    std::vector<const Node*> all;
    flattenInto(all);
    return all;
  }

 private:
  void flattenInto(std::vector<const Node*>& all) const {
    if (!isList() && !isNull()) all.push_back(this);
    for (const Node* item : items) item->flattenInto(all);
  }
};

inline const std::string& Pair::name() const { return key->text; }
inline Source Pair::source() const { return key->source.through(value->source); }

/// A file's documents.
struct Tree {
  std::deque<Node> nodes;
  std::vector<const Node*> roots;
};

}  // namespace gaslab::impl
