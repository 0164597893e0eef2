// A JSON Schema can tell a misspelt field or choice. Names, expressions and which fields go together are the loader's.
#include "io/json_schema.h"
#include "core/text.h"
#include "gaslab/schema.h"
#include "io/json_writer.h"
#include "language/docs/shape.h"
#include "model/defs/ability.h"
#include "model/defs/file_sections.h"
#include "sim/standard_registry.h"

namespace gaslab::impl {
namespace json_schema {
namespace {

using Kind = Shape::Kind;
using Json = std::string;
using Words = std::vector<std::string_view>;

constexpr std::string_view kScalar = R"({"type":["string","number","boolean","null"]})";
constexpr std::string_view kNull = R"({"type":"null"})";

Json member(std::string_view key, std::string_view value) { return jsonOf(key) + ':' + Json(value); }
Json object(const std::vector<Json>& members) { return '{' + joined(members, ",") + '}'; }
Json array(const std::vector<Json>& items) { return '[' + joined(items, ",") + ']'; }
Json anyOf(const std::vector<Json>& options) { return object({member("anyOf", array(options))}); }

std::string idOf(std::string_view name) {
  std::string id(name);
  std::ranges::replace(id, ' ', '-');
  return id;
}

Json link(const std::string& id) { return object({member("$ref", jsonOf("#/definitions/" + id))}); }

/// Matches the words whatever their letter case, `_`, `-` or spaces.
Json patternFor(const Words& words) {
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
Json oneOrMany(const Json& item) {
  const Json items = anyOf({item, R"({"type":"array"})"});
  return anyOf({object({R"("type":"array")", member("items", items)}), item});
}

Json choiceOf(const Words& words) {
  std::vector<Json> listed;
  for (const std::string_view word : words) listed.push_back(jsonOf(word));
  return anyOf({object({member("enum", array(listed))}),
                object({R"("type":"string")", member("pattern", jsonOf(patternFor(words)))}), Json(kNull)});
}

/// A key of a map whose keys are the language's own words.
struct Key {
  std::string_view name;
  Words aliases;
  std::string_view help;
  Json value;
};

/// Editors complete the keys as they are spelt here, and accept every spelling that the engine does.
Json mapOf(const std::string& id, const std::vector<Key>& keys, std::string_view otherKeys) {
  std::vector<Json> spelt;
  std::vector<Json> loose{member("^<<$", "{}")};
  for (const auto& [name, aliases, help, value] : keys) {
    Words words{name};
    words.insert(words.end(), aliases.begin(), aliases.end());
    spelt.push_back(member(name, object({member("description", jsonOf(help)), member("allOf", array({value}))})));
    loose.push_back(member(patternFor(words), link(id + "/properties/" + std::string(name))));
  }
  return object({R"("type":["object","null"])", member("properties", object(spelt)),
                 member("patternProperties", object(loose)), member("additionalProperties", otherKeys)});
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
  const Json notMap = object({member("allOf", array({schemaOf(shape), R"({"not":{"type":"object"}})"}))});
  return shape.kind == Kind::Expression ? anyOf({link(id), notMap, link("Magnitude")}) : anyOf({link(id), notMap});
}

Json entriesOf(const Shape& shape) {
  const Json value = schemaOf(shape.parts[1]);
  if (shape.record) return link(idOf(shape.record->name));
  const Json map = object(
      {R"("type":["object","null"])", R"("patternProperties":{"^<<$":{}})", member("additionalProperties", value)});
  if (shape.parts[1].kind != Kind::Expression) return oneOrMany(map);
  return oneOrMany(anyOf({map, R"({"type":"string"})"}));
}

Json schemaOf(const Shape& shape) {
  switch (shape.kind) {
    case Kind::Any:
    case Kind::TagTree: return "{}";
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
void defineActions(const Registry& registry, std::vector<Json>& definitions) {
  std::vector<Key> keys;
  std::vector<Json> names;
  for (const ActionSpec& action : registry.actions()) {
    const std::string id = "action-" + std::string(action.name());
    const std::vector<const Field*> fields = fieldsOfAction(action);
    definitions.push_back(member(id, mapOf(id, keysOf(fields), "false")));
    keys.push_back({action.name(), action.aliases, action.fields.help, recordAt(id, fields)});
    names.push_back(jsonOf(action.name()));
  }
  const Json bare = object({R"("type":"string")", member("examples", array(names))});
  definitions.push_back(member("action", mapOf("action", keys, "{}")));
  definitions.push_back(member("actions", oneOrMany(anyOf({link("action"), bare}))));
}

Json listOf(const Json& item) { return object({R"("type":"array")", member("items", item)}); }

Json whole(const Registry& registry) {
  std::vector<Json> definitions{
      member("scalar", kScalar),
      member("flag", anyOf({R"({"type":"boolean"})", choiceOf({"true", "false"})})),
      member("value", anyOf({link("scalar"), listOf(link("value")), link("Magnitude")})),
      member("place", anyOf({link("scalar"), listOf(link("value")), link("place-of")})),
      member("place-of", mapOf("place-of", {{"Target", {}, "Where this unit is.", link("place")}}, "false")),
  };
  for (const Record* record : recordsIn(registry)) {
    const std::string id = idOf(record->name);
    const bool isSet = record == &recordOf<AttributeSetDef>();
    const Json others = isSet ? schemaOf({.kind = Kind::Record, .record = &recordOf<AttributeDef>()}) : "false";
    definitions.push_back(member(id, mapOf(id, keysOf(fieldsOf(*record)), others)));
  }
  defineActions(registry, definitions);
  return "{\n" + member("$schema", jsonOf("http://json-schema.org/draft-07/schema#")) + ",\n" +
         member("title", jsonOf("A GasLab file, version " + std::to_string(kFormatVersion))) + ",\n" +
         member("allOf", array({link("File")})) + ",\n\"definitions\":{\n" + joined(definitions, ",\n") + "\n}}\n";
}

}  // namespace
}  // namespace json_schema

std::string jsonSchemaOf(const Registry& registry) { return json_schema::whole(registry); }

}  // namespace gaslab::impl

std::string gaslab::jsonSchema() { return impl::jsonSchemaOf(impl::standardRegistry()); }
