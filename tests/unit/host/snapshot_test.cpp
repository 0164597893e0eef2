#include <thread>

#include "core/random.h"
#include "gaslab/run.h"
#include "host/arena.h"
#include "support/random_project.h"

namespace gaslab::host {
namespace {

using HostSnapshots = Arena;

/// The moments that a test has restored from.
struct Coverage {
  int inCast = 0;
  int inFlight = 0;
};

Project teamFight() {
  std::vector<SourceFile> files;
  for (const auto& entry : std::filesystem::directory_iterator(GASLAB_SOURCE_DIR "/samples/showcase/team-fight")) {
    files.push_back({entry.path().filename().string(), textAt(entry.path())});
  }
  return Workspace().load(files);
}

bool isAnyoneCasting(const Project& project, const World& world) {
  for (const Definition& def : project.definitions()) {
    if (def.kind != NameKind::Ability) continue;
    for (const UnitId unit : world.units()) {
      const AbilityView view = world.ability(unit, world.findAbility(def.name));
      // A passive is active too, but has no cooldown.
      if (view.active && view.cooldown > Number{}) return true;
    }
  }
  return false;
}

Listeners everyListener() {
  const auto ignore = [](const auto&) {};
  return {ignore, ignore, ignore, ignore, [](const PendingChange& change) { return change.to; }};
}

/// Goes back to a random tick, in the world itself and in a stranger that listens, and compares every tick after.
void expectOneEnd(const Project& project, std::uint64_t seed, Tick length, Coverage& coverage) {
  SCOPED_TRACE(seed);
  World world(project, {.seed = seed, .scenario = project.scenarios().front()});
  const auto from = static_cast<Tick>(impl::Random::seeded(seed, 7).below(length));
  world.step(from);
  const Snapshot snapshot = world.snapshot();
  std::vector<std::uint64_t> hashes;
  for (; world.tick() <= length; world.step()) hashes.push_back(world.hash());

  World stranger(project);
  stranger.listen(everyListener());
  stranger.addUnit();
  for (World* each : {&world, &stranger}) {
    each->restore(snapshot);
    coverage.inCast += isAnyoneCasting(project, *each) ? 1 : 0;
    coverage.inFlight += each->projectiles().empty() ? 0 : 1;
    for (const std::uint64_t hash : hashes) {
      ASSERT_EQ(each->hash(), hash) << "at tick " << each->tick() << ", from " << from;
      each->step();
    }
  }
}

TEST(HostSnapshotProperty, AFightEndsTheSameFromAnyTick) {
  const Project project = teamFight();
  Coverage coverage;
  for (std::uint64_t seed = 1; seed <= test::seedCount(12); ++seed) expectOneEnd(project, seed, 300, coverage);
  EXPECT_GT(coverage.inCast, 0);
  EXPECT_GT(coverage.inFlight, 0);
}

TEST(HostSnapshotProperty, ARandomProjectEndsTheSameFromAnyTick) {
  Coverage coverage;
  const std::uint64_t count = test::seedCount(20);
  std::uint64_t tried = 0;
  for (std::uint64_t seed = 1; seed <= count; ++seed) {
    const Project project = test::loadValid(test::randomProject(seed));
    // Some run away until a limit stops their world, and so have no end to reach.
    if (!test::play(project, {.seed = seed, .trace = false, .limits = {.steps = 10'000}}).completed) continue;
    expectOneEnd(project, seed, 28, coverage);
    ++tried;
  }
  EXPECT_GE(tried, count / 3);
}

TEST(HostWorld, PlaysAScenarioAsARunDoes) {
  const Project project = teamFight();
  gaslab::Run run(project, {.trace = false});
  run.advance(400);
  World world(project, {.scenario = project.scenarios().front()});
  world.step(399);
  const std::vector<UnitInfo> units = run.summary().units;
  int hurt = 0;
  for (UnitIndex index = 0; index < std::ssize(units); ++index) {
    for (const AttributeState& attribute : run.unitAt(index, 399).attributes) {
      if (attribute.name != "HP") continue;
      EXPECT_EQ(world.current(world.findUnit(units[index].name), world.findAttribute("HP")), attribute.current);
      hurt += attribute.current < *attribute.max ? 1 : 0;
    }
  }
  EXPECT_GT(hurt, 0);
}

TEST(HostWorld, EachMayHaveAThread) {
  const Project project = teamFight();
  World first(project, {.scenario = project.scenarios().front(), .keepsLog = true});
  first.addUnit();
  const Snapshot shared = first.snapshot();
  first.step(300);
  std::array<std::uint64_t, 4> hashes{};
  {
    std::vector<std::jthread> threads;
    threads.reserve(hashes.size());
    for (std::uint64_t& hash : hashes) {
      threads.emplace_back([&] {
        World world(project);
        world.restore(shared);
        world.step(300);
        hash = world.hash();
      });
    }
  }
  EXPECT_THAT(hashes, ::testing::Each(first.hash()));
}

TEST_F(HostSnapshots, HoldPreparedEffectsAndForgetLaterUnits) {
  const std::uint64_t unprepared = world.hash();
  const PreparedId prepared = world.prepareEffect({might, mage});
  EXPECT_NE(world.hash(), unprepared);
  const Snapshot snapshot = world.snapshot();
  world.discardPrepared(prepared);
  const UnitId later = world.addUnit();
  world.restore(snapshot);
  EXPECT_TRUE(world.applyPrepared(dummy, prepared).landed);
  EXPECT_NE(world.addUnit(), later);
  EXPECT_FALSE(world.isPresent(later));
  expectRefusal("any unit of this world", [&] { world.unit(later); });
}

TEST_F(HostSnapshots, OfAnotherProjectAreRefused) {
  const std::uint64_t hash = world.hash();
  expectRefusal("another project", [&] { world.restore(World(test::loadValid(arenaYaml())).snapshot()); });
  expectRefusal("empty", [&] { world.restore({}); });
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(HostSnapshots, AskingChangesNoHash) {
  World twin(arenaProject());
  twin.restore(world.snapshot());
  for (World* each : {&world, &twin}) each->activate(mage, bolt);
  for (; world.tick() < 70; world.step(), twin.step()) {
    twin.canActivate(mage, bolt, {.arguments = {{"Power", whole(2)}}});
    twin.ability(mage, bolt);
    ASSERT_EQ(twin.hash(), world.hash());
  }
}

}  // namespace
}  // namespace gaslab::host
