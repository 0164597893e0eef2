#include <array>

#include "core/text.h"
#include "gaslab/schema.h"
#include "io/json.h"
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

template <class Items, class Describe>
Json arrayOf(const Items& items, Describe describe) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

Json describeShape(const Shape& shape) {
  constexpr std::array<std::string_view, 14> kKinds{"any",        "flag", "text", "integer", "choice",
                                                    "expression", "name", "lua",  "record",  "actions",
                                                    "tagTree",    "list", "map",  "either"};
  constexpr std::array<std::string_view, 12> kExpected{"number", "span",  "condition", "name",        "place", "units",
                                                       "aim",    "units", "any",       "unitsOrFlag", "team",  "any"};
  Json json = objectOf("kind", wordAt(kKinds, shape.kind));
  if (shape.kind == Shape::Kind::Expression) appendAll(json, "expects", wordAt(kExpected, shape.expects));
  if (shape.kind == Shape::Kind::Name) appendAll(json, "names", shape.names, "holds", shape.holds);
  if (shape.kind == Shape::Kind::Map) appendAll(json, "valueOptional", shape.valueOptional);
  if (shape.record) appendAll(json, "record", shape.record->name);
  if (shape.least != shape.most) appendAll(json, "least", shape.least, "most", shape.most);
  if (!shape.choices.empty()) appendAll(json, "choices", shape.choices);
  if (!shape.parts.empty()) append(json, "parts", arrayOf(shape.parts, describeShape));
  return json;
}

Json describeField(const Record& record, const Field& field) {
  const FieldAdvice advice = adviceFor(record, field);
  const auto describeTest = [](const FieldTest& test) {
    return objectOf("field", test.field, "among", test.among, "orHeld", test.orHeld);
  };
  return objectOf("name", field.name, "aliases", field.aliases, "help", field.help, "default", field.fallback,
                  "required", field.isRequired, "alone", field.isBold, "common", advice.isCommon, "when",
                  arrayOf(advice.when, describeTest), "unless", arrayOf(advice.unless, describeTest), "shape",
                  describeShape(shapeOf(field)));
}

Json describeRecord(const Record& record, const Json& fields) {
  const auto describeConstraint = [](const Constraint& each) {
    constexpr std::array<std::string_view, 3> kKinds{"atMostOne", "exactlyOne", "needs"};
    return objectOf("kind", wordAt(kKinds, each.kind), "fields", each.fields);
  };
  return objectOf("name", record.name, "help", record.help, "fields", fields, "constraints",
                  arrayOf(record.constraints, describeConstraint));
}

Json describeAction(const ActionSpec& action) {
  constexpr std::array<std::string_view, 3> kRoles{"plain", "opensLoop", "closesLoop"};
  Json json = describeRecord(action.fields, arrayOf(fieldsOfAction(action), [&](const Field* field) {
                               return describeField(action.fields, *field);
                             }));
  appendAll(json, "aliases", action.aliases, "category", action.category, "role", wordAt(kRoles, action.role));
  return json;
}

Json describeLanguage(const Registry& registry) {
  constexpr std::array<std::string_view, 11> kOwners{"",      "",     "",      "unit", "group", "event",
                                                     "point", "list", "thing", "spec", "name"};
  static_assert(kOwners.size() == static_cast<std::size_t>(FunctionKind::TextMember) + 1);
  Json builtins = Json::array();
  Json functions = Json::array();
  for (const FunctionSpec& each : registry.functions()) {
    if (each.kind == FunctionKind::Builtin)
      builtins.push_back(objectOf("name", each.name, "type", namesOf(each.result).word, "help", each.help));
    else if (each.kind != FunctionKind::Operator)
      functions.push_back(
          objectOf("signature", writtenForm(each), "memberOf", wordAt(kOwners, each.kind), "help", each.help));
  }
  const Json records = arrayOf(recordsIn(registry), [](const Record* record) {
    return describeRecord(*record,
                          arrayOf(record->fields, [&](const Field& field) { return describeField(*record, field); }));
  });
  const Json tags =
      arrayOf(kKnownTags, [](const KnownTag& tag) { return objectOf("name", tag.name, "raisedOn", tag.raisedOn); });
  return objectOf("format", 1, "records", records, "actions", arrayOf(registry.actions(), describeAction),
                  "projectAction", describeAction(registry.projectAction), "functions", functions, "builtins", builtins,
                  "tags", tags);
}

}  // namespace
}  // namespace gaslab::impl

std::string gaslab::languageSchema() { return impl::dump(impl::describeLanguage(impl::standardRegistry())); }
