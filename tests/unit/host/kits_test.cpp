// Walls, sizes, clocks and buffered casts, as a game drives them.
#include <gmock/gmock.h>

#include "host/arena.h"

namespace gaslab::host {
namespace {

const Project& kitProject() {
  static const Project kProject = test::loadValid(R"(Use: [Combat]
Abilities: {Jab: {Cooldown: 1, Buffer: 0.5, MainActions: [Damage: 1]}}
Effects: {Stasis: {Duration: 1, OverrideAttributes: {TIME_SCALE: 0}}}
Presets: {Wolf: {Rotation: [Attack]}})");
  return kProject;
}

class Kits : public ::testing::Test {
 protected:
  World world{kitProject(), {.keepsLog = true}};
  const AttributeId hp = world.findAttribute("HP");
  const UnitId hero = world.addUnit({.radius = whole(1)});
  const UnitId wolf = world.addUnit({.preset = world.findPreset("Wolf"), .team = "Red", .position = {whole(8), {}}});
};

TEST_F(Kits, AGamesWallIsWalkedRoundSavedAndReplayed) {
  const WallId wall = world.addWall({whole(4), whole(-20)}, {whole(4), whole(20)});
  world.step(120);
  EXPECT_EQ(world.current(hero, hp), whole(1000));
  World loaded(kitProject());
  loaded.load(world.save());
  ASSERT_EQ(loaded.walls().size(), 1U);
  for (World* each : {&world, &loaded}) {
    EXPECT_TRUE(each->removeWall(wall));
    EXPECT_FALSE(each->removeWall(wall));
    each->step(180);
  }
  EXPECT_LT(world.current(hero, hp), whole(1000));
  EXPECT_EQ(loaded.hash(), world.hash());
  World replayed(kitProject());
  replayed.replay(world.log());
  replayed.step(300);
  EXPECT_EQ(replayed.hash(), world.hash());
}

TEST_F(Kits, APressJustTooEarlyWaits) {
  const AbilityId jab = world.findAbility("Jab");
  world.grantAbility(hero, jab);
  EXPECT_EQ(world.activate(hero, jab), CastResult::Success);
  world.step(40);
  EXPECT_EQ(world.activate(hero, jab), CastResult::Buffered);
  world.step(19);
  EXPECT_EQ(world.current(wolf, hp), whole(999));
  world.step();
  EXPECT_EQ(world.current(wolf, hp), whole(998));
}

TEST_F(Kits, AUnitTellsItsSizeAndItsClock) {
  world.applyEffect(wolf, {.effect = world.findEffect("Stasis")});
  world.step(30);
  EXPECT_EQ(world.unit(hero).radius, whole(1));
  EXPECT_EQ(world.unit(wolf).timeScale, whole(0));
  EXPECT_EQ(std::ranges::count(world.effects(wolf), false, &EffectView::hidden), 1);
}

}  // namespace

}  // namespace gaslab::host
