#include "core/text.h"
#include "language/check/project_checks.h"
#include "language/measure_names.h"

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

bool hasAbility(const Loadout& loadout, std::uint32_t ability) {
  return std::ranges::any_of(loadout.abilities, [&](const auto& entry) { return entry.key.index == ability; });
}

/// Finds casts of abilities that a unit neither starts with nor could be granted.
class CastChecker {
 public:
  CastChecker(const Review& review, const std::set<std::uint32_t>& grantable)
      : review_(review), model_(review.model), reviser_(review.reviser), grantable_(grantable) {}

  void checkRotation(const About& unit, const Loadout& own, const Loadout* preset) const {
    for (const RotationDef& entry : (own.hasRotation || !preset ? own : *preset).rotation) {
      if (!entry.ability.given() || entry.when.mentions("hasAbility") || !lacks(entry.ability, own, preset)) continue;
      refuse(entry.ability, unit, [&] {
        const std::string guard = "$SELF.hasAbility(" + model_[entry.ability.id()].name + ')';
        const Entered written = reviser_.item(entry.source, recordOf<RotationDef>());
        const Pair* when = Reviser::fieldOf(written, "When");
        return reviser_.set(written, "When", flowOf(when ? guard + " and (" + when->value->text + ')' : guard));
      });
    }
  }

  void checkScenario(const ScenarioDef& scenario) const {
    // The id after each entry's last unit.
    std::vector<std::int64_t> ends;
    for (const auto& [name, unit, source] : scenario.units) {
      checkRotation(unit, unit, presetOf(unit));
      ends.push_back((ends.empty() ? 0 : ends.back()) + unit.count.value_or(1));
    }
    for (const CommandDef& command : scenario.script) {
      if (command.verb == Verb::Release) checkRelease(command.ability);
      if (command.verb != Verb::Cast || command.result == Result::FailOtherReason || !command.unit.isConstant())
        continue;
      const auto entry = std::ranges::upper_bound(ends, command.unit.constant.second) - ends.begin();
      const UnitDef& unit = scenario.units[static_cast<std::size_t>(entry)].value;
      if (!lacks(command.ability, unit, presetOf(unit))) continue;
      // One that expects anything else fails its scenario, which is loud enough.
      if (command.result)
        review_.problems.warn(command.ability.source, Msg::NeverHasAbility, unit.name,
                              model_[command.ability.id()].name);
      else
        refuse(command.ability, unit, [&] {
          return reviser_.set(reviser_.item(command.source, recordOf<CommandDef>()), "Result", "FailOtherReason");
        });
    }
  }

 private:
  void checkRelease(const Ref<AbilityDef>& ability) const {
    const AbilityDef& def = model_[ability.id()];
    if (!def.hearsRelease && !def.delegates) review_.problems.warn(ability.source, Msg::NeverHearsRelease, def.name);
  }

  const Loadout* presetOf(const UnitDef& unit) const {
    return unit.preset.given() ? &model_[unit.preset.id()] : nullptr;
  }

  bool lacks(const Ref<AbilityDef>& ability, const Loadout& own, const Loadout* preset) const {
    return !hasAbility(own, ability.index) && !(preset && hasAbility(*preset, ability.index)) &&
           !grantable_.contains(ability.index) && !grantable_.contains(kNoIndex);
  }

  template <class Keep>
  void refuse(const Ref<AbilityDef>& ability, const About& unit, Keep keep) const {
    const std::string& name = model_[ability.id()].name;
    review_.problems.slip(ability.source, say(Msg::NeverHasAbility, unit.name, name),
                          [&] { return Remedies{give(unit, name), keeping(keep())}; });
  }

  Remedy give(const About& unit, const std::string& ability) const {
    const Entered written = reviser_.entry(unit.source, recordOf<UnitDef>());
    const Pair* known = Reviser::fieldOf(written, "Abilities");
    // Its own list would take the place of the one that it inherits.
    if (!known && Reviser::fieldOf(written, "Extends")) return {};
    std::vector<std::string> all;
    for (const Node* item : known ? known->value->flattened() : std::vector<const Node*>())
      all.push_back(flowOf(*item));
    all.push_back(flowOf(ability));
    return reviser_.set(written, "Abilities", '[' + joined(all) + ']');
  }

