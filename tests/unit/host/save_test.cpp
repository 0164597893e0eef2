// A world as bytes. tests/hashes/saves.test.mjs carries them between processes and platforms.
#include <gmock/gmock.h>

#include "host/access.h"
#include "host/arena.h"
#include "io/save.h"
#include "io/saves/codec.h"
#include "support/random_world.h"

namespace gaslab::host {
namespace {

std::vector<std::uint8_t> bytesAt(const std::string& path) {
  const std::string text = textAt(path);
  return {text.begin(), text.end()};
}

/// The same files, reached by edits, so that its ids are not those of a fresh load.
Project editedInto(const std::string& yaml, std::uint64_t seed) {
  Workspace workspace;
  const std::size_t definitions = yaml.find("Effects:");
  workspace.load({{test::kFileName, yaml.substr(0, definitions) + "Effects: {Decoy: {GrantedTags: Decoy" +
                                        std::to_string(seed) + ", Duration: 1}}"}});
  return workspace.load({{test::kFileName, yaml}});
}

TEST(Saves, OfRandomWorldsGoOnAsThoseDo) {
  int tried = 0;
  for (std::uint64_t seed = 0; seed < test::seedCount(12); ++seed) {
    const std::string yaml = test::randomProject(seed);
    const Project project = test::loadValid(yaml);
    if (!test::isTame(project)) continue;
    ++tried;
    impl::Random dice = impl::Random::seeded(seed, 0);
    World world(project, test::firstScenarioOf(project));
    for (std::uint64_t left = dice.below(40); left > 0; --left) test::stir(world, project, dice);
    const Project other = editedInto(yaml, seed);
    World loaded(other);
    loaded.load(world.save());
    impl::Random sameDice = dice;
    for (int tick = 0; tick < 20; ++tick) {
      ASSERT_EQ(loaded.hash(), world.hash()) << "Seed " << seed << ", tick " << world.tick();
      test::stir(world, project, dice);
      test::stir(loaded, other, sameDice);
    }
    EXPECT_EQ(loaded.log(), world.log()) << "Seed " << seed;
    EXPECT_EQ(test::listed(loaded.diagnostics()), test::listed(world.diagnostics())) << "Seed " << seed;
  }
  EXPECT_GT(tried, 5);
}

TEST_F(Arena, ASaveKeepsIdsTeamsPreparedEffectsAndCues) {
  world.listen({.onCue = [](const Cue&) {}});
  const UnitId stranger = world.addUnit({.team = "Chartreuse"});
  const PreparedId smite =
      world.prepareEffect({.effect = world.findEffect("Smite"), .source = mage, .setByCaller = {{"Extra", whole(3)}}});
  world.applyEffect(dummy, {burning});
  World loaded(test::loadValid(arenaYaml()));
  std::vector<Cue> heard;
  loaded.listen({.onCue = [&](const Cue& cue) { heard.push_back(cue); }});
  loaded.load(world.save());
  EXPECT_EQ(loaded.unit(stranger).team, "Chartreuse");
  loaded.applyPrepared(dummy, smite);
  EXPECT_EQ(loaded.current(dummy, hp), whole(1000 - 100 - 3));
  ASSERT_EQ(loaded.lastingCues().size(), 1U);
  loaded.step(180);
  ASSERT_EQ(heard.size(), 1U);
  EXPECT_EQ(std::pair(heard[0].phase, heard[0].serial), std::pair(CuePhase::End, world.lastingCues()[0].serial));
}

TEST(Saves, KeepACuesParametersOfEveryType) {
  const Project project = test::loadValid(R"yaml(
Abilities:
  Chain:
    ManualEnd: true
    MainActions:
      - PlayCue:
          Cue: Arc
          Target: $SELF
          UntilEnd: true
          Parameters:
            Size: 2
            IsBig: true
            Tint: red
            At: $POINT
            Who: $SELF
            Sizes: list(1, 2, 3)
            Flags: list(true, false)
            Tints: "list('a, b', 'c')"
            Path: list($SELF.position, $POINT)
            NoTints: list('c').last(0))yaml");
  World world(project);
  world.listen({.onCue = [](const Cue&) {}});
  const UnitId caster = world.addUnit({});
  const Point aim{whole(3), whole(4)};
  world.grantAbility(caster, world.findAbility("Chain"));
  world.activate(caster, world.findAbility("Chain"), {.point = aim});
  World loaded(project);
  loaded.listen({.onCue = [](const Cue&) {}});
  loaded.load(world.save());
  const Values expected{{"Size", whole(2)},
                        {"IsBig", true},
                        {"Tint", std::string("red")},
                        {"At", aim},
                        {"Who", std::vector{caster}},
                        {"Sizes", std::vector{whole(1), whole(2), whole(3)}},
                        {"Flags", std::vector{true, false}},
                        {"Tints", std::vector<std::string>{"a, b", "c"}},
                        {"Path", std::vector{Point{}, aim}},
                        {"NoTints", std::vector<std::string>()}};
  for (const std::vector<Cue>& cues : {world.lastingCues(), loaded.lastingCues()}) {
    ASSERT_EQ(cues.size(), 1U);
    for (const auto& [name, value] : expected) EXPECT_TRUE(valueNamed(cues[0].parameters, name) == value) << name;
  }
}

TEST_F(Arena, DamagedOrCutBytesAreRefusedAndChangeNothing) {
  world.activate(mage, bolt, {dummy});
  const std::vector<std::uint8_t> whole = world.save();
  world.step(5);
  const std::uint64_t hash = world.hash();
  for (std::size_t at = 1; at < whole.size(); at += at < 40 ? 1 : 37) {
    expectRefusal("damaged or cut short", [&] { world.load(std::span(whole).first(at)); });
    std::vector<std::uint8_t> damaged = whole;
    damaged[at] ^= 4;
    expectRefusal(at < kSaveHeading.size() ? "not a saved" : "damaged or cut short", [&] { world.load(damaged); });
  }
  expectRefusal("not a saved", [&] { world.load({}); });
  EXPECT_EQ(world.hash(), hash);
}

TEST(Saves, ThatAreAlteredAndSealedAgainAreReadOrRefused) {
  const std::vector<std::uint8_t> stored = bytesAt("tests/stored/save-2.bin");
  const World world(arenaProject());
  impl::Random dice = impl::Random::seeded(1, 0);
  const std::uint64_t tries = test::seedCount(300);
  std::uint64_t refused = 0;
  for (std::uint64_t i = 0; i < tries; ++i) {
    std::vector<std::uint8_t> bytes(stored.begin(), stored.end() - kChecksumBytes);
    bytes[dice.below(bytes.size())] = static_cast<std::uint8_t>(dice.below(i % 2 == 0 ? 16 : 256));
    seal(bytes);
    try {
      readSave(*impl::HostAccess::sessionOf(world), bytes);
    } catch (const UsageError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, tries / 4);
}

TEST_F(Arena, ASaveOfALaterFormatSaysSo) {
  std::vector<std::uint8_t> later = world.save();
  later.resize(later.size() - kChecksumBytes);
  ++later[kSaveHeading.size()];
  seal(later);
  expectRefusal("has format 3", [&] { world.load(later); });
}

// If one of these fails, a format has changed: give it a new number, and keep reading the old one.

TEST(StoredFormats, ASaveOfFormat1Opens) {
  World world(test::loadValid(textAt("tests/stored/arena.yaml")));
  world.load(bytesAt("tests/stored/save-1.bin"));
  EXPECT_EQ(world.tick(), 40);
  world.step(200);
  // A bolt of 150 that was in flight, and three beats of two stacks.
  EXPECT_EQ(world.current(world.units().at(1), world.findAttribute("HP")), whole(1000 - 150 - 3 * 20));
}

TEST(StoredFormats, ASaveOfFormat1NeedsItsOwnFilesAndCanThenBeReloaded) {
  const std::string yaml = textAt("tests/stored/arena.yaml");
  const Project patched = test::loadValid(test::replaced(yaml, "Damage: 10 * $STACKS", "Damage: 5 * $STACKS"));
  expectRefusal("format 1", [&] { World(patched).load(bytesAt("tests/stored/save-1.bin")); });
  World world(test::loadValid(yaml));
  world.load(bytesAt("tests/stored/save-1.bin"));
  EXPECT_THAT(world.reload(patched), ::testing::IsEmpty());
  world.step(200);
  EXPECT_EQ(world.current(world.units().at(1), world.findAttribute("HP")), whole(1000 - 150 - 3 * 10));
}

/// It is the world of the save of format 1, once its bolt of 150 has landed and a second is being wound up.
TEST(StoredFormats, ASaveOfFormat2OpensUnderItsOwnFilesAndUnderOthers) {
  const auto healthUnder = [](const std::string& yaml) {
    World world(test::loadValid(yaml));
    EXPECT_THAT(world.load(bytesAt("tests/stored/save-2.bin")), ::testing::IsEmpty());
    world.step(200);
    return world.current(world.units().at(1), world.findAttribute("HP"));
  };
  std::string yaml = textAt("tests/stored/arena.yaml");
  EXPECT_EQ(healthUnder(yaml), whole(1000 - 150 - 150 - 3 * 20));
  yaml = test::replaced(yaml, "Damage: 100 * $Power", "Damage: 200 * $Power");
  yaml = test::replaced(yaml, "AttributeSets:\n", "AttributeSets:\n  Mind: {WIT: 1}\n");
  yaml = test::replaced(yaml, "\nEffects:\n", "\nEffects:\n  Chill: {Duration: 1, GrantedTags: Cold}\n");
  EXPECT_EQ(healthUnder(yaml), whole(1000 - 150 - 300 - 3 * 20));
}

/// It names a source that had been removed 27 seconds before.
TEST(StoredFormats, ALogOfFormat1Replays) {
  World world(test::loadValid(textAt("tests/stored/arena.yaml")));
  world.replay(textAt("tests/stored/log-1.txt"));
  while (world.isReplaying()) world.step();
  EXPECT_THAT(world.diagnostics(), ::testing::IsEmpty());
  EXPECT_EQ(world.current(world.units().at(0), world.findAttribute("ATK")), whole(100));
  EXPECT_EQ(world.current(world.units().at(1), world.findAttribute("HP")), whole(617));
}

}  // namespace

}  // namespace gaslab::host
