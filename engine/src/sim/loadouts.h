#pragma once

#include "sim/attributes/attributes.h"

namespace gaslab::impl {

inline const PresetDef& presetOf(const Model& model, const Origin& origin) {
  return origin.preset ? model[origin.preset] : sampleOf<PresetDef>();
}

/// A unit's preset and then its own entry, as far as it has them: where both speak, the later wins.
class Loadouts {
 public:
  Loadouts(const Model& model, const Origin& origin, const Loadout* own = nullptr) {
    if (origin.scenario) own = &model[origin.scenario].units[origin.entry].value;
    if (origin.preset || !own) layers_[count_++] = &presetOf(model, origin);
    if (own) layers_[count_++] = own;
  }

  const Loadout* const* begin() const { return layers_.data(); }
  const Loadout* const* end() const { return layers_.data() + count_; }

  /// The last that passes a test, or else the first.
  template <class Test>
  const Loadout& lastThat(Test test) const {
    return count_ == 2 && test(*layers_[1]) ? *layers_[1] : *layers_[0];
  }

  /// Their starting values, by attribute; null for one that they leave to its set.
  std::vector<const Expr*> starts(std::size_t attributes) const {
    std::vector<const Expr*> all(attributes);
    for (const Loadout* loadout : *this) {
      for (const auto& own : loadout->attributes) all[own.key.index] = &own.value;
    }
    return all;
  }

  const Expr& startOf(const Model& model, UnitVariableId variable) const {
    const Expr* start = &model[variable].initial;
    for (const Loadout* loadout : *this) {
      for (const auto& own : loadout->variables) start = own.key == variable ? &own.value : start;
    }
    return *start;
  }

 private:
  std::array<const Loadout*, 2> layers_{};
  std::size_t count_ = 0;
};

/// What every unit has, and then these.
inline SmallVector<const Loadout*, 4> withEveryUnit(const Model& model, const Loadouts& own) {
  SmallVector<const Loadout*, 4> all;
  for (const auto& common : model.everyUnit) all.push(common.get());
  for (const Loadout* each : own) all.push(each);
  return all;
}

/// What a unit's starting values see.
inline Context startingContext(const Sim& sim, UnitId unit) {
  Context context = contextOfUnit(sim, unit);
  context.index = sim.world[unit].origin.number;
  return context;
}

}  // namespace gaslab::impl
