#include "inputs.h"

namespace gaslab::c {
namespace {

std::optional<Number> ifGiven(bool has, gaslab_Number number) {
  return has || number != 0 ? std::optional(Number{number}) : std::nullopt;
}

host::Value valueFrom(const gaslab_Value& value) {
  switch (value.kind) {
    case GASLAB_VALUE_NUMBER: return Number{value.number};
    case GASLAB_VALUE_FLAG: return value.flag;
    case GASLAB_VALUE_TEXT: return std::string(textFrom(value.text, "a value's text"));
    case GASLAB_VALUE_POINT: return from(value.point);
    case GASLAB_VALUE_UNITS: return unitsFrom(value.units, value.unitCount);
    case GASLAB_VALUE_EFFECT: return host::EffectId{value.effect.value};
    default: throw UsageError("A value that is passed in must be a number, a flag, a text, a point or units.");
  }
}

host::Values valuesFrom(const gaslab_Value* values, std::size_t count) {
  host::Values named;
  for (const gaslab_Value& value : arrayFrom(values, count, "the values"))
    named.push_back({std::string(textFrom(value.name, "a value's name")), valueFrom(value)});
  return named;
}

}  // namespace

std::string_view textFrom(const char* text, const char* what) { return &needed(text, what); }

std::string optionalText(const char* text) { return text ? text : ""; }

host::Point from(gaslab_Point point) { return {{point.x}, {point.y}}; }

std::optional<host::Point> from(const gaslab_Point* point) {
  return point ? std::optional(from(*point)) : std::nullopt;
}

std::optional<Number> from(const gaslab_Number* number) { return number ? ifGiven(true, *number) : std::nullopt; }

host::CastDef from(const gaslab_CastDef* def) {
  if (!def) return {};
  const bool hasPoint = def->hasPoint || from(def->point) != host::Point{};
  return {.target = {def->target.value},
          .point = from(hasPoint ? &def->point : nullptr),
          .arguments = valuesFrom(def->arguments, def->argumentCount)};
}

host::EffectDef from(const gaslab_EffectDef* def) {
  if (!def) return {};
  return {.effect = {def->effect.value},
          .source = {def->source.value},
          .level = ifGiven(def->hasLevel, def->level),
          .duration = ifGiven(def->hasDuration, def->duration),
          .stacks = def->stacks == 0 ? 1 : def->stacks,
          .setByCaller = valuesFrom(def->setByCaller, def->setByCallerCount)};
}

host::UnitDef from(const gaslab_UnitDef* def) {
  if (!def) return {};
  host::UnitDef unit{.preset = {def->preset.value},
                     .team = optionalText(def->team),
                     .level = ifGiven(def->hasLevel, def->level),
                     .position = from(def->position),
                     .facing = {def->facing},
                     .radius = ifGiven(def->hasRadius, def->radius)};
  if (def->attributeSets) unit.attributeSets.emplace();
  for (const gaslab_AttributeSetId set : arrayFrom(def->attributeSets, def->attributeSetCount, "the attribute sets"))
    unit.attributeSets->push_back({set.value});
  for (const auto& [attribute, value] : arrayFrom(def->attributes, def->attributeCount, "the attributes"))
    unit.attributes.push_back({{attribute.value}, {value}});
  return unit;
}

host::WorldDef from(const gaslab_WorldDef* def) {
  if (!def) return {};
  return {.seed = def->hasSeed || def->seed != 0 ? std::optional(def->seed) : std::nullopt,
          .scenario = optionalText(def->scenario),
          .keepsLog = def->keepsLog};
}

std::vector<host::UnitId> unitsFrom(const gaslab_UnitId* units, std::size_t count) {
  std::vector<host::UnitId> ids;
  for (const gaslab_UnitId unit : arrayFrom(units, count, "the units")) ids.push_back({unit.value});
  return ids;
}

}  // namespace gaslab::c
