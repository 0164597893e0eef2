// Random worlds, saved at a random tick and loaded under other files.
#include "host/access.h"
#include "host/patching.h"
#include "host/session.h"
#include "sim/effects/tags.h"
#include "support/random_world.h"

namespace gaslab::host {
namespace {

/// Calls `check(seed, yaml, project, world, dice)` for each, a few ticks into its scenario.
template <class Check>
void forRandomWorlds(std::uint64_t first, std::uint64_t usual, Check check) {
  std::uint64_t tried = 0;
  for (std::uint64_t seed = first; seed < first + test::seedCount(usual) && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("Seed " + std::to_string(seed));
    const std::string yaml = test::randomProject(seed);
    const Project project = test::loadValid(yaml);
    if (!test::isTame(project)) continue;
    impl::Random dice = impl::Random::seeded(seed, 0);
    try {
      World world(project, test::firstScenarioOf(project));
      for (std::uint64_t left = 2 + dice.below(20); left > 0; --left) test::stir(world, project, dice);
      check(seed, yaml, project, world, dice);
      ++tried;
    } catch (const UsageError& error) {
      // A stirred world may pass a limit.
      ASSERT_THAT(error.what(), ::testing::StartsWith("The world has stopped"));
    }
  }
  EXPECT_GT(tried, test::seedCount(usual) / 2);
}

std::string sightOf(const World& world) {
  std::string sight = std::to_string(world.projectiles().size()) + ' ' + std::to_string(world.areas().size());
  for (const UnitId unit : world.units()) {
    sight += '\n' + world.unit(unit).name + ' ' + world.unit(unit).position.x.toString();
    for (const char* name : {"HP", "P", "Q", "R", "SUM", "POOL"})
      sight += ' ' + world.current(unit, world.findAttribute(name)).toString();
    for (const std::string_view tag : world.tags(unit)) sight += ' ' + std::string(tag);
    for (const EffectView& effect : world.effects(unit))
      sight += ' ' + std::string(effect.name) + std::to_string(effect.stacks);
  }
  return sight;
}

TEST(RandomPatches, ThatOnlyAddLeaveTheFutureAlone) {
  const std::string definitions = R"yaml(
Tags: [Aaa.Bbb, T.Unused]
Effects: {Spare: {Duration: 1, GrantedTags: Aaa, OnAdd: [Wait: 1, Damage: 1]}}
Abilities: {Idle: {MainActions: [ApplyEffect: {Effect: {Duration: 1, GrantedTags: Aaa}}]}}
)yaml";
  const std::string rows = "AttributeSets: {First: {FRESH: {Base: $MAX_HP, Max: $MAX_HP}}}\nUnitVariables: {Early: 3}";
  forRandomWorlds(
      100, 10, [&](std::uint64_t, const std::string& yaml, const Project& project, World& world, impl::Random& dice) {
        // The first has the same rows, and so even the same hashes.
        World alike(Workspace().load({{"a.yaml", definitions}, {"b.yaml", yaml}}));
        World wider(Workspace().load({{"a.yaml", definitions + rows}, {"b.yaml", yaml}}));
        EXPECT_THAT(namesOf(alike.load(world.save())), ::testing::IsEmpty());
        EXPECT_THAT(namesOf(wider.load(world.save())), ::testing::IsEmpty());
        std::array sameDice{dice, dice};
        for (int tick = 0; tick < 20; ++tick) {
          ASSERT_EQ(sightOf(wider), sightOf(world)) << "Tick " << world.tick();
          ASSERT_EQ(alike.hash(), world.hash()) << "Tick " << world.tick();
          test::stir(world, project, dice);
          test::stir(alike, project, sameDice[0]);
          test::stir(wider, project, sameDice[1]);
        }
      });
}

void expectNoStrayTag(const World& world) {
  const impl::Sim& sim = *impl::HostAccess::sessionOf(world)->sim;
  for (const impl::UnitId unit : sim.world.roster.oldestFirst) {
    if (!sim.world[unit].present) continue;
    std::map<std::string, int> granted;
    std::map<std::string, int> counted;
    for (const TagGrant& grant : tagGrants(sim, unit)) {
      for (impl::TagId tag = sim.model.findTag(grant.tag); tag; tag = sim.model[tag].parent)
        ++granted[sim.model[tag].name];
    }
    sim.model.forEachId<impl::TagDef>([&](impl::TagId tag) {
      if (hasTag(sim, unit, tag)) counted[sim.model[tag].name] = tagCount(sim.world[unit], tag);
    });
    EXPECT_EQ(counted, granted) << sim.nameOf(unit) << " at tick " << sim.now();
  }
}

/// Other numbers; other names; or another project of the same names, with or without clocks and kits.
std::string changed(std::string yaml, std::uint64_t seed, impl::Random& dice) {
  using Edits = std::vector<std::pair<const char*, const char*>>;
  const Edits numbers{{"0.3", "0.6"},
                      {"P: 100", "P: 40"},
                      {"LimitCount: 3", "LimitCount: 1"},
                      {"Charges: 2", "Charges: 1"},
                      {"Shield: 100", "Shield: 10"},
                      {"TickRate: 10", "TickRate: 7"}};
  const Edits names{{"E1", "E7"},     {"E4", "E8"},     {"A2", "A4"},      {"A3", "A5"},      {"T.B", "T.C"},
                    {"Dart", "Bolt"}, {"Zone", "Ring"}, {"Glow", "Shine"}, {"Mark", "Score"}, {"POOL", "TANK"},
                    {"Pet", "Cub"},   {"Jolt", "Zap"},  {"Melee", "Brawl"}};
  const std::uint64_t kind = dice.below(4);
  if (kind >= 2) yaml = test::randomProject(seed + 1000 + dice.below(2));
  for (const auto& [from, to] : kind % 2 == 0 ? numbers : names) {
    if (dice.below(2) == 0) yaml = test::replaced(yaml, from, to);
  }
  return yaml;
}

TEST(RandomPatches, OfAnyKindLeaveAWorldThatGoesOn) {
  std::size_t losses = 0;
  forRandomWorlds(200, 12,
                  [&](std::uint64_t seed, const std::string& yaml, const Project&, World& world, impl::Random& dice) {
                    const Project patched = test::loadYaml(changed(yaml, seed, dice));
                    if (!patched.ok() || !test::isTame(patched)) return;
                    // A peer that listens to nothing loads the same.
                    World peer(patched);
                    peer.load(world.save());
                    world.listen({.onEvent = [](const Event&) {}, .onCue = [](const Cue&) {}});
                    losses += world.reload(patched).size();
                    impl::Random sameDice = dice;
                    for (int tick = 0; tick < 15 && !world.units().empty(); ++tick) {
                      ASSERT_EQ(peer.hash(), world.hash()) << "Tick " << world.tick();
                      expectNoStrayTag(world);
                      test::stir(world, patched, dice);
                      test::stir(peer, patched, sameDice);
                    }
                    EXPECT_THAT(peer.load(world.save()), ::testing::IsEmpty());
                  });
  EXPECT_GT(losses, 10U);
}

}  // namespace
}  // namespace gaslab::host
