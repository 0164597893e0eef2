#include "core/random.h"
#include "host/arena.h"

namespace gaslab::host {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

using HostLog = Arena;

void playOut(World& world, std::string_view log) {
  for (world.replay(log); world.isReplaying();) world.step();
}

TEST_F(HostLog, IsVersionedTextWithNames) {
  world.step(3);
  world.activate(mage, bolt, {.target = dummy, .arguments = {{"Power", test::decimal("-1.5")}}});
  EXPECT_EQ(world.log(),
            "gaslab-log 2\n0 start seed=1\n0 addUnit name=Mage amount=0 at=0,0\n0 addUnit amount=0 at=5,0 team=Red\n"
            "3 activate unit=0 name=Bolt other=1 number=Power=-1.5\n3 end hash=" +
                std::to_string(world.hash()) + '\n');
}

TEST_F(HostLog, ReplaysEveryKindOfCommand) {
  const AbilityId stance = world.findAbility("Stance");
  const UnitId odd = world.addUnit({.team = "a b=c,%\n火",
                                    .level = whole(2),
                                    .facing = whole(45),
                                    .attributeSets = {{world.findAttributeSet("Core")}},
                                    .attributes = {{atk, Number{std::numeric_limits<std::int64_t>::min()}}}});
  world.addAttributeSet(odd, world.findAttributeSet("Weapon"));
  const PreparedId smite =
      world.prepareEffect({.effect = world.findEffect("Smite"), .source = mage, .setByCaller = {{"Extra", whole(3)}}});
  world.discardPrepared(world.prepareEffect({might, mage}));
  world.setPosition(odd, {whole(-1), Number{1}});
  world.setFacing(odd, whole(10));
  world.setLevel(mage, whole(3));
  world.setBase(mage, atk, whole(9));
  world.step(7);
  world.applyPrepared(dummy, smite);
  world.addTag(odd, world.findTag("Blessed"));
  world.removeTag(odd, world.findTag("Blessed"));
  world.grantAbility(odd, stance, whole(2));
  world.setAbilityLevel(odd, stance, whole(3));
  for (const auto stop : {&World::endAbility, &World::cancelAbility}) {
    world.activate(odd, stance, {.point = Point{whole(1), whole(1)}});
    (world.*stop)(odd, stance);
  }
  world.removeAbility(odd, stance);
  world.removeInstance(odd, world.applyEffect(odd, {might}).instance);
  world.applyEffect(dummy, {.effect = burning, .source = odd, .level = whole(2), .duration = whole(9), .stacks = 3});
  world.removeEffect(dummy, burning, 1);
  world.applyEffect(dummy, {world.findEffect("Echo")});
  world.sendEvent(dummy, world.findTag("Signal.Ping"), mage, whole(2));
  world.step(70);
  world.removeEffectsWithTag(dummy, world.findTag("Debuff"));
  world.removeUnit(odd);

  World again(test::loadValid(arenaYaml()), {.seed = 99, .keepsLog = true});
  playOut(again, world.log());
  EXPECT_THAT(again.diagnostics(), IsEmpty());
  EXPECT_EQ(again.log(), world.log());
  EXPECT_EQ(again.unit(odd).team, "a b=c,%\n火");
}

TEST_F(HostLog, FollowsARestoreAndHoldsWhatListenersCommanded) {
  int hits = 0;
  world.listen({.onEvent = [&](const Event& event) {
    if (event.kind != EventKind::ProjectileHit) return;
    ++hits;
    if (!world.isReplaying()) return static_cast<void>(world.applyEffect(dummy, {burning}));
    expectRefusal("replaying", [&] { world.applyEffect(dummy, {burning}); });
  }});
  const Snapshot before = world.snapshot();
  world.setBase(dummy, hp, whole(1));
  world.restore(before);
  world.activate(mage, bolt);
  world.step(60);
  const std::string log = world.log();
  EXPECT_THAT(log, ::testing::Not(::testing::HasSubstr("setBase")));
  playOut(world, log);
  EXPECT_EQ(hits, 2);
  EXPECT_EQ(world.stacks(dummy, burning), 1);
  EXPECT_THAT(world.diagnostics(), IsEmpty());
}

TEST_F(HostLog, AStoredOneReplaysToItsEnd) {
  playOut(world,
          "gaslab-log 1\n0 start seed=7\n0 addUnit name=Mage amount=0 at=0,0\n0 addUnit amount=0 at=5,0 team=Red\n"
          "3 activate unit=0 name=Bolt other=1\n73 activate unit=0 name=Bolt other=1\n"
          "143 activate unit=0 name=Bolt other=1\n200 end hash=2223264760237017593\n");
  EXPECT_EQ(world.tick(), 200);
  EXPECT_THAT(world.diagnostics(), testing::IsEmpty());
}

TEST_F(HostLog, SaysWhenAChangedProjectPlaysItDifferently) {
  world.activate(mage, bolt);
  world.step(60);
  World tuned(test::loadValid(test::replaced(arenaYaml(), "100 * $Power", "110 * $Power")));
  playOut(tuned, world.log());
  EXPECT_EQ(tuned.current(dummy, hp), whole(890));
  EXPECT_THAT(tuned.diagnostics(), ElementsAre(test::hasCode("HostReplayDiffers")));
}

TEST_F(HostLog, ABadOneIsRefusedAtItsLineAndChangesNothing) {
  const std::string log = world.log();
  expectRefusal("format 2", [&] { world.replay(test::replaced(log, "gaslab-log 2", "gaslab-log 3")); });
  expectRefusal("cut short", [&] { world.replay(log.substr(0, log.find("0 end"))); });
  expectRefusal("Line 3 of the log: No preset is called Mgae",
                [&] { world.replay(test::replaced(log, "Mage", "Mgae")); });
  expectRefusal("Line 4", [&] { world.replay(test::replaced(log, "at=5", "at=five")); });
  expectRefusal("keepsLog", [] { World(arenaProject()).log(); });
  EXPECT_EQ(world.log(), log);
  playOut(world, test::replaced(log, "0 end", "0 removeUnit unit=7\n0 end"));
  EXPECT_THAT(world.diagnostics(), Contains(test::hasCode("HostReplaySkipped")));
}

TEST_F(HostLog, ADamagedOneIsRefusedOrPlayed) {
  world.activate(mage, bolt, {.target = dummy, .arguments = {{"Power", whole(2)}}});
  world.applyPrepared(dummy, world.prepareEffect({burning, mage}));
  const std::string log = world.log();
  impl::Random dice = impl::Random::seeded(1, 0);
  int refused = 0;
  for (int i = 0; i < 300; ++i) {
    std::string damaged = log;
    damaged.replace(dice.below(log.size()), dice.below(3), 1, "019 =,%-\n"[dice.below(9)]);
    try {
      world.replay(damaged);
      world.step(3);
    } catch (const UsageError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, 300);
}

}  // namespace
}  // namespace gaslab::host
