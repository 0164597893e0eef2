// What comes of each part of the state listing its members.
#include <gmock/gmock.h>

#include "sim/state/hash.h"
#include "support/stage.h"

namespace gaslab::impl {
namespace {

struct Whole {
  int kept = 0;
  std::optional<Number> maybe;
  std::vector<UnitId> units;
};

TEST(FieldLists, CountEveryMember) {
  EXPECT_TRUE(hasMoreMembers<Whole>(std::make_index_sequence<2>()));
  EXPECT_FALSE(hasMoreMembers<Whole>(std::make_index_sequence<3>()));
}

TEST(Hashes, SeeFixedTagsApartFromGrantedOnes) {
  test::Stage stage("Scenarios: {S: {Units: {a: {Tags: [Marked]}}}}");
  stage.player.setUp();
  const std::uint64_t before = hashOf(stage.sim.model, stage.sim.world);
  stage.sim.world[UnitId{0}].fixedTags.clear();
  EXPECT_NE(hashOf(stage.sim.model, stage.sim.world), before);
}

TEST(PoolsDeathTest, CheckGenerations) {
  Pool<int> pool;
  const Handle<int> stale = pool.acquire();
  pool.releaseAtOnce(stale);
  pool.acquire();
  EXPECT_DEATH(static_cast<void>(pool[stale]), "assertion failed");
}

}  // namespace

}  // namespace gaslab::impl
