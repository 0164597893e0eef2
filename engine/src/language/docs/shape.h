// What may be written as a field's value, as a structure: for forms, the JSON Schema and whatever else walks a file.
#pragma once

#include <string_view>
#include <vector>

#include "model/registry.h"

namespace gaslab::impl {

struct Shape {
  enum class Kind : std::uint8_t {
    /// The engine does not look into it.
    Any,
    Flag,
    Text,
    Integer,
    Choice,
    Expression,
    Name,
    Lua,
    Record,
    Actions,
    /// Dotted names, in lists and maps to any depth.
    TagTree,
    List,
    Map,
    Either,
  };

  Kind kind = Kind::Any;
  /// For a Name, what it names: `tag`, `event`, `effect`, ... or nothing for one that is made up on the spot.
  std::string_view names;
  /// For a Record, its fields; for a Name, those of a definition written in its place; for a Map, those that may stand
  /// among its names.
  const Record* record = nullptr;
  /// A List's item; a Map's key and value; the alternatives of an Either.
  std::vector<Shape> parts;
  Expects expects = Expects::Any;
  std::span<const std::string_view> choices;
  /// An Integer's range, unless they are equal.
  int least = 0;
  int most = 0;
  /// An effect written in place lasts even without a `Duration`.
  bool holds = false;
  /// A Map may be a list of bare keys.
  bool valueOptional = false;
};

Shape shapeOf(const Field& field);

/// `damageType`, `effect`, ...
std::string_view wordForKind(DefKind kind);

/// An action's own fields, and then those of every action that it does not replace.
std::vector<const Field*> fieldsOfAction(const ActionSpec& action);

/// Every record that a file or an action can hold, the file's own first.
std::vector<const Record*> recordsIn(const Registry& registry);

}  // namespace gaslab::impl
