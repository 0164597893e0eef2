// Units that have gone are forgotten, and their slots go to others.
#include <gmock/gmock.h>

#include "host/access.h"
#include "host/arena.h"
#include "host/session.h"

namespace gaslab::host {
namespace {

constexpr Tick kUntilForgotten = 11 * 60 + 1;

std::uint32_t slotsOf(const World& world) { return impl::HostAccess::sessionOf(world)->sim->world.units.size(); }

TEST_F(Arena, AStaleIdIsAnErrorAlsoOnceItsSlotIsReused) {
  world.applyEffect(dummy, {might});
  world.addTag(dummy, world.findTag("Blessed"));
  world.removeUnit(dummy);
  world.step(9 * 60);
  EXPECT_EQ(world.unit(dummy).team, "Red");
  world.step(kUntilForgotten);
  const UnitId heir = world.addUnit();
  ASSERT_EQ(slotsOf(world), 2U);
  EXPECT_NE(heir, dummy);
  EXPECT_FALSE(world.isPresent(dummy));
  expectRefusal("unit", [&] { world.unit(dummy); });
  expectRefusal("unit", [&] { world.setBase(dummy, hp, whole(1)); });
  expectRefusal("unit", [&] { world.applyEffect(mage, {.effect = might, .source = dummy}); });
  expectRefusal("unit", [&] { world.activate(mage, bolt, {dummy}); });
  EXPECT_THAT(world.tags(heir), ::testing::IsEmpty());
  EXPECT_EQ(world.current(heir, hp), whole(1000));
}

TEST_F(Arena, AUnitIsRememberedWhileAnythingRefersToIt) {
  const UnitId second = world.addUnit();
  const InstanceId gift = world.applyEffect(dummy, {.effect = might, .source = mage}).instance;
  const PreparedId prepared = world.prepareEffect({.effect = might, .source = second});
  world.removeUnit(mage);
  world.removeUnit(second);
  world.step(2 * kUntilForgotten);
  EXPECT_EQ(world.unit(world.effects(dummy).at(0).source).name, "Mage#1");
  EXPECT_FALSE(world.unit(second).present);
  world.removeInstance(dummy, gift);
  world.discardPrepared(prepared);
  world.removeUnit(world.addUnit());
  world.step(kUntilForgotten);
  expectRefusal("unit", [&] { world.unit(mage); });
  expectRefusal("unit", [&] { world.unit(second); });
}

TEST_F(Arena, AWorldThatSpawnsWithoutEndStaysItsSizeAndInOrderOfAge) {
  std::vector<UnitId> present{mage, dummy};
  for (int second = 0; second < 60; ++second) {
    present.push_back(world.addUnit({.team = "Red"}));
    world.applyEffect(dummy, {.effect = burning, .source = present.back()});
    world.setBase(dummy, hp, whole(1000));
    if (present.size() > 5) {
      world.removeUnit(present[2]);
      present.erase(present.begin() + 2);
    }
    world.step(60);
    ASSERT_EQ(world.units(), present);
  }
  EXPECT_LE(slotsOf(world), 18U);
  World again(arenaProject());
  again.replay(world.log());
  while (again.isReplaying()) again.step();
  EXPECT_THAT(again.diagnostics(), ::testing::IsEmpty());
  EXPECT_EQ(again.units(), present);
}

}  // namespace

}  // namespace gaslab::host
