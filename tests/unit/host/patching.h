// A world whose files are edited while it runs.
#pragma once

#include "core/fixed.h"
#include "host/arena.h"

namespace gaslab::host {

using impl::operator+;

/// Each as its kind and its name.
inline std::vector<std::string> namesOf(const std::vector<Loss>& losses) {
  std::vector<std::string> names;
  names.reserve(losses.size());
  for (const Loss& loss : losses)
    names.push_back(std::string(wordsOf(loss.kind)[static_cast<std::size_t>(loss.kind)]) + ' ' + loss.name);
  return names;
}

class Patching : public ::testing::Test {
 protected:
  using Edits = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  /// With a `hero`, of the preset Hero if there is one, and a `foe` five metres off. A tick is a tenth of a second.
  void begin(const std::string& text, const WorldDef& def = {}) {
    yaml = (text.find("Rules:") == std::string::npos ? "Rules: {TickRate: 10}\n" : "") + text;
    world = World(test::loadValid(yaml), def);
    if (!def.scenario.empty()) return;
    hero = world.addUnit({.preset = yaml.find("Hero:") == std::string::npos ? PresetId{} : world.findPreset("Hero")});
    foe = world.addUnit({.team = "Red", .position = {whole(5), {}}});
  }

  /// Reloads it, and expects a fresh world that loads its save to come to the same.
  std::vector<std::string> patch(Edits edits) {
    for (const auto& [from, to] : edits) {
      EXPECT_THAT(yaml, ::testing::HasSubstr(std::string(from)));
      yaml = test::replaced(yaml, from, to);
    }
    World loaded(test::loadValid(yaml));
    const std::vector<Loss> onLoading = loaded.load(world.save());
    losses = world.reload(test::loadValid(yaml));
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_EQ(namesOf(onLoading), namesOf(losses));
    return namesOf(losses);
  }

  void TearDown() override { EXPECT_EQ(test::listed(world.diagnostics()), ""); }

  Number value(UnitId unit, std::string_view attribute) const {
    return world.current(unit, world.findAttribute(attribute));
  }
  bool has(UnitId unit, std::string_view tag) const { return world.hasTag(unit, world.findTag(tag)); }
  int stacks(UnitId unit, std::string_view effect) const { return world.stacks(unit, world.findEffect(effect)); }
  Applied apply(UnitId unit, std::string_view effect) {
    return world.applyEffect(unit, {.effect = world.findEffect(effect), .source = hero});
  }
  /// At the foe, granting it first if need be.
  CastResult cast(std::string_view name) {
    const AbilityId ability = world.findAbility(name);
    if (!world.ability(hero, ability).granted) world.grantAbility(hero, ability);
    return world.activate(hero, ability, {.target = foe});
  }
  AbilityView ability(std::string_view name) const { return world.ability(hero, world.findAbility(name)); }

  std::string yaml;
  World world{arenaProject()};
  UnitId hero, foe;
  std::vector<Loss> losses;
};

}  // namespace gaslab::host
