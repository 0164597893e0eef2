#include "language/docs/field_advice.h"

#include <map>

#include "core/text.h"
#include "language/check/checks.h"

namespace gaslab::impl {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) { return contains(names, name); }

FieldAdvice adviceInEffect(std::string_view field) {
  const std::vector<FieldTest> lasts{{"Duration", {}, true}, {"DurationPolicy", {"Duration", "Infinite"}}};
  if (field == "OnStack") return {.when = {{"Stacking"}}};
  if (contains(lastingFields(), field)) return {.when = lasts};
  if (field == "OnExecute") return {.unless = lasts};
  return {};
}

FieldAdvice adviceInStacking(std::string_view field) {
  const FieldTest refreshes{"Type", {"Refresh"}};
  if (field == "LimitCount") return {.unless = {refreshes}};
  if (field == "MaxDuration") return {.when = {{"DurationRefreshPolicy", {"Extend"}}}};
  if (isAmong(field, {"OverflowEffects", "DenyOverflowApplication", "QueueOverflowApplication"}))
    return {.when = {{"LimitCount"}, {"CodeName"}, refreshes}};
  return {};
}

FieldAdvice conditionsOf(const Record* record, std::string_view field) {
  if (record == &recordOf<EffectDef>()) return adviceInEffect(field);
  if (record == &recordOf<StackingDef>()) return adviceInStacking(field);
  if (record == &recordOf<ProjectileDef>() && contains(kDirectionalFields, field))
    return {.when = {{"ProjectileType", {"DIRECTIONAL"}}}};
  if (record == &recordOf<AbilityDef>() && isAmong(field, {"Toggle", "Recastable"}))
    return {.unless = {{field == "Toggle" ? "Recastable" : "Toggle"}}};
  return {};
}

/// Only records with many fields need any.
bool isCommonField(const Record* record, std::string_view field) {
  static const std::map<const Record*, std::vector<std::string_view>> kCommon{
      {&recordOf<EffectDef>(), {"Duration", "Modifiers", "Period", "OnPeriod", "OnExecute", "Stacking", "GrantedTags"}},
      {&recordOf<StackingDef>(), {"LimitCount", "DurationRefreshPolicy", "ExpirationPolicy"}},
      {&recordOf<AbilityDef>(), {"Targeting", "Cost", "Cooldown", "Range", "MainActions", "Timeline"}},
      {&recordOf<PresetDef>(), {"Attributes", "Abilities", "Rotation", "Tags"}},
      {&recordOf<UnitDef>(), {"Abilities", "Attributes", "Position", "Preset"}},
      {&recordOf<CommandDef>(), {"At", "Unit", "Target", "Every"}},
      {&recordOf<ScenarioDef>(), {"Script", "Expect", "Duration"}},
      {&recordOf<ProjectileDef>(), {"ProjectileType", "OnProjectileHit"}},
      {&recordOf<AreaDef>(), {"Duration", "Effect", "OnEnter", "Period"}},
  };
  const auto found = kCommon.find(record);
  return found != kCommon.end() && contains(found->second, field);
}

}  // namespace

FieldAdvice adviceFor(const Record& record, const Field& field) {
  FieldAdvice advice = conditionsOf(&record, field.name);
  advice.isCommon = isCommonField(&record, field.name);
  return advice;
}

}  // namespace gaslab::impl
