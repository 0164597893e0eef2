#include "language/unit_checks.h"

#include "core/text.h"
#include "language/number_checks.h"

namespace gaslab::impl {

namespace {

/// A preset's values are checked anew for each unit, which must not hold up a load.
constexpr std::size_t kMostStartsChecked = 50'000;

/// What a unit's attributes start from: its own values, else its preset's, else their definitions'.
class Starts {
 public:
  Starts(const Model& model, PresetId preset, const AttributeAmounts& own)
      : model_(model), layers_{&own, preset ? &model[preset].attributes : &own} {}

  void check(Problems& problems, std::size_t& checked) const {
    for (const AttributeAmounts* layer : layers_) {
      for (const auto& [attribute, value, source] : *layer) {
        if (++checked > kMostStartsChecked) return;
        if (&startOf(attribute) != &value) continue;
        checkAmount(model_, problems, attribute, value);
        if (value.isConstant()) checkBounds(problems, model_[attribute], value.constant.number(), source);
      }
    }
  }

 private:
  const Expr& startOf(AttributeId attribute) const {
    for (const AttributeAmounts* layer : layers_) {
      for (const auto& entry : *layer) {
        if (entry.key == attribute) return entry.value;
      }
    }
    return model_[attribute].formula.given() ? model_[attribute].formula : model_[attribute].base;
  }

  void checkBounds(Problems& problems, const AttributeDef& def, Number start, Source source) const {
    for (const Expr* bound : {&def.min, &def.max}) {
      const bool isMax = bound == &def.max;
      const bool isAttribute = bound->code.size() == 1 && bound->code[0].code == OpCode::OwnAttribute;
      const AttributeId other{isAttribute ? bound->code[0].index : kNoIndex};
      const Expr& known = other ? startOf(other) : *bound;
      if (!known.given() || !known.isConstant()) continue;
      const Number limit = known.constant.number();
      if (isMax ? start <= limit : start >= limit) continue;
      const std::string own = "AttributeSets." + model_[def.set].name + '.' + def.bareName + (isMax ? ".Max" : ".Min");
      problems.warn(source, Msg::StartOutOfBounds, def.name, limit, other ? model_[other].name : own);
    }
  }

  const Model& model_;
  std::array<const AttributeAmounts*, 2> layers_;
};

/// A summon is called after its preset: `wolf#1`.
void checkUnitName(const Model& model, const std::set<PresetId>& summoned, const UnitDef& unit, Problems& problems) {
  const std::string name = unit.count ? unit.name + '1' : unit.name;
  const std::size_t mark = name.find_last_not_of("0123456789");
  if (mark == std::string::npos || name[mark] != '#' || mark + 1 == name.size()) return;
  const PresetId preset{model.find(DefKind::Preset, name.substr(0, mark)).index};
  if (preset && (summoned.contains(preset) || summoned.contains({})))
    problems.warn(unit.source, Msg::NamedLikeSummon, model[preset].name);
}

}  // namespace

void checkUnits(const Model& model, std::span<const Facts> facts, Problems& problems) {
  std::set<PresetId> summoned;
  std::size_t checked = 0;
  for (const Facts& file : facts) {
    for (const auto& [preset, attributes] : file.summons) {
      summoned.insert(preset);
      if (preset) Starts(model, preset, *attributes).check(problems, checked);
    }
  }
  for (const auto& scenario : model.all(DefKind::Scenario)) {
    for (const auto& [name, unit, source] : static_cast<const ScenarioDef&>(*scenario).units) {
      Starts(model, unit.preset.id(), unit.attributes).check(problems, checked);
      checkUnitName(model, summoned, unit, problems);
    }
  }
}

}  // namespace gaslab::impl
