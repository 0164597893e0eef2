#include "lab/runs.h"
#include "support/matchers.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<Tick> commandTicks(std::string_view command) {
  const std::string yaml = "Scenarios: {S: {Duration: 1, Units: {a: {}}, Script: [" + std::string(command) + "]}}";
  return finished(yaml).findEvents({.kinds = {{EventKind::Command}}}).ticks;
}

TEST(Scenario, PlacesAndTeamsUnitsByDefault) {
  PlayedRun run = finished(R"(
Presets: {Friend: {Team: Blue}}
Scenarios:
  S:
    Units:
      hero: {}
      wolf: {Count: 2}
      pal: {Preset: Friend}
      row: {Count: 2, Team: Green, Position: [10 * $INDEX, -1]}
)");
  std::vector<std::string> units;
  for (const UnitInfo& info : run.summary().units) {
    const UnitState state = run.unitAt(static_cast<UnitIndex>(units.size()), 0);
    units.push_back(info.name + ' ' + info.team + ' ' + state.x.toString() + ',' + state.y.toString());
  }
  EXPECT_THAT(units, ElementsAre("hero Blue 0,0", "wolf1 Red 5,0", "wolf2 Red 5,2", "pal Blue 5,4", "row1 Green 10,-1",
                                 "row2 Green 20,-1"));
}

TEST(Scenario, StartsPassivesOnceEveryUnitIsThere) {
  EXPECT_TRUE(play(R"(
Abilities:
  Glare: {Passive: true, MainActions: [{FindSkillTarget: {}}, {Damage: {Target: $SKILL_TARGET, Amount: 5}}]}
Scenarios:
  S: {Units: {a: {Abilities: [Glare]}, b: {}}, Expect: [$b.HP == 995]}
)")
                  .passed);
}

TEST(Scenario, KeepsItsUnitsNamesWhenAStartingEffectSummons) {
  const RunSummary summary = play(R"(
Presets: {Pet: {Attributes: {ATK: 1}}}
Effects: {Bond: {Duration: Infinite, OnAdd: [{Summon: Pet}]}}
Scenarios:
  S: {Units: {a: {Effects: [Bond]}, b: {Attributes: {ATK: 2}}}, Measures: {Attack: $b.ATK}}
)");
  EXPECT_EQ(measureOf(summary, "Attack"), Number::whole(2));
  EXPECT_EQ(summary.units.size(), 3);
}

TEST(Scenario, RepeatsCommandsWithoutDrift) {
  // 0.11 s is 6.6 ticks.
  EXPECT_THAT(commandTicks("{At: 3f, Every: 0.11, Until: 36f, AddTag: T}"), ElementsAre(3, 10, 16, 23, 29, 36));
  EXPECT_THAT(commandTicks("{Every: 0.5, AddTag: T}"), ElementsAre(0, 30, 60));
}

TEST(Scenario, RepeatsSeveralTimesOnATickThatIsLongerThanTheInterval) {
  // 10 ms is 0.6 ticks: the beats fall at 0, 0.6, 1.2, 1.8, 2.4 and 3.
  EXPECT_THAT(commandTicks("{Every: 10ms, Until: 3f, AddTag: T}"), ElementsAre(0, 1, 1, 2, 2, 3));
}

TEST(Scenario, RunsATicksCommandsInWrittenOrder) {
  const PlayedRun run = finished(R"(
Scenarios:
  S:
    Duration: 1
    Units: {a: {}}
    Script: [{Every: 1, AddTag: First}, {At: 1, AddTag: Second}, {At: 0.5, Every: 0.5, AddTag: Third}]
)");
  std::vector<std::string> tags;
  for (const TraceEvent& event : eventsOf(run, {EventKind::Command})) tags.push_back(event.subject);
  EXPECT_THAT(tags, ElementsAre("First", "Third", "First", "Second", "Third"));
}

TEST(Scenario, LastsUntilItsLastAt) {
  EXPECT_EQ(play("Scenarios: {S: {Units: {a: {}}}}").lastTick, 600);
  EXPECT_EQ(play("Scenarios: {S: {Units: {a: {}}, Script: [{At: 11, AddTag: T}]}}").lastTick, 660);
  const RunSummary summary = play("Scenarios: {S: {Units: {a: {}}, Expect: [$TIME == 12, {At: 12, That: true}]}}");
  EXPECT_EQ(summary.lastTick, 720);
  EXPECT_TRUE(summary.passed);
}

TEST(Scenario, SaysWhyACastHadTheWrongResult) {
  const RunSummary summary = play(R"(
Abilities: {Bolt: {Cost: {MANA: 130}}}
Scenarios: {S: {Units: {a: {Abilities: [Bolt]}}, Script: [{Cast: Bolt, Result: Success}]}}
)",
                                  {.trace = false});
  ASSERT_EQ(summary.expectations.size(), 1);
  EXPECT_FALSE(summary.passed);
  EXPECT_EQ(summary.expectations[0].text, "Cast Bolt gives Success");
  EXPECT_EQ(summary.expectations[0].detail.text, "it gave FailCost: it costs 130 MANA, and a has 100 to spend");
}

