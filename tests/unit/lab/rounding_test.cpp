// The brief form of what the engine says.
#include "core/message.h"
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> briefsOf(const PlayedRun& run, std::vector<EventKind> kinds) {
  std::vector<std::string> lines;
  for (const TraceEvent& event : eventsOf(run, std::move(kinds))) lines.push_back(impl::briefOf(event.message));
  return lines;
}

TEST(Rounding, KeepsTwoPlacesOrThreeDigits) {
  for (const auto& [millionths, text] : {std::pair{157'232'406, "157.23"},
                                         {-1'995'000, "-2"},
                                         {333'333, "0.333"},
                                         {16'667, "0.0167"},
                                         {4, "0.000004"},
                                         {0, "0"}})
    EXPECT_EQ(impl::roundedText({millionths}), text);
}

constexpr const char* kThirds = R"(
Use: [Combat]
Abilities:
  Bolt 1.23456:
    Cost: {MANA: 100 / 3}
    Variables: {Last: 10 / 3, Label: "'9.87654'"}
    MainActions:
      - Damage: {Parts: {PHYSICAL: 100 / 3, MAGICAL: 100 / 7}}
      - PlayCue: {Cue: Flash, Parameters: {Size: 20 / 3, Text: "'3.14159'"}}
Effects:
  Luck: {Duration: 9, AddAttributes: {CRIT_CHANCE: 1 / 8, MAGIC_RESIST: 1 / 3, CRIT_DAMAGE: 50%, ATK: 0.001}}
Scenarios:
  Thirds:
    Units: {mage: {Abilities: [Bolt 1.23456], Attributes: {MANA: 50}}, orc: {Attributes: {ARMOR: 10}}}
    Script: [Cast: Bolt 1.23456, Cast: Bolt 1.23456, Apply: Luck]
)";

TEST(Rounding, ReachesEveryNumberOfALineAndNoneOfTheUsersText) {
  const PlayedRun run = finished(kThirds);
  EXPECT_THAT(
      briefsOf(run, {EventKind::Damage, EventKind::Cue, EventKind::CastFailed}),
      ElementsAre("orc takes 44.59 damage from mage's Bolt 1.23456: 30.3 PHYSICAL + 14.29 MAGICAL (47.62 raw)",
                  "The cue Flash plays on orc (Size: 6.67, Text: '3.14159')",
                  "mage cannot cast Bolt 1.23456: it costs 33.33 MANA, and mage has 16.67 to spend (FailCost)"));
  EXPECT_THAT(logOf(run, {EventKind::CastFailed}), ElementsAre(testing::HasSubstr("costs 33.333333 MANA")));
  EXPECT_EQ(run.findEvents({.text = "has 16.67 to"}).ids.size(), 1U);
}

TEST(Rounding, ShowsSharesAsPercentagesAndNeverTwoNumbersAsOne) {
  PlayedRun run = finished(kThirds);
  EXPECT_THAT(
      briefsOf(run, {EventKind::Attribute}),
      testing::IsSupersetOf({"mage's CRIT_CHANCE rises from 0% to 12.5%", "mage's MAGIC_RESIST rises from 0% to 33.33%",
                             "mage's CRIT_DAMAGE rises from 200% to 250%", "mage's ATK rises from 100 to 100.001"}));
  EXPECT_THAT(run.summary().percentages,
              testing::AllOf(testing::Contains("EVASION"), testing::Not(testing::Contains("ATTACK_SPEED"))));
  EXPECT_EQ(run.explainValue(0, "CRIT_CHANCE", 0).steps.at(1).message.brief, "Add 12.5%");
}

TEST(Rounding, ReachesVariables) {
  std::vector<std::string> briefs;
  for (const AbilityState& ability : finished(kThirds).unitAt(0, 0).abilities) {
    for (const VariableState& variable : ability.variables) briefs.push_back(variable.brief);
  }
  EXPECT_THAT(briefs, testing::UnorderedElementsAre("3.33", "'9.87654'"));
}

}  // namespace
}  // namespace gaslab::test
