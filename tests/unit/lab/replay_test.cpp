#include "core/random.h"
#include "lab/keyframes.h"
#include "lab/runs.h"
#include "lab/scenarios/player.h"
#include "support/random_project.h"
#include "support/stage.h"

namespace gaslab::test {
namespace {

/// Long and busy enough for several keyframes, with an expectation whose run error is an event too.
constexpr const char* kBrawl = R"(
Rules: {TickRate: 10}
Presets: {Imp: {Abilities: [Bolt], Rotation: [Bolt]}}
Effects:
  Burn: {Duration: 2, Period: 0.1, Stacking: {LimitCount: 3}, CueDurational: Flames, OnPeriod: [{Damage: 'random(0, 1)'}]}
Abilities:
  Bolt:
    Range: 4
    Cooldown: 0.7
    Projectiles: {Spark: {MoveSpeed: 6, OnProjectileHit: [{ApplyEffect: Burn}, {PlaySound: {RandomRange: [A, B]}}]}}
    MainActions: [{CreateProjectile: Spark}, {Wait: 0.2}]
  Call: {Cooldown: 4, MainActions: [{Summon: {Preset: Imp, Lifetime: 3}}]}
Scenarios:
  Brawl:
    Duration: 15
    Units:
      a: {Abilities: [Bolt, Call], Rotation: [Call, Bolt]}
      b: {Count: 3, Abilities: [Bolt], Rotation: [Bolt]}
    Script: [{Every: 0.3, Actions: [{Repeat: {Count: 60, Actions: [{Heal: {Target: $SELF, Amount: 0.01}}]}}]}]
    Expect: [{At: 1, That: 1 / $a.ARMOR == 0}]
)";

std::string picture(PlayedRun& run, Tick tick) {
  const ArenaFrame frame = run.arenaAt(tick);
  std::string text = toJson(frame);
  for (const ArenaUnit& unit : frame.units) text += toJson(run.unitAt(unit.unit, tick));
  return text;
}

/// The latest tick's state is the live world's own.
std::vector<std::string> livePictures(const Project& project, const RunOptions& options) {
  PlayedRun run(project, options);
  std::vector<std::string> pictures;
  for (bool over = false; !over;) {
    over = run.advance(1);
    pictures.push_back(picture(run, static_cast<Tick>(pictures.size())));
  }
  EXPECT_EQ(run.summary().hash, play(project, options).hash) << "looking changed the run";
  return pictures;
}

void expectFaithfulReplay(const Project& project, const RunOptions& options, int jumps) {
  const std::vector<std::string> live = livePictures(project, options);
  PlayedRun run = finished(project, options);
  for (Tick tick = 0; tick < std::ssize(live); ++tick) ASSERT_EQ(picture(run, tick), live[tick]) << "tick " << tick;
  impl::Random random;
  for (int jump = 0; jump < jumps; ++jump) {
    const auto tick = static_cast<Tick>(random.below(live.size()));
    ASSERT_EQ(picture(run, tick), live[tick]) << "jump to tick " << tick;
  }
}

TEST(Replay, EqualsTheLiveRunAtEveryTick) { expectFaithfulReplay(loadValid(kBrawl), {}, 10); }

TEST(Replay, EqualsTheLiveRunWithoutATrace) { expectFaithfulReplay(loadValid(kBrawl), {.trace = false}, 10); }

TEST(Replay, EqualsTheLiveRunOfRandomProjects) {
  for (std::uint64_t seed = 1; seed <= seedCount(4); ++seed) {
    SCOPED_TRACE(seed);
    expectFaithfulReplay(loadValid(randomProject(seed)), {.limits = kShortLeash}, 3);
  }
}

TEST(Replay, TakesATickOutOfRangeAsTheNearest) {
  PlayedRun run = finished(kBrawl);
  EXPECT_EQ(picture(run, -5), picture(run, 0));
  EXPECT_EQ(picture(run, std::numeric_limits<Tick>::max()), picture(run, 150));
}

TEST(Replay, HashIsTheSameWithAndWithoutTraceAndCues) {
  const Project project = loadValid(kBrawl);
  const std::string hash = play(project).hash;
  EXPECT_EQ(play(project, {.trace = false}).hash, hash);
  EXPECT_EQ(play(project, {.cues = false}).hash, hash);
  EXPECT_EQ(play(project, {.cues = false, .trace = false}).hash, hash);
  EXPECT_NE(play(project, {.seed = 2}).hash, hash);
}

TEST(Keyframes, StayFewAndEvenAsARunGrows) {
  constexpr Tick kTicks = 3'000;
  impl::Keyframes keyframes;
  Stage stage("Scenarios: {S: {Units: {a: {}}}}");
  impl::WorldState& world = stage.sim.world;
  world.started = true;
  for (; world.tick < kTicks; ++world.tick) {
    world.steps += 1'000;
    keyframes.offer(*stage.player.session);
    ASSERT_LE(keyframes.size(), 256);
  }
  EXPECT_GE(keyframes.size(), 128);
  for (Tick ticks = kTicks / 128 + 1; ticks <= kTicks; ++ticks) {
    const Tick gap = ticks - impl::ticksOver(keyframes.latestWithin(ticks)->world);
    ASSERT_GE(gap, 0);
    ASSERT_LE(gap, kTicks / 128);
  }
}

}  // namespace
}  // namespace gaslab::test
