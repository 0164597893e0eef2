#include "language/editor/room.h"

#include "core/text.h"
#include "language/declarations.h"
#include "language/docs/reference_parts.h"
#include "language/notes.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

void addRecord(Room& room, const Record& record) {
  if (!contains(room.records, &record)) room.records.push_back(&record);
  if (const Field* bold = record.boldField())
    std::ranges::move(roomFor(shapeOf(*bold)).words, std::back_inserter(room.words));
}

void widen(Room& room, const Shape& shape) {
  using Kind = Shape::Kind;
  switch (shape.kind) {
    case Kind::List: room.wantsList = true; [[fallthrough]];
    case Kind::Either:
      for (const Shape& part : shape.parts) widen(room, part);
      return;
    case Kind::Record: return addRecord(room, *shape.record);
    case Kind::Actions: room.takesActions = room.wantsList = true; return;
    case Kind::Map:
      room.entries = shape;
      if (shape.valueOptional) widen(room, {.kind = Kind::List, .parts = {shape.parts[0]}});
      break;
    default: room.words.push_back(shape);
  }
  if (shape.record) room.records.push_back(shape.record);
  if (shape.kind == Kind::Expression && (shape.expects <= Expects::Span || shape.expects == Expects::Any))
    room.records.push_back(&recordOf<MagnitudeForms>());
}

Room roomUnder(const Model& model, const Room& room, const std::string& key) {
  for (std::size_t i = 0; room.call && i < room.call->parameters.size(); ++i) {
    if (room.call->parameters[i] == key) return roomFor(shapeOf(room.call->fieldFor(i)));
  }
  if (const Field* field = fieldIn(room, key)) return roomFor(shapeOf(*field));
  if (room.entries) return roomFor(room.entries->parts[1]);
  if (!room.takesActions) return {};
  if (const ActionSpec* action = model.builtInAction(key)) return roomFor(*action);
  const Id<ActionDef> own{model.find(DefKind::Action, key).index};
  if (!own) return {};
  const ActionDef& def = model[own];
  const Shape first = def.parameters.empty() ? Shape{.kind = Shape::Kind::Expression} : shapeOf(def.fieldFor(0));
  return {.records = {&model.registry->projectAction.common}, .words = {first}, .call = &def};
}

}  // namespace

Room roomFor(const Shape& shape) {
  Room room;
  widen(room, shape);
  return room;
}

Room roomFor(const ActionSpec& action) {
  Room room;
  addRecord(room, action.fields);
  addRecord(room, action.common);
  return room;
}

Room roomAt(const Model& model, const YamlPath& path) {
  Room room{{&recordOf<FileSections>(), &recordOf<AbilityDef>()}};
  for (const auto& step : path) {
    if (const std::string* key = std::get_if<std::string>(&step))
      room = roomUnder(model, room, *key);
    else
      room.wantsList = false;
  }
  return room;
}

const Field* fieldIn(const Room& room, std::string_view key) {
  for (const Record* record : room.records) {
    if (const Field* field = record->find(key)) return field;
  }
  return nullptr;
}

std::optional<NameKind> definedBy(const Shape& entries) {
  for (std::size_t i = 0; i < kDefKinds; ++i) {
    const auto kind = static_cast<DefKind>(i);
    if (kind != DefKind::Branch && entries.parts[1].record == &recordFor(kind)) return nameKindOf(kind);
  }
  return std::nullopt;
}

std::string takenBy(const Field& field) {
  const std::string taken = FieldTables({}).typeOf(field);
  // A link keeps only its text.
  const std::size_t target = taken.find("](");
  return target == std::string::npos ? taken : taken.substr(0, target).erase(taken.find('['), 1);
}

}  // namespace gaslab::impl
