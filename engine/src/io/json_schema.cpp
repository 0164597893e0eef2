// A JSON Schema can tell a misspelt field or choice. Names, expressions and which fields go together are the loader's.
#include "core/text.h"
#include "gaslab/schema.h"
#include "host/extension_calls.h"
#include "io/json.h"
#include "language/docs/shape.h"
#include "model/defs/ability.h"
#include "model/defs/file_sections.h"
#include "model/defs/foundations.h"
#include "sim/standard_registry.h"

namespace gaslab::impl::json_schema {
namespace {

using Kind = Shape::Kind;
using Words = std::vector<std::string_view>;

Json anyOf(std::vector<Json> options) { return objectOf("anyOf", Json(std::move(options))); }
Json allOf(std::vector<Json> parts) { return objectOf("allOf", Json(std::move(parts))); }
Json ofType(std::string_view type) { return objectOf("type", type); }
Json listOf(const Json& item) { return objectOf("type", "array", "items", item); }

std::string idOf(std::string_view name) {
  std::string id(name);
  std::ranges::replace(id, ' ', '-');
  return id;
}

Json link(const std::string& id) { return objectOf("$ref", "#/definitions/" + id); }

/// Matches the words whatever their letter case, `_`, `-` or spaces.
std::string patternFor(const Words& words) {
  std::vector<std::string> patterns;
  for (const std::string_view word : words) {
    std::string& pattern = patterns.emplace_back();
    const std::string lower = lowerCase(word);
    for (std::size_t position = 0; position < lower.size();) {
      const char32_t point = readCodePoint(lower, position);
      if (point == '_') continue;
      if (point >= 'a' && point <= 'z')
        pattern += {'[', static_cast<char>(point), static_cast<char>(point - 'a' + 'A'), ']'};
      else
        appendCodePoint(pattern, point == kBadCodePoint ? 0xfffd : point);
      pattern += "[ _-]*";
    }
  }
  return "^[ _-]*(?:" + joined(patterns, "|") + ")$";
}

/// One value, or a list of them, which may hold lists in turn.
Json oneOrMany(const Json& item) { return anyOf({listOf(anyOf({item, ofType("array")})), item}); }

Json choiceOf(const Words& words) {
  return anyOf({objectOf("enum", words), objectOf("type", "string", "pattern", patternFor(words)), ofType("null")});
}

/// A key of a map whose keys are the language's own words.
struct Key {
  std::string_view name;
  Words aliases;
  std::string_view help;
  Json value;
};

/// Editors complete the keys as they are spelt here, and accept every spelling that the engine does.
Json mapOf(const std::string& id, const std::vector<Key>& keys, const Json& otherKeys) {
  Json spelt = Json::object();
  Json loose = objectOf("^<<$", Json::object());
  for (const auto& [name, aliases, help, value] : keys) {
    Words words{name};
    words.insert(words.end(), aliases.begin(), aliases.end());
    spelt[name] = objectOf("description", help, "allOf", Json::array({value}));
    loose[patternFor(words)] = link(id + "/properties/" + std::string(name));
  }
  return objectOf("type", Words{"object", "null"}, "properties", spelt, "patternProperties", loose,
                  "additionalProperties", otherKeys);
}

Json schemaOf(const Shape& shape);

std::vector<Key> keysOf(const std::vector<const Field*>& fields) {
  std::vector<Key> keys;
  keys.reserve(fields.size());
  for (const Field* field : fields)
    keys.push_back({field->name, field->aliases, field->help, schemaOf(shapeOf(*field))});
  return keys;
}

std::vector<const Field*> fieldsOf(const Record& record) {
  std::vector<const Field*> fields;
  fields.reserve(record.fields.size());
  for (const Field& field : record.fields) fields.push_back(&field);
  // An ability's fields at the top level make a skill file.
  for (const Field& field : recordOf<AbilityDef>().fields) {
    if (&record == &recordOf<FileSections>() && !record.find(field.name)) fields.push_back(&field);
  }
  return fields;
}

/// A map of its fields, or the one that may be given alone. A map is never that one, unless it is a magnitude.
Json recordAt(const std::string& id, const std::vector<const Field*>& fields) {
  const auto alone = std::ranges::find_if(fields, &Field::isBold);
  if (alone == fields.end()) return link(id);
  const Shape shape = shapeOf(**alone);
  const Json notMap = allOf({schemaOf(shape), objectOf("not", ofType("object"))});
  return shape.kind == Kind::Expression ? anyOf({link(id), notMap, link("Magnitude")}) : anyOf({link(id), notMap});
}

Json entriesOf(const Shape& shape) {
  const Json value = schemaOf(shape.parts[1]);
  if (shape.record) return link(idOf(shape.record->name));
  const Json map = objectOf("type", Words{"object", "null"}, "patternProperties", objectOf("^<<$", Json::object()),
                            "additionalProperties", value);
  if (shape.parts[1].kind != Kind::Expression && shape.parts[1].kind != Kind::Either) return oneOrMany(map);
  return oneOrMany(anyOf({map, ofType("string")}));
}

Json schemaOf(const Shape& shape) {
  switch (shape.kind) {
    case Kind::Any:
    case Kind::TagTree: return Json::object();
    case Kind::Flag: return link("flag");
    case Kind::Choice: return choiceOf({shape.choices.begin(), shape.choices.end()});
    case Kind::Expression:
      return link(shape.expects == Expects::Place || shape.expects == Expects::Aim ? "place" : "value");
    case Kind::Name: return shape.record ? anyOf({link("scalar"), link(idOf(shape.record->name))}) : link("scalar");
    case Kind::Record: return recordAt(idOf(shape.record->name), fieldsOf(*shape.record));
    case Kind::Actions: return link("actions");
    case Kind::List: return oneOrMany(schemaOf(shape.parts[0]));
    case Kind::Map: return entriesOf(shape);
    case Kind::Either: return anyOf({schemaOf(shape.parts[0]), schemaOf(shape.parts[1])});
    default: return link("scalar");
  }
}

/// Any other name may be one of the project's own actions, from another file.
void defineActions(const Registry& registry, Json& definitions) {
  std::vector<Key> keys;
  Words names;
  for (const ActionSpec& action : registry.actions()) {
    const std::string id = "action-" + std::string(action.name());
    const std::vector<const Field*> fields = fieldsOfAction(action);
    definitions[id] = mapOf(id, keysOf(fields), false);
    keys.push_back({action.name(), action.aliases, action.fields.help, recordAt(id, fields)});
    names.push_back(action.name());
  }
  definitions["action"] = mapOf("action", keys, Json::object());
  definitions["actions"] = oneOrMany(anyOf({link("action"), objectOf("type", "string", "examples", names)}));
}

std::string whole(const Registry& registry) {
  Json definitions = objectOf("scalar", objectOf("type", Words{"string", "number", "boolean", "null"}));
  definitions["flag"] = anyOf({ofType("boolean"), choiceOf({"true", "false"})});
  definitions["value"] = anyOf({link("scalar"), listOf(link("value")), link("Magnitude")});
  definitions["place"] = anyOf({link("scalar"), listOf(link("value")), link("place-of")});
  definitions["place-of"] = mapOf("place-of", {{"Target", {}, "Where this unit is.", link("place")}}, false);
  for (const Record* record : recordsIn(registry)) {
    const std::string id = idOf(record->name);
    const bool isSet = record == &recordOf<AttributeSetDef>();
    const Json others = isSet ? schemaOf({.kind = Kind::Record, .record = &recordOf<AttributeDef>()}) : Json(false);
    definitions[id] = mapOf(id, keysOf(fieldsOf(*record)), others);
  }
  defineActions(registry, definitions);
  return dump(objectOf("$schema", "http://json-schema.org/draft-07/schema#", "title",
                       "A GasLab file, version " + std::to_string(kFormatVersion), "allOf", Json::array({link("File")}),
                       "definitions", definitions)) +
         '\n';
}

}  // namespace
}  // namespace gaslab::impl::json_schema

std::string gaslab::jsonSchema() { return impl::json_schema::whole(impl::standardRegistry()); }

std::string gaslab::host::jsonSchemaWith(const Extensions& extensions) {
  return impl::json_schema::whole(*registryWith(extensions));
}
