// What Why? says of Unreal's operations, channels, groups, queues and nested queries.
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

ValueExplanation attackWith(const std::string& modifiers, const std::string& rule = "Standard") {
  return finished("Rules: {Aggregation: " + rule + "}\nEffects: {E: {Duration: Infinite, Modifiers: [" + modifiers +
                  "]}}\nScenarios: {S: {Units: {a: {Effects: [E]}}}}")
      .explainValue(0, "ATK", 0);
}

std::vector<std::string> stepsIn(const ValueExplanation& why) {
  std::vector<std::string> steps;
  steps.reserve(why.steps.size());
  for (const ValueStep& step : why.steps) steps.push_back(step.message.text + ": " + step.result.toString());
  return steps;
}

std::vector<std::string> ignoredIn(const ValueExplanation& why) {
  std::vector<std::string> reasons;
  reasons.reserve(why.rows.size());
  for (const ModifierRow& row : why.rows) reasons.push_back(row.ignored ? row.ignored->text : "");
  return reasons;
}

TEST(ModifierReasons, FollowUnrealsFormula) {
  const ValueExplanation why = attackWith(R"(
    {Attribute: ATK, Operation: AddFinal, Magnitude: 7}, {Attribute: ATK, Operation: MultiplyCompound, Magnitude: 3},
    {Attribute: ATK, Operation: MultiplyAdditive, Magnitude: 1.5}, {Attribute: ATK, Operation: Bonus, Magnitude: 50%},
    {Attribute: ATK, Operation: DivideAdditive, Magnitude: 4}, {Attribute: ATK, Operation: AddBase, Magnitude: 20})");
  EXPECT_EQ(why.formula, "(100 + 20) × 2 ÷ 4 × 3 + 7 = 187");
  EXPECT_THAT(stepsIn(why),
              ElementsAre("Base: 100", "Add 20: 120", "Multiply by 2 (additive): 240", "Divide by 4 (additive): 60",
                          "Multiply by 3 (compound): 180", "Finally add 7: 187"));
}

TEST(ModifierReasons, SayThatADivisorOfNothingIsPassedOver) {
  const std::string half = "{Attribute: ATK, Operation: DivideAdditive, Magnitude: 0.5}, ";
  const ValueExplanation why = attackWith(half + half);
  EXPECT_EQ(why.formula, "100");
  EXPECT_EQ(why.steps.back().message.code, "StepNoDivisor");
}

TEST(ModifierReasons, ShowChannelsAndWhatAnOverrideLeaves) {
  const std::string modifiers = R"(
    {Attribute: ATK, Operation: Multiply, Magnitude: 2, Channel: 4},
    {Attribute: ATK, Operation: Override, Magnitude: 7, Channel: 1}, {Attribute: ATK, Magnitude: 1, Channel: 1},
    {Attribute: ATK, Operation: AddBase, Magnitude: 2, Channel: 1}, {Attribute: ATK, Magnitude: 3})";
  const std::string lost = "E overrides the value";
  const ValueExplanation why = attackWith(modifiers);
  EXPECT_EQ(why.rows.at(0).channel, 4);
  EXPECT_THAT(ignoredIn(why), ElementsAre("", "", lost, lost, lost));
  EXPECT_THAT(stepsIn(why),
              ElementsAre("Base: 100", "Channel 0 starts from: 100", "Add 3: 103", "Channel 1 starts from: 103",
                          "Add 3: 106", "Override with 7: 7", "Channel 4 starts from: 7", "Multiply by 2: 14"));
  EXPECT_THAT(ignoredIn(attackWith(modifiers, "Sequential")), ElementsAre("", "", "", lost, lost));
}

TEST(ModifierReasons, SayWhatAGroupKeeps) {
  EXPECT_THAT(ignoredIn(attackWith("{Attribute: ATK, Magnitude: -9, Group: G, GroupKeeps: Highest}, "
                                   "{Attribute: ATK, Magnitude: 1, Group: G, GroupKeeps: Highest}")),
              ElementsAre("the group G keeps its highest, which is E", ""));
}

TEST(ModifierReasons, SayThatACopyWaits) {
  PlayedRun run = finished(R"(
Effects: {E: {Duration: 1, AddAttributes: {ATK: 1}, Stacking: {LimitCount: 1, QueueOverflowApplication: true}}}
Scenarios: {S: {Units: {a: {}}, Script: [{Apply: E, Stacks: 2}]}}
)");
  EXPECT_THAT(ignoredIn(run.explainValue(0, "ATK", 0)), ElementsAre("", HasSubstr("it waits its turn in the queue")));
}

/// Why an effect with that field is inactive on a unit with those tags.
std::vector<std::string> reasonsFor(const std::string& field, const std::string& tags) {
  return ignoredIn(finished("Tags: [A.X, B, C]\nEffects: {E: {Duration: 9, AddAttributes: {ATK: 1}, " + field +
                            "}}\nScenarios: {S: {Units: {a: {Effects: [E], Tags: " + tags +
                            "}, b: {Tags: [A, B, C]}}}}")
                       .explainValue(0, "ATK", 0));
}

TEST(QueryReasons, NameTheTagsThatDecideAndThePartThatTheyFail) {
  const std::string either = "OngoingRequiredTags: {Any: [A, B], None: [All: [A, B]]}";
  EXPECT_THAT(reasonsFor(either, "[A, B]"), Contains(HasSubstr("a has A, B, so it fails {None: [{All: [A, B]}]}")));
  EXPECT_THAT(reasonsFor(either, "[C]"), Contains(HasSubstr("a does not have A, B, so it fails {Any: [A, B]}")));
  EXPECT_THAT(reasonsFor("OngoingBlockedTags: {Any: [C, {All: A, None: B}]}", "[A]"),
              Contains(HasSubstr("a has A, but not B, so it matches {Any: [C, {All: [A], None: [B]}]}")));
  EXPECT_THAT(reasonsFor("OngoingRequiredTags: {All: A, Exact: true}", "[A.X]"),
              Contains(HasSubstr("a does not have A itself, so it fails {All: [A], Exact: true}")));
}

}  // namespace
}  // namespace gaslab::test