TEST(Scenario, RollsInExpectationsLeaveTheRunAlone) {
  const std::string fight = R"(
Scenarios:
  S:
    Duration: 2
    Units: {a: {}}
    Script: [{Every: 1, Actions: [{Damage: {Target: $SELF, Amount: 'random(1, 99)'}}]}]
)";
  const std::string watched = "    Expect: [{At: 0.5, That: 'random(1, 2) < 3'}]\n    Measures: {Luck: chance(50%)}\n";
  EXPECT_EQ(play(fight + watched).hash, play(fight).hash);
}

TEST(Scenario, ReportsARunErrorInAnExpectation) {
  const RunSummary summary = play("Scenarios: {S: {Units: {a: {}},\n Expect: [1 / $a.ARMOR == 0]}}");
  EXPECT_THAT(errorsOf(summary), ElementsAre(isAt(2, "DivisionByZero")));
  EXPECT_FALSE(summary.passed);
}

TEST(Scenario, CountsAConditionAsAMeasure) {
  const RunSummary summary = play("Scenarios: {S: {Units: {a: {}}, Measures: {Lives: $a.alive, Weak: $a.HP < 5}}}");
  EXPECT_EQ(measureOf(summary, "Lives"), Number::whole(1));
  EXPECT_EQ(measureOf(summary, "Weak"), Number::whole(0));
}

TEST(Scenario, DoesNotStartJustPastTheLimitOnTicks) {
  const Project project = loadValid("Scenarios: {S: {Duration: 1, Units: {a: {}}}}");
  EXPECT_TRUE(play(project, {.limits = {.ticks = 60}}).passed);
  const RunSummary cut = play(project, {.limits = {.ticks = 59}});
  EXPECT_FALSE(cut.completed);
  EXPECT_EQ(cut.lastTick, 0);
  EXPECT_THAT(cut.diagnostics, ElementsAre(hasCode("RunTooLong")));
}

TEST(Scenario, MakesNoUnitIfItListsTooMany) {
  const Project project = loadValid("Scenarios: {S: {Duration: 0, Units: {a: {Count: 2}, b: {}}}}");
  EXPECT_TRUE(play(project, {.limits = {.units = 3}}).passed);
  PlayedRun refused(project, {.limits = {.units = 2}});
  EXPECT_TRUE(refused.advance());
  EXPECT_THAT(refused.summary().diagnostics, ElementsAre(hasCode("TooManyUnits")));
  EXPECT_TRUE(refused.summary().units.empty());
  EXPECT_TRUE(refused.arenaAt(0).units.empty());
  EXPECT_TRUE(refused.lanes().empty());
}

TEST(Scenario, CanBeReadAfterALimitStopsItsSetUp) {
  PlayedRun run = finished(R"(
Abilities: {Call: {Passive: true, MainActions: [{Summon: Rat}]}}
Presets: {Rat: {}}
Scenarios: {S: {Units: {a: {Count: 2, Abilities: [Call]}}}})",
                           {.limits = {.units = 2}});
  EXPECT_THAT(run.summary().diagnostics, ElementsAre(hasCode("TooManyUnits")));
  EXPECT_FALSE(run.unitAt(1, 0).present);
  EXPECT_TRUE(run.arenaAt(0).units.empty());
  EXPECT_THAT(run.lanes(), testing::Contains(testing::Field(&Lane::name, "Call")));
}

TEST(Scenario, ShowsTheLastWholeTickAfterALimitCutsOneShort) {
  PlayedRun run = finished(R"(
Scenarios:
  S:
    Units: {a: {}}
    Script:
      - {At: 1, Actions: [{Damage: {Target: $SELF, Amount: 1}}]}
      - {At: 2, Actions: [{Repeat: {Count: 50000, Actions: [{Damage: {Target: $SELF, Amount: 0.001}}]}}]}
)",
                           {.limits = {.events = 1'000}});
  EXPECT_EQ(run.summary().lastTick, 120);
  EXPECT_THAT(run.summary().diagnostics, ElementsAre(hasCode("TooManyEvents")));
  EXPECT_EQ(valueAt(run, 0, "HP", 120), Number::whole(999));
  EXPECT_EQ(valueAt(run, 0, "HP", 59), Number::whole(1'000));
}

TEST(Scenario, SuggestsANameForOneThatIsNotThere) {
  const Project project = loadValid("Scenarios: {Duel: {Units: {a: {}}}}");
  EXPECT_THAT([&] { play(project, {.scenario = "Duell"}); },
              ::testing::ThrowsMessage<UsageError>(HasSubstr("Did you mean Duel?")));
}

}  // namespace
}  // namespace gaslab::test
