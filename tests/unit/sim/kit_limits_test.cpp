// The limits on lists, walls, the past and going through groups, just inside and just outside.
#include "support/matchers.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Diagnostic> errorsOfRepeating(const std::string& action, std::size_t count) {
  return errorsOf(
      play("UnitVariables: {Kept: list(), Ago: 0}\nScenarios: {S: {Duration: 0, Units: {a: {}}, Script: [Actions: "
           "[Repeat: {Count: " +
               std::to_string(count) + ", Actions: [" + action + "]}]]}}",
           {.trace = false}));
}

TEST(KitLimits, AListHoldsAThousand) {
  const std::string grow = "SetVariable: {Name: Kept, Value: 'append($Kept, 1)'}";
  EXPECT_THAT(errorsOfRepeating(grow, 1000), IsEmpty());
  EXPECT_THAT(errorsOfRepeating(grow, 1001), ElementsAre(hasCode("ListTooLong")));
}

TEST(KitLimits, SoManyWallsStand) {
  const std::string raise = "CreateWall: {From: [$INDEX, 0], To: [$INDEX, 1]}";
  EXPECT_THAT(errorsOfRepeating(raise, 256), IsEmpty());
  EXPECT_THAT(errorsOfRepeating(raise, 257), ElementsAre(hasCode("TooManyWalls")));
}

TEST(KitLimits, ThePastIsAMinuteLong) {
  const std::string recall = "SetVariable: {Name: Ago, Value: 'past($HP, $INDEX)'}";
  EXPECT_THAT(errorsOfRepeating(recall, 60), IsEmpty());
  EXPECT_THAT(errorsOfRepeating(recall, 61), ElementsAre(hasCode("PastTooLong")));
}

TEST(KitLimits, GroupsWithinGroupsAreCutOff) {
  std::string sum = "1";
  for (int depth = 0; depth < 12; ++depth) sum.insert(0, "$SELF.enemiesWithin(999).total(").push_back(')');
  const RunSummary summary =
      play("Scenarios: {S: {Duration: 0, Units: {a: {}, b: {Count: 30}}, Script: [Actions: [Damage: " + sum + "]]}}",
           {.trace = false});
  EXPECT_TRUE(summary.completed);
  EXPECT_THAT(errorsOf(summary), ElementsAre(says("steps")));
}

}  // namespace

}  // namespace gaslab::test