  const Review& review_;
  const Model& model_;
  const Reviser& reviser_;
  const std::set<std::uint32_t>& grantable_;
};

/// A `Stat` that no ability has would do nothing.
void checkStats(const Review& review) {
  const Model& model = review.model;
  if (model.modifiedStats.empty()) return;
  std::set<std::string> entries(kAbilityFields.begin(), kAbilityFields.end());
  model.forEachId<ScopeDef>([&](ScopeId id) {
    for (const auto* table : {&model[id].data, &model[id].damage}) {
      for (const TableEntry& entry : model[id].ability ? std::span(*table) : std::span<const TableEntry>())
        entries.insert(entry.name);
    }
  });
  for (const Facts& file : review.facts) {
    for (const EffectId effect : file.effects) {
      for (const AbilityModifierDef& modifier : model[effect].abilityModifiers) {
        if (modifier.paidWith) continue;
        const std::string& stat = model[modifier.stat];
        if (modifier.field != AbilityField::None || entries.contains(stat) || review.problems.isFull()) continue;
        review.problems.error(modifier.source, Msg::UnknownStat, stat,
                              suggestion(stat, {entries.begin(), entries.end()}));
      }
    }
  }
}

/// In the `When` of an ability that is aimed at its owner, `$TARGET` is that owner.
void checkOwnDistances(const Review& review) {
  for (const Facts& file : review.facts) {
    for (const OwnDistance& each : file.distances) {
      if (review.model[each.ability].targeting != Targeting::Self) continue;
      review.problems.slip(each.distance, say(Msg::DistanceToItself, review.model[each.ability].name), [&] {
        return Remedies{each.instead.empty() ? Remedy{} : review.reviser.rewrite(each.comparison, each.instead),
                        keeping(review.reviser.rewrite(each.distance, "0"))};
      });
    }
  }
}

}  // namespace

void checkReferences(const Review& review) {
  const Model& model = review.model;
  Problems& problems = review.problems;
  std::set<std::uint32_t> grantable;
  std::set<PresetId> summoned;
  for (const Facts& file : review.facts) {
    for (const auto& [index, use, source] : file.references) {
      if (use == RefUse::Grants) grantable.insert(index);
      if (index == kNoIndex) continue;
      if (use == RefUse::Summons) summoned.insert({index});
      if (use == RefUse::Holds && model[EffectId{index}].isInstant())
        problems.error(source, Msg::InstantCannotLast, model[EffectId{index}].name);
    }
  }
  for (const About* ability : model.all(DefKind::Ability))
    checkPrice(model, static_cast<const AbilityDef&>(*ability), problems);
  for (const auto& common : model.everyUnit) {
    for (const auto& each : common->abilities) grantable.insert(each.key.index);
  }
  checkStats(review);
  checkOwnDistances(review);
  const CastChecker casts(review, grantable);
  for (const PresetId preset : summoned) casts.checkRotation(model[preset], model[preset], nullptr);
  for (const About* scenario : model.all(DefKind::Scenario))
    casts.checkScenario(static_cast<const ScenarioDef&>(*scenario));
}

void checkBalance(const Model& model, Problems& problems) {
  for (const About* def : model.all(DefKind::Scenario)) {
    const auto& scenario = static_cast<const ScenarioDef&>(*def);
    if (scenario.balance.empty()) continue;
    const MeasureNames names(model, scenario);
    for (const BalanceDef& test : scenario.balance) {
      if (problems.items.size() >= Problems::kMostErrors) return;
      // A warning, as the scenario still runs.
      if (!names.find(test.measure))
        problems.items.push_back({Severity::Warning, test.source, names.whyUnknown(test.measure)});
    }
  }
}

}  // namespace gaslab::impl
