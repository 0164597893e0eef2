#include <array>

#include "core/text.h"
#include "gaslab/schema.h"
#include "io/json_writer.h"
#include "language/docs/field_advice.h"
#include "language/docs/reference_parts.h"
#include "language/docs/shape.h"
#include "model/defs/foundations.h"
#include "sim/standard_registry.h"

namespace gaslab::impl {
namespace {

template <class Enum, std::size_t Count>
std::string_view wordAt(const std::array<std::string_view, Count>& words, Enum index) {
  return words.at(static_cast<std::size_t>(index));
}

class LanguageSchemaWriter {
 public:
  std::string write(const Registry& registry) {
    json_.open('{');
    json_.fields("format", 1);
    each("records", recordsIn(registry), [&](const Record* record) {
      std::vector<const Field*> fields;
      fields.reserve(record->fields.size());
      for (const Field& field : record->fields) fields.push_back(&field);
      writeRecord(*record, fields);
    });
    each("actions", registry.actions(), [&](const ActionSpec& action) { writeAction(action); });
    json_.key("projectAction");
    json_.open('{');
    writeAction(registry.projectAction);
    json_.close('}');
    std::vector<const FunctionSpec*> builtins;
    std::vector<const FunctionSpec*> functions;
    for (const FunctionSpec& function : registry.functions()) {
      if (function.kind == FunctionKind::Operator) continue;
      (function.kind == FunctionKind::Builtin ? builtins : functions).push_back(&function);
    }
    each("functions", functions, [&](const FunctionSpec* function) { writeFunction(*function); });
    each("builtins", builtins, [&](const FunctionSpec* builtin) { writeBuiltin(*builtin); });
    each("tags", kKnownTags, [&](const KnownTag& tag) { json_.fields("name", tag.name, "raisedOn", tag.raisedOn); });
    json_.close('}');
    return std::move(json_.text);
  }

 private:
  /// A list of objects, whose fields `writeItem` writes.
  template <class Items, class WriteItem>
  void each(std::string_view key, const Items& items, WriteItem writeItem) {
    json_.key(key);
    json_.open('[');
    for (const auto& item : items) {
      json_.open('{');
      writeItem(item);
      json_.close('}');
    }
    json_.close(']');
  }

  void writeBuiltin(const FunctionSpec& builtin) {
    constexpr std::array<std::string_view, 8> kTypes{"any",   "number", "condition", "text",
                                                     "point", "units",  "team",      "event"};
    json_.fields("name", builtin.name, "type", wordAt(kTypes, builtin.result), "help", builtin.help);
  }

  void writeFunction(const FunctionSpec& function) {
    constexpr std::array<std::string_view, 7> kOwners{"", "", "", "unit", "group", "event", "point"};
    json_.fields("signature", writtenForm(function), "memberOf", wordAt(kOwners, function.kind), "help", function.help);
  }

  void writeAction(const ActionSpec& action) {
    constexpr std::array<std::string_view, 3> kRoles{"plain", "opensLoop", "closesLoop"};
    writeRecord(action.fields, fieldsOfAction(action));
    json_.fields("aliases", action.aliases, "category", action.category, "role", wordAt(kRoles, action.role));
  }

  void writeRecord(const Record& record, const std::vector<const Field*>& fields) {
    constexpr std::array<std::string_view, 3> kKinds{"atMostOne", "exactlyOne", "needs"};
    json_.fields("name", record.name, "help", record.help);
    each("fields", fields, [&](const Field* field) { writeField(record, *field); });
    each("constraints", record.constraints, [&](const Constraint& constraint) {
      json_.fields("kind", wordAt(kKinds, constraint.kind), "fields", constraint.fields);
    });
  }

  void writeField(const Record& record, const Field& field) {
    const FieldAdvice advice = adviceFor(record, field);
    const auto writeTest = [&](const FieldTest& test) {
      json_.fields("field", test.field, "among", test.among, "orHeld", test.orHeld);
    };
    json_.fields("name", field.name, "aliases", field.aliases, "help", field.help, "default", field.fallback);
    json_.fields("required", field.isRequired, "alone", field.isBold, "common", advice.isCommon);
    each("when", advice.when, writeTest);
    each("unless", advice.unless, writeTest);
    json_.key("shape");
    json_.open('{');
    writeShape(shapeOf(field));
    json_.close('}');
  }

  void writeShape(const Shape& shape) {
    constexpr std::array<std::string_view, 14> kKinds{"any",        "flag", "text", "integer", "choice",
                                                      "expression", "name", "lua",  "record",  "actions",
                                                      "tagTree",    "list", "map",  "either"};
    constexpr std::array<std::string_view, 10> kExpected{"number", "span", "condition",   "name", "place",
                                                         "units",  "aim",  "unitsOrFlag", "team", "any"};
    json_.fields("kind", wordAt(kKinds, shape.kind));
    if (shape.kind == Shape::Kind::Expression) json_.fields("expects", wordAt(kExpected, shape.expects));
    if (shape.kind == Shape::Kind::Name) json_.fields("names", shape.names, "holds", shape.holds);
    if (shape.kind == Shape::Kind::Map) json_.fields("valueOptional", shape.valueOptional);
    if (shape.record) json_.fields("record", shape.record->name);
    if (shape.least != shape.most) json_.fields("least", shape.least, "most", shape.most);
    if (!shape.choices.empty()) json_.fields("choices", std::vector(shape.choices.begin(), shape.choices.end()));
    if (!shape.parts.empty()) each("parts", shape.parts, [&](const Shape& part) { writeShape(part); });
  }

  JsonWriter json_;
};

}  // namespace
}  // namespace gaslab::impl

std::string gaslab::languageSchema() { return impl::LanguageSchemaWriter().write(impl::standardRegistry()); }
