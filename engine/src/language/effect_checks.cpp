#include "language/effect_checks.h"

#include "core/text.h"
#include "language/number_checks.h"

namespace gaslab::impl {

namespace {

constexpr std::array<std::string_view, 23> kLastingFields{"Shield",
                                                          "Period",
                                                          "GrantedTags",
                                                          "OngoingRequiredTags",
                                                          "OngoingBlockedTags",
                                                          "GrantsImmunityTo",
                                                          "Stacking",
                                                          "GrantedAbilities",
                                                          "CueOnAdd",
                                                          "CueOnRemove",
                                                          "CueOnActivate",
                                                          "CueOnDeactivate",
                                                          "CueDurational",
                                                          "OnAdd",
                                                          "OnStack",
                                                          "OnActivate",
                                                          "OnDeactivate",
                                                          "OnExpire",
                                                          "OnRemove",
                                                          "Triggers",
                                                          "PersistOnDeath",
                                                          "Aura",
                                                          "OnPeriod"};

/// Exported data often spells every field out, so one that is empty or false counts as left out.
const Given* spoken(const Fields& fields, std::string_view name) {
  const Given* given = fields.find(name);
  return given && !given->value->flattened().empty() && !isSameWord(given->value->text, "false") ? given : nullptr;
}

}  // namespace

std::span<const std::string_view> lastingFields() { return kLastingFields; }

void checkEffectFields(const Site& site, const Fields& fields, const EffectDef& def) {
  const auto refuse = [&](std::string_view name, Msg why) {
    if (const Given* given = spoken(fields, name)) site.error(given->key->source, why, name);
  };
  if (def.isInstant()) {
    if (fields.hasStrangers) return;
    for (const std::string_view name : kLastingFields) refuse(name, Msg::OnlyForLasting);
    return;
  }
  refuse("OnExecute", Msg::OnlyForInstant);
  if (!fields["Period"]) refuse("CueOnExecute", Msg::CueNeverExecutes);
  if (def.stacking.type == StackingType::None) refuse("OnStack", Msg::NeedsStacking);
  const bool hasModifiers =
      def.modifiers.size() + def.added.size() + def.bonuses.size() + def.multiplied.size() + def.overridden.size() > 0;
  if (const Given* onPeriod = spoken(fields, "OnPeriod"); onPeriod && hasModifiers && !fields["PeriodMode"]) {
    site.problems().warn(onPeriod->key->source, Msg::PeriodModeUnclear);
  }
}

void checkStackingFields(const Site& site, const Fields& fields, const StackingDef& stacking) {
  if (stacking.type == StackingType::None) return;
  const Given* limit = fields.find("LimitCount");
  if (limit && stacking.type == StackingType::Refresh)
    site.error(limit->key->source, Msg::FieldsConflict, "Type: Refresh", "LimitCount");
  const Given* ceiling = fields.find("MaxDuration");
  if (ceiling && stacking.durationRefresh != DurationRefresh::Extend) {
    site.error(ceiling->key->source, Msg::FieldNeeds, "MaxDuration", "DurationRefreshPolicy: Extend");
  }
  for (const std::string_view name : {"OverflowEffects", "DenyOverflowApplication"}) {
    const Given* given = spoken(fields, name);
    // With a code name, the limit that counts may be another effect's.
    if (given && !limit && !stacking.codeName && stacking.type != StackingType::Refresh)
      site.error(given->key->source, Msg::FieldNeeds, name, "LimitCount");
  }
  if (stacking.clearOnOverflow && !stacking.denyOverflow)
    site.problems().warn(fields.find("ClearStackOnOverflow")->key->source, Msg::ClearWithoutDeny);
}

void checkModifier(const Site& site, const ModifierDef& modifier, const EffectDef* effect) {
  const Model& model = site.model();
  Problems& problems = site.problems();
  const Expr& magnitude = modifier.magnitude;
  const bool isHeld = effect && effect->holdsModifiers();
  if (!isHeld) site.facts->references.push_back({modifier.attribute.index, RefUse::ChangesBase, modifier.source});
  if (!isHeld && modifier.group) problems.error(modifier.source, Msg::GroupNotHeld);
  if (isHeld && modifier.attribute == model.rules.health)
    problems.warn(modifier.source, Msg::HeldHealth, model[modifier.attribute].name);
  if (modifier.operation == Operation::Bonus)
    checkBonus(model, problems, magnitude);
  else if (modifier.operation != Operation::Multiply && modifier.operation != Operation::Divide)
    checkAmount(model, problems, modifier.attribute, magnitude);
  if (effect && effect->scaleWithStacks && modifier.operation != Operation::Override && magnitude.mentions("STACKS")) {
    problems.warn(magnitude.source, Msg::StacksCountedTwice);
  }
}

void checkEffectValues(const Site& site, const EffectDef& def) {
  const Model& model = site.model();
  for (const ModifierDef& modifier : def.modifiers) checkModifier(site, modifier, &def);
  checkChance(model, site.problems(), def.chance);
  checkAmount(model, site.problems(), model.rules.health, def.shield);
}

}  // namespace gaslab::impl
