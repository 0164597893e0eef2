#include "language/link.h"

#include "language/unit_checks.h"

namespace gaslab::impl {

namespace {

void checkPrice(const Model& model, const AbilityDef& def, Problems& problems) {
  if (const EffectId cost = def.costEffect.id(); cost && !model[cost].isInstant())
    problems.error(def.costEffect.source, Msg::CostNotInstant);
  const EffectId cooldown = def.cooldownEffect.id();
  if (cooldown && (model[cooldown].isInstant() || model[cooldown].grantedTags.empty())) {
    problems.error(def.cooldownEffect.source, Msg::CooldownEffectUseless);
  }
}

/// Warns of casts of abilities that a unit neither starts with nor could be granted.
class CastChecker {
 public:
  CastChecker(const Model& model, const std::set<std::uint32_t>& grantable, Problems& problems)
      : model_(model), grantable_(grantable), problems_(problems) {}

  void checkRotation(const About& unit, const Loadout& own, const Loadout* preset) const {
    for (const RotationDef& entry : (own.hasRotation || !preset ? own : *preset).rotation)
      check(entry.ability, unit.name, own, preset);
  }

  void checkScenario(const ScenarioDef& scenario) const {
    // The id after each entry's last unit.
    std::vector<std::int64_t> ends;
    for (const auto& [name, unit, source] : scenario.units) {
      checkRotation(unit, unit, presetOf(unit));
      ends.push_back((ends.empty() ? 0 : ends.back()) + unit.count.value_or(1));
    }
    for (const CommandDef& command : scenario.script) {
      if (command.verb != Verb::Cast || command.result == Result::FailOtherReason || !command.unit.isConstant())
        continue;
      const auto entry = std::ranges::upper_bound(ends, command.unit.constant.second) - ends.begin();
      const UnitDef& unit = scenario.units[static_cast<std::size_t>(entry)].value;
      check(command.ability, unit.name, unit, presetOf(unit));
    }
  }

 private:
  const Loadout* presetOf(const UnitDef& unit) const {
    return unit.preset.given() ? &model_[unit.preset.id()] : nullptr;
  }

  void check(const Ref<AbilityDef>& ability, const std::string& unit, const Loadout& own, const Loadout* preset) const {
    const auto has = [&](const Loadout& loadout) {
      return std::ranges::any_of(loadout.abilities,
                                 [&](const auto& entry) { return entry.key.index == ability.index; });
    };
    if (has(own) || (preset && has(*preset)) || grantable_.contains(ability.index) || grantable_.contains(kNoIndex))
      return;
    problems_.warn(ability.source, Msg::NeverHasAbility, unit, model_[ability.id()].name);
  }

  const Model& model_;
  const std::set<std::uint32_t>& grantable_;
  Problems& problems_;
};

}  // namespace

void checkReferences(const Model& model, std::span<const Facts> facts, Problems& problems) {
  std::set<std::uint32_t> grantable;
  std::set<PresetId> summoned;
  for (const Facts& file : facts) {
    for (const auto& [index, use, source] : file.references) {
      if (use == RefUse::Grants) grantable.insert(index);
      if (index == kNoIndex) continue;
      if (use == RefUse::Summons) summoned.insert({index});
      if (use == RefUse::Holds && model[EffectId{index}].isInstant())
        problems.error(source, Msg::InstantCannotLast, model[EffectId{index}].name);
    }
  }
  for (const auto& ability : model.all(DefKind::Ability))
    checkPrice(model, static_cast<const AbilityDef&>(*ability), problems);
  checkUnits(model, facts, problems);
  const CastChecker casts(model, grantable, problems);
  for (const PresetId preset : summoned) casts.checkRotation(model[preset], model[preset], nullptr);
  for (const auto& scenario : model.all(DefKind::Scenario))
    casts.checkScenario(static_cast<const ScenarioDef&>(*scenario));
}

}  // namespace gaslab::impl
