#include "language/docs/shape.h"

#include <array>
#include <map>

#include "core/text.h"
#include "language/expr/value_syntax.h"
#include "model/defs/file_sections.h"
#include "model/model.h"

namespace gaslab::impl {
namespace shapes {
namespace {

using Kind = Shape::Kind;

Shape name(std::string_view of = "") { return {.kind = Kind::Name, .names = of}; }
Shape expression(Expects expects) { return {.kind = Kind::Expression, .expects = expects}; }
Shape choice(std::span<const std::string_view> words) { return {.kind = Kind::Choice, .choices = words}; }
Shape list(Shape item) { return {.kind = Kind::List, .parts = {std::move(item)}}; }
Shape map(Shape key, Shape value) { return {.kind = Kind::Map, .parts = {std::move(key), std::move(value)}}; }
Shape either(Shape usual, Shape other) { return {.kind = Kind::Either, .parts = {std::move(usual), std::move(other)}}; }

template <class Owner>
Shape record() {
  return {.kind = Kind::Record, .record = &recordOf<Owner>()};
}

template <class Owner>
Shape section() {
  return map(name(), record<Owner>());
}

Shape effect(bool holds = false) {
  return {.kind = Kind::Name, .names = "effect", .record = &recordOf<EffectDef>(), .holds = holds};
}

Shape attributeSet() {
  Shape set = section<AttributeDef>();
  set.record = &recordOf<AttributeSetDef>();
  return set;
}

/// A special field says in words what it takes.
Shape ofForm(std::string_view form) {
  static const Shape kNumber = expression(Expects::Number);
  static const std::map<std::string_view, Shape> kForms{
      {"text", {Kind::Text}},
      {"whole number", {Kind::Integer}},
      {"actions", {Kind::Actions}},
      {"number", kNumber},
      {"expression", kNumber},
      {"value", expression(Expects::Any)},
      {"name", name()},
      {"effect", name("effect")},
      {"ability", name("ability")},
      {"preset", name("preset")},
      {"attribute", name("attribute")},
      {"tags and tag queries", list({.kind = Kind::Name, .names = "tag", .record = &recordOf<TagQueryForm>()})},
      {"`true` or `false`", {Kind::Flag}},
      {"`Source` or `Target`", choice(kParties)},
      {"`Track` or `SnapShot`", choice(kCaptures)},
      {"rules", record<Rules>()},
      {"libraries", list(choice(kLibraries))},
      {"every unit", record<EveryUnitDef>()},
      {"scalable float", record<ScalableFloatForm>()},
      {"attribute-based magnitude", record<AttributeBasedForm>()},
      {"number or effect", either(expression(Expects::Span), effect())},
      {"list of dotted names, or a nested map", {Kind::TagTree}},
      {"map of attributes to numbers, or an effect", either(map(name("attribute"), kNumber), effect())},
      {"map of levels to numbers", map({Kind::Integer}, kNumber)},
      {"map of names to values", map(name(), expression(Expects::Any))},
      {"map of names to defaults or parameters", map(name(), either(expression(Expects::Any), record<ParameterDef>()))},
      {"list of names, or map of names to parameters", either(list({Kind::Text}), section<ParameterDef>())},
      {"map of names to CSV files", map(name(), name("table"))},
      {"map of names to actions", map(name(), {Kind::Actions})},
      {"map of names to attribute sets", map(name(), attributeSet())},
      {"map of names to abilities", section<AbilityDef>()},
      {"map of names to areas", section<AreaDef>()},
      {"map of names to calculations", section<CalculationDef>()},
      {"map of names to cues", section<CueDef>()},
      {"map of names to damage table entries", section<DamageRow>()},
      {"map of names to damage types", section<DamageTypeDef>()},
      {"map of names to effects", section<EffectDef>()},
      {"map of names to presets", section<PresetDef>()},
      {"map of names to project actions", section<ActionDef>()},
      {"map of names to projectiles", section<ProjectileDef>()},
      {"map of names to scenarios", section<ScenarioDef>()},
  };
  const auto found = kForms.find(form);
  return found == kForms.end() ? Shape{} : found->second;
}

Shape ofOneValue(const Field& field) {
  switch (field.type) {
    case FieldType::Flag: return {Kind::Flag};
    case FieldType::Text: return {Kind::Text};
    case FieldType::Integer: return {.kind = Kind::Integer, .least = field.least, .most = field.most};
    case FieldType::Choice: return choice(field.choices);
    case FieldType::Expression: return expression(field.expects);
    case FieldType::Tag: return name(field.tagUse == TagUse::Listens ? "event" : "tag");
    case FieldType::TagQuery: return either(ofForm("tags and tag queries"), record<TagQueryForm>());
    case FieldType::Attribute: return name("attribute");
    case FieldType::AttributeSet: return name("attributeSet");
    case FieldType::UnitVariable: return name("unitVariable");
    case FieldType::Variable: return name("variable");
    case FieldType::JumpTarget: return name("label");
    case FieldType::DamageEntry: return name("damageEntry");
    case FieldType::ScriptFile: return name("script");
    case FieldType::InlineScript: return {Kind::Lua};
    case FieldType::Record: return {.kind = Kind::Record, .record = &field.record()};
    case FieldType::Routine:
    case FieldType::Block:
    case FieldType::LoopBlock: return {Kind::Actions};
    case FieldType::Reference:
      return field.kind == DefKind::Effect ? effect(field.refUse == RefUse::Holds) : name(wordForKind(field.kind));
    case FieldType::Special: return ofForm(field.form);
    case FieldType::Key: return name(field.name == "Stat" ? "stat" : "");
    default: return name();
  }
}

void gather(const Shape& shape, std::vector<const Record*>& records) {
  for (const Shape& part : shape.parts) gather(part, records);
  if (!shape.record || contains(records, shape.record)) return;
  records.push_back(shape.record);
  for (const Field& field : shape.record->fields) gather(shapeOf(field), records);
}

}  // namespace
}  // namespace shapes

Shape shapeOf(const Field& field) {
  if (field.type != FieldType::Entry)
    return field.isList ? shapes::list(shapes::ofOneValue(field)) : shapes::ofOneValue(field);
  Shape entries = shapes::map(shapeOf(*field.key), shapeOf(*field.value));
  entries.valueOptional = !field.value->isRequired;
  return entries;
}

std::string_view wordForKind(DefKind kind) {
  constexpr std::array<std::string_view, kDefKinds> kWords{"damageType", "calculation", "action",     "cue",
                                                           "effect",     "ability",     "projectile", "area",
                                                           "branch",     "preset",      "scenario"};
  return kWords.at(static_cast<std::size_t>(kind));
}

std::vector<const Field*> fieldsOfAction(const ActionSpec& action) {
  std::vector<const Field*> fields;
  fields.reserve(action.fields.fields.size() + action.common.fields.size());
  for (const Field& field : action.fields.fields) fields.push_back(&field);
  // `Target` is declared last, and matters most.
  const std::size_t own = fields.size();
  for (const Field& field : action.common.fields) {
    const std::size_t place = field.name == "Target" ? own : fields.size();
    if (!action.fields.find(field.name)) fields.insert(fields.begin() + static_cast<std::ptrdiff_t>(place), &field);
  }
  return fields;
}

std::vector<const Record*> recordsIn(const Registry& registry) {
  std::vector<const Record*> records;
  shapes::gather(shapes::record<FileSections>(), records);
  shapes::gather(shapes::record<MagnitudeForms>(), records);
  for (const ActionSpec& action : registry.actions()) {
    for (const Field* field : fieldsOfAction(action)) shapes::gather(shapeOf(*field), records);
  }
  return records;
}

}  // namespace gaslab::impl
