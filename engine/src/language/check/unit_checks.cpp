// What units start with, and whose side they are on.
#include "core/text.h"
#include "language/check/project_checks.h"

namespace gaslab::impl {
namespace {

/// A preset's values are checked anew for each unit, which must not hold up a load.
constexpr std::size_t kMostStartsChecked = 50'000;

/// What a unit's attributes start from: its own values, else its preset's, else their definitions'.
class Starts {
 public:
  Starts(const Review& review, PresetId preset, const AttributeAmounts& own, bool ownWears)
      : review_(review),
        layers_{&own, preset ? &review.model[preset].attributes : &kNone},
        wears_(ownWears || (preset && wearsAnything(review.model, review.model[preset]))) {}

  static bool wearsAnything(const Model& model, const Loadout& loadout) {
    return !loadout.effects.empty() || !loadout.items.empty() ||
           std::ranges::any_of(loadout.abilities, [&](const auto& each) {
             return model[each.key.id()].passive || model[each.key.id()].whileOwned.given();
           });
  }

  void check(std::size_t& checked) const {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      for (const auto& [attribute, value, source] : *layers_[layer]) {
        if (++checked > kMostStartsChecked) return;
        if (startOf(attribute).first != &value || !value.isConstant() || value.isBracketed) continue;
        const AttributeDef& def = review_.model[attribute];
        for (const Expr* bound : {&def.min, &def.max}) checkBound(def, *bound, value, layer);
      }
    }
  }

 private:
  static inline const AttributeAmounts kNone;

  /// With its layer; past the last, it is the definition's.
  std::pair<const Expr*, std::size_t> startOf(AttributeId attribute) const {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      for (const auto& entry : *layers_[layer]) {
        if (entry.key == attribute) return {&entry.value, layer};
      }
    }
    return {&review_.model[attribute].base, layers_.size()};
  }

  void checkBound(const AttributeDef& def, const Expr& bound, const Expr& start, std::size_t layer) const {
    const AttributeId other = bound.attribute();
    const auto [limit, limitLayer] = other ? startOf(other) : std::pair(&bound, layers_.size());
    const bool isMax = &bound == &def.max;
    // A maximum that the unit leaves to its set rises to fit, and one that it lowers is meant to cut.
    if (other && (wears_ || limitLayer < layer || (isMax && limitLayer == layers_.size()))) return;
    if (!limit->given() || !limit->isConstant()) return;
    const Number value = start.constant.number();
    const Number most = limit->constant.number();
    if (isMax ? value <= most : value >= most) return;
    const Model& model = review_.model;
    const std::string cure =
        other ? model[other].name
              : "AttributeSets." + model[def.set].name + '.' + def.bareName + (isMax ? ".Max" : ".Min");
    review_.problems.slip(start.source, say(Msg::StartOutOfBounds, def.name, most, cure), [&, written = limit->source] {
      const Reviser& reviser = review_.reviser;
      return Remedies{
          other ? reviser.rewrite(written, value.toString()) : reviser.rewrite(start.source, most.toString()),
          keeping(reviser.bracket(start.source))};
    });
  }

  const Review& review_;
  std::array<const AttributeAmounts*, 2> layers_;
  /// Effects or passives, which may make room.
  bool wears_;
};

/// The first unit is `Blue` without saying so, and a unit on `Ally` or `Bleu` is meant to be with it.
void checkTeams(const Review& review, const ScenarioDef& scenario) {
  static constexpr std::array<std::string_view, 7> kFriends{"ally",    "$ally",    "allies", "friend",
                                                            "friends", "friendly", "player"};
  const Model& model = review.model;
  const UnitDef& first = scenario.units.front().value;
  if (first.team || first.count || (first.preset.given() && model[first.preset.id()].team)) return;
  for (const auto& [name, unit, source] : scenario.units) {
    const std::string team = unit.team ? lowerCase(model[unit.team]) : "blue";
    if (team == "blue" || (!contains(kFriends, team) && !isTypoOf(team, "blue"))) continue;
    review.problems.slip(source, say(Msg::TeamNearlyBlue, model[unit.team], first.name, name), [&, place = source] {
      const Reviser& reviser = review.reviser;
      const auto join = [&](Source who) {
        return reviser.set(reviser.entry(who, recordOf<UnitDef>()), "Team", "Blue");
      };
      return Remedies{join(place), keeping(join(first.source))};
    });
  }
}

}  // namespace

void checkUnits(const Review& review) {
  std::size_t checked = 0;
  for (const Facts& file : review.facts) {
    for (const auto& [preset, attributes] : file.summons) {
      if (preset) Starts(review, preset, *attributes, false).check(checked);
    }
  }
  for (const About* each : review.model.all(DefKind::Scenario)) {
    const auto& scenario = static_cast<const ScenarioDef&>(*each);
    for (const auto& [name, unit, source] : scenario.units)
      Starts(review, unit.preset.id(), unit.attributes, Starts::wearsAnything(review.model, unit)).check(checked);
    checkTeams(review, scenario);
  }
}

}  // namespace gaslab::impl
