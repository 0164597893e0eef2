// What the page is told of statuses, sizes, walls and modified abilities.
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;

TEST(KitViews, TheArenaHasWallsSizesClocksAndStatuses) {
  PlayedRun run = finished(R"(Use: [Combat]
Scenarios:
  S:
    Walls: [{From: [2, -1], To: [2, 1]}]
    Units: {a: {Radius: 1.5, Tags: State.Invisible, Attributes: {TIME_SCALE: 0.5}}, b: {Effects: [Silence]}})");
  const ArenaFrame frame = run.arenaAt(1);
  ASSERT_EQ(frame.walls.size(), 1U);
  EXPECT_EQ(frame.walls[0].toY, Number::whole(1));
  const ArenaUnit& ghost = frame.units[0];
  EXPECT_EQ(std::tuple(ghost.radius.toString(), ghost.timeScale.toString(), ghost.isHidden),
            std::tuple("1.5", "0.5", true));
  EXPECT_THAT(ghost.statuses, ElementsAre(::testing::Field(&ArenaEffect::name, "State.Invisible")));
  EXPECT_TRUE(ghost.effects.empty()) << "The library's own are hidden";
  EXPECT_TRUE(frame.units[1].statuses.empty()) << "Its effect shows it";
  EXPECT_EQ(frame.units[1].effects.size(), 1U);
}

TEST(KitViews, ACastSaysWhatModifiedItsNumbers) {
  PlayedRun run = finished(R"(
Abilities: {Bolt: {Cooldown: 8, DataTable: {Power: 100}, MainActions: [Damage: $Power]}}
Effects:
  Staff: {Duration: Infinite, ModifyAbilities: [{Stat: Cooldown, Magnitude: -2}, {Stat: Power, Operation: Multiply, Magnitude: 1.5}]}
Scenarios: {S: {Units: {a: {Abilities: [Bolt], Items: [Staff]}, b: {}}, Script: [Cast: Bolt]}})");
  std::vector<std::string> told;
  for (const Check& check : run.explainEvent(eventsOf(run, {EventKind::Cast}).at(0).id).checks)
    told.push_back(check.message.text);
  EXPECT_THAT(told, ElementsAre("Cooldown is 6 in place of 8 (Staff: Add -2)",
                                "Power is 150 in place of 100 (Staff: Multiply 1.5)"));
  EXPECT_EQ(run.unitAt(0, 5).abilities.at(0).changes.size(), 2U);
}

TEST(KitViews, AFailedCastNamesTheStatusAndWhoGaveIt) {
  PlayedRun run = finished(R"(Use: [Combat]
Scenarios: {S: {Units: {a: {}, b: {Position: [1, 0]}}, Script: [{Unit: b, Apply: Disarm, Target: a}, Cast: Attack]}})");
  const std::vector<Check> checks = run.explainEvent(eventsOf(run, {EventKind::CastFailed}).at(0).id).checks;
  const auto failed = std::ranges::find(checks, false, &Check::passed);
  ASSERT_NE(failed, checks.end());
  EXPECT_THAT(failed->grants, ElementsAre(::testing::Field(&TagGrant::name, "Disarm")));
}

}  // namespace

}  // namespace gaslab::test
