// Matches what is written in a map against the schema.
#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "language/problems.h"
#include "language/yaml/node.h"
#include "model/schema.h"

namespace gaslab::impl {

/// A field that was written. One that was given alone is its own key.
struct Given {
  const Field* field = nullptr;
  const Node* key = nullptr;
  const Node* value = nullptr;
};

struct Fields {
  /// What to point at for a field that is missing.
  Source source;
  std::vector<Given> items;
  /// It has a key that is no field, which may well be the one that seems to be missing.
  bool hasStrangers = false;

  const Given* find(const Field& field) const;
  const Given* find(std::string_view name) const;
  /// Null if it was not written.
  const Node* operator[](std::string_view name) const;
};

using Records = std::initializer_list<const Record*>;

/// Messages name the first record. Where two have a field of one name, the earlier gets it.
Fields matchFields(Problems& problems, Records records, const Node& node, Source place);
void addField(Problems& problems, Records records, const Pair& pair, Fields& fields);
/// Required fields, and those that may not stand together.
void checkFields(Problems& problems, const Record& record, const Fields& fields);
/// Both of the above.
Fields readFields(Problems& problems, const Record& record, const Node& node, Source place);

/// `{Curve: ...}` and its like are one value, though they are maps.
bool isMagnitude(const Node& node);
/// Whether something new can be called this. If not, that is reported.
bool checkNewName(Problems& problems, std::string_view name, Source source);

/// Each of these reports an error if the node is anything else. `what` is the field that it belongs to.
bool isText(Problems& problems, const Node& node, std::string_view what);
std::span<const Pair> pairsOf(Problems& problems, const Node* node, std::string_view what);
std::optional<std::size_t> choiceOf(Problems& problems, const Node& node, std::string_view what,
                                    std::span<const std::string_view> choices);
std::optional<bool> flagOf(Problems& problems, const Node& node, std::string_view what);

}  // namespace gaslab::impl
