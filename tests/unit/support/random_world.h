// Worlds of random projects, which a game stirs with commands of its own.
#pragma once

#include "core/random.h"
#include "gaslab/gaslab.h"
#include "gaslab/host.h"
#include "support/random_project.h"

namespace gaslab::test {

/// Whether its scenario gets to its end soon. A game's world has no limit on steps, so the rest would take long.
inline bool isTame(const Project& project) {
  Run run(project, {.trace = false, .limits = kShortLeash});
  run.advance();
  return run.summary().completed;
}

inline host::WorldDef firstScenarioOf(const Project& project) {
  return {.scenario = project.scenarios().front(), .keepsLog = true};
}

/// Gives a command or none, and takes a step. The same dice do the same to the same world.
inline void stir(host::World& world, const Project& project, impl::Random& dice) {
  const auto anyNamed = [&](NameKind kind) {
    std::vector<Definition> all = project.definitions();
    std::erase_if(all, [&](const Definition& each) { return each.kind != kind; });
    return all[dice.below(all.size())].name;
  };
  const std::vector<host::UnitId> units = world.units();
  const host::UnitId unit = units[dice.below(units.size())];
  const host::UnitId other = units[dice.below(units.size())];
  switch (dice.below(12)) {
    case 0:
      world.addUnit({.team = "Green", .position = {Number::whole(static_cast<std::int64_t>(dice.below(5))), {}}});
      break;
    case 1:
      if (unit != units.front()) world.removeUnit(unit);
      break;
    case 2: world.applyEffect(unit, {.effect = world.findEffect(anyNamed(NameKind::Effect)), .source = other}); break;
    case 3: world.activate(unit, world.findAbility(anyNamed(NameKind::Ability))); break;
    case 4: world.prepareEffect({.effect = world.findEffect(anyNamed(NameKind::Effect)), .source = unit}); break;
    default: break;
  }
  world.step();
}

}  // namespace gaslab::test
