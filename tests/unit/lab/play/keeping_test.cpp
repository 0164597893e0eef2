// Whatever is played, in whatever project, the scenario that is kept ends in the same hash.
#include <filesystem>

#include "core/random.h"
#include "host/arena.h"
#include "lab/play/playing.h"
#include "support/random_world.h"

namespace gaslab::test {
namespace {

namespace fs = std::filesystem;

/// Looks at every tick too, as the page does, which must change nothing.
void mash(Play& play, impl::Random& dice, int moves) {
  const auto anywhere = [&] { return dice.between(Number::whole(-12), Number::whole(12)); };
  for (; moves > 0; --moves) {
    const std::vector<HotbarSlot> hotbar = play.view().hotbar;
    const std::string ability = hotbar.empty() ? "" : hotbar[dice.below(hotbar.size())].name;
    play.hold({.heading = dice.below(3) == 0 ? Spot{anywhere(), anywhere()} : Spot{},
               .pointer = dice.below(4) == 0 ? std::nullopt : std::optional(Spot{anywhere(), anywhere()}),
               .aiming = ability});
    constexpr std::array kGestures{Gesture::Press,   Gesture::Press, Gesture::Press, Gesture::Release,
                                   Gesture::Release, Gesture::Go,    Gesture::Halt};
    play.make(kGestures.at(dice.below(kGestures.size())), ability);
    play.view();
    play.advance(static_cast<Tick>(dice.below(static_cast<std::uint64_t>(play.view().tickRate / 2))));
  }
}

std::vector<SourceFile> filesAt(const fs::path& path) {
  if (!fs::is_directory(path)) return {{path.filename().string(), host::textAt(path)}};
  std::vector<SourceFile> files;
  for (const auto& entry : fs::directory_iterator(path))
    files.push_back({entry.path().filename().string(), host::textAt(entry.path())});
  std::ranges::sort(files, {}, &SourceFile::name);
  return files;
}

TEST(KeptFight, ReplaysInEverySample) {
  int played = 0;
  for (const char* group : {"heroes", "showcase", "spellbook", "starters"}) {
    for (const auto& entry : fs::directory_iterator(fs::path(GASLAB_SOURCE_DIR) / "samples" / group)) {
      const std::vector<SourceFile> files = filesAt(entry.path());
      const Project project = Workspace().load(files);
      SCOPED_TRACE(entry.path().string());
      for (std::uint64_t seed = 0; seed < seedCount(2); ++seed, ++played) {
        impl::Random dice = impl::Random::seeded(seed, 0);
        const std::vector<std::string>& scenarios = project.scenarios();
        Play play(project,
                  {.run = {.scenario = scenarios[seed % scenarios.size()], .seed = seed}, .training = seed % 4 == 1});
        mash(play, dice, 25);
        expectSameWhenKept(play, files);
      }
    }
  }
  EXPECT_GT(played, 100);
}

TEST(KeptFight, ReplaysInRandomProjectsAndAfterAReload) {
  int played = 0;
  for (std::uint64_t seed = 1; seed <= seedCount(40); ++seed) {
    SCOPED_TRACE(seed);
    const std::string text = randomProject(seed);
    const Project project = loadValid(text);
    if (!isTame(project)) continue;
    impl::Random dice = impl::Random::seeded(seed, 0);
    Play play(project, {.training = seed % 5 == 0});
    mash(play, dice, 6);
    const std::string hash = play.played().hash;
    play.reload(project);
    EXPECT_EQ(play.played().hash, hash);
    mash(play, dice, 6);
    if (play.view().stopped) continue;
    expectSameWhenKept(play, {{kFileName, text}});
    ++played;
  }
  EXPECT_GT(played, 10);
}

TEST(KeptFight, ReplaysWhenItWasPlayedOverANetwork) {
  int played = 0;
  for (std::uint64_t seed = 1; seed <= seedCount(6); ++seed) {
    SCOPED_TRACE(seed);
    if (!isTame(loadValid(randomProject(seed)))) continue;
    const std::string line = seed % 3 == 0 ? "{Latency: 0}" : "{Latency: 0.2, Jitter: 0.2, Loss: 20%}";
    const std::string text = replaced(randomProject(seed), "  Melee:\n", "  Melee:\n    Network: " + line + "\n");
    const Project project = loadValid(text);
    impl::Random dice = impl::Random::seeded(seed, 0);
    Play play(project, {});
    mash(play, dice, 6);
    play.reload(project);
    mash(play, dice, 6);
    if (play.view().stopped) continue;
    expectSameWhenKept(play, {{kFileName, text}});
    ++played;
  }
  EXPECT_GT(played, 3);
}

constexpr const char* kEndless = R"(
Rules: {TickRate: 10}
Cues: {Glow: {}}
Effects: {Lit: {Duration: Infinite, CueDurational: Glow}}
Presets: {Imp: {Abilities: [Spray], Rotation: [Spray]}}
Abilities:
  Spray: {MainActions: [Repeat: {Count: 20, Actions: [Heal: 1]}, Wait: 0.1]}
Scenarios:
  Endless:
    Duration: 1
    Units: {"odd: one": {Preset: Imp, Effects: [Lit]}, 二号: {Preset: Imp, Attributes: {ARMOR: 5}}}
    Script:
      - {At: 5000, Actions: [Wait: 1]}
      - {Every: 1, Actions: [Summon: {Preset: Imp, Lifetime: 1}, Wait: 3]}
)";

TEST(KeptFight, ReplaysLongAfterItsTraceWasLetGo) {
  const RunOptions options{.level = Number::whole(3), .overrides = {{"二号.ARMOR", Number::whole(9)}}};
  PlayOptions asked{options, "二号"};
  asked.run.aggregation = Aggregation::Summed;
  Play play(loadValid(kEndless), asked);
  play.hold({.heading = spot("1", "1"), .pointer = spot("0", "0")});
  play.make(Gesture::Press, "Spray");
  play.advance(3'001);
  const std::vector<ArenaFlash> flashes = play.view().frame.flashes;
  EXPECT_EQ(std::ranges::count(flashes, FlashKind::LastingCue, &ArenaFlash::kind), 1);
  EXPECT_LT(std::ranges::max(flashes, {}, &ArenaFlash::event).event, 60'000);
  expectSameWhenKept(play, {{kFileName, kEndless}}, options);
}

TEST(KeptFight, OfATrainingGroundOrAKeptFightGetsANameOfItsOwn) {
  std::vector<SourceFile> files{{kFileName, "Abilities: {Zap: {MainActions: [Damage: 1]}}"}};
  for (const char* name : {"Played as caster", "Played as caster 2"}) {
    Play play(Workspace().load(files), {});
    tap(play, "Zap");
    play.advance(5);
    EXPECT_EQ(play.played().scenario, name);
    EXPECT_EQ(healthOf(play, "dummy1"), decimal("99999"));
    expectSameWhenKept(play, files);
    files.push_back({std::string(name) + ".yaml", play.played().text});
  }
}

}  // namespace
}  // namespace gaslab::test
