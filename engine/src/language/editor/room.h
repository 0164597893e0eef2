// What the schema has room for at the end of a path.
#pragma once

#include "gaslab/editor.h"
#include "language/docs/shape.h"
#include "model/model.h"

namespace gaslab::impl {

/// A Shape with its alternatives and lists opened up, as most places take several forms.
struct Room {
  /// Those whose fields may be keys here. Where two have a field of one name, the earlier gets it.
  std::vector<const Record*> records;
  /// A map whose keys are names.
  std::optional<Shape> entries;
  /// What a lone value here may be.
  std::vector<Shape> words;
  bool takesActions = false;
  /// The project's own action whose parameters are the keys here.
  const ActionDef* call = nullptr;
  /// A list is expected, and the path is not inside it yet.
  bool wantsList = false;
};

Room roomFor(const Shape& shape);
Room roomFor(const ActionSpec& action);
Room roomAt(const Model& model, const YamlPath& path);
/// Null if no record has it.
const Field* fieldIn(const Room& room, std::string_view key);
/// What the keys of a map define, for the sections and an ability's own definitions.
std::optional<NameKind> definedBy(const Shape& entries);
/// What a field takes, in a few words.
std::string takenBy(const Field& field);

}  // namespace gaslab::impl
