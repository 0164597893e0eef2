// Each limit, just inside and just outside.
#include "sim/limits.h"

#include "support/matchers.h"
#include "support/stage.h"

namespace gaslab::impl {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::IsEmpty;

/// The limits on steps are looked at this often.
constexpr std::int64_t kAuditInterval = 256;

constexpr std::string_view kLoneUnit = "Scenarios: {S: {Duration: 0, Units: {a: {}}}}";

std::vector<Diagnostic> errorsWith(const std::string& yaml, std::int64_t count) {
  return errorsOf(play(replaced(yaml, "COUNT", std::to_string(count)), {.trace = false}));
}

/// `line` for each number from 1, with that number for `#` and the next for `@`.
std::string numberedLines(int count, const std::string& line) {
  std::string lines;
  for (int i = 1; i <= count; ++i) {
    lines += replaced(replaced(line, "#", std::to_string(1000 + i)), "@", std::to_string(1001 + i)) + '\n';
  }
  return lines;
}

TEST(Limits, AChainOfTriggers) {
  const auto chainOf = [](int links) {
    return "Effects:\n  Relay:\n    Duration: Infinite\n    Triggers:\n" +
           numberedLines(links, "      - {Event: P#, Actions: [{SendEvent: P@}]}") +
           "Scenarios: {S: {Duration: 0, Units: {a: {Effects: Relay}}, Script: [{Actions: [{SendEvent: {Event: P1001, "
           "Target: $SELF}}]}]}}";
  };
  EXPECT_THAT(errorsOf(play(chainOf(kMaxChain))), IsEmpty());
  EXPECT_THAT(errorsOf(play(chainOf(kMaxChain + 1))), ElementsAre(hasCode("ChainTooDeep")));
}

bool isCutOffAtDepth(Sim& sim, std::size_t levels) {
  const Nested nested(sim, {});
  return levels == 1 ? sim.cutOff : isCutOffAtDepth(sim, levels - 1);
}

TEST(Limits, Nesting) {
  test::Stage stage(kLoneUnit);
  EXPECT_FALSE(isCutOffAtDepth(stage.sim, kMaxNesting));
  EXPECT_TRUE(isCutOffAtDepth(stage.sim, kMaxNesting + 1));
  EXPECT_FALSE(stage.sim.cutOff);
  EXPECT_THAT(stage.sim.diagnostics, ElementsAre(hasCode("NestedTooDeep")));
}

TEST(Limits, AttributesThatWaitOnOneAnother) {
  const auto chainOf = [](int attributes) {
    return "AttributeSets:\n  Chain:\n" + numberedLines(attributes - 1, "    A#: {Formula: $A@ + 1}") + "    A" +
           std::to_string(1000 + attributes) +
           ": 1\nScenarios: {S: {Duration: 0, Units: {a: {}}, Measures: {First: $a.A1001}}}";
  };
  const RunSummary deepest = play(chainOf(kMaxAttributeDepth));
  EXPECT_THAT(errorsOf(deepest), IsEmpty());
  EXPECT_EQ(measureOf(deepest, "First"), Number::whole(kMaxAttributeDepth));
  EXPECT_THAT(errorsOf(play(chainOf(kMaxAttributeDepth + 1))), ElementsAre(hasCode("AttributesTooDeep")));
}

/// Returns whether that was cut off.
bool workAtOnce(Sim& sim, std::int64_t steps) {
  const Nested nested(sim, {});
  sim.charge(static_cast<std::size_t>(steps - kAuditInterval) * kBulkPerStep);
  for (int i = 0; i < kAuditInterval; ++i) sim.step({});
  return sim.cutOff;
}

TEST(Limits, StepsAtOnceGrowWithTheUnits) {
  test::Stage stage("Scenarios: {S: {Units: {a: {Count: 10}}}}");
  stage.player.setUp();
  const std::int64_t most = kMaxStepsAtOnce + 10 * kStepsAtOncePerUnit;
  EXPECT_FALSE(workAtOnce(stage.sim, most));
  EXPECT_TRUE(workAtOnce(stage.sim, most + kAuditInterval));
}

TEST(Limits, WastedSteps) {
  test::Stage stage(kLoneUnit);
  const auto waste = [&](std::int64_t steps) {
    const Nested nested(stage.sim, {});
    stage.sim.charge(static_cast<std::size_t>(steps) * kBulkPerStep);
    stage.sim.cutOffWith(Msg::NeverWaits, steps);
  };
  waste(kMaxWastedSteps);
  EXPECT_NO_THROW(stage.sim.haltIfDoomed());
  waste(1);
  EXPECT_THROW(stage.sim.haltIfDoomed(), Halt);
  EXPECT_THAT(stage.sim.diagnostics.back(), hasCode("CutOffTooOften"));
}

TEST(Limits, LiveThings) {
  test::Stage stage(kLoneUnit);
  stage.player.setUp();
  for (int i = 0; i < kMaxLiveThings + kLiveThingsPerUnit; ++i) stage.sim.world.effects.acquire();
  EXPECT_NO_THROW(workAtOnce(stage.sim, kAuditInterval));
  stage.sim.world.projectiles.acquire();
  EXPECT_THROW(workAtOnce(stage.sim, kAuditInterval), Halt);
  EXPECT_THAT(stage.sim.diagnostics, ElementsAre(hasCode("TooManyThings")));
}

TEST(Limits, EffectsOnAUnit) {
  const std::string yaml = R"(
Effects: {Mark: {Duration: Infinite}}
Scenarios: {S: {Duration: 0, Units: {a: {}}, Script: [{Apply: Mark, Stacks: COUNT}]}})";
  EXPECT_THAT(errorsWith(yaml, kMaxEffectsOnUnit), IsEmpty());
  EXPECT_THAT(errorsWith(yaml, kMaxEffectsOnUnit + 1), ElementsAre(isAt(3, "TooManyEffects")));
}

TEST(Limits, SummonsAlive) {
  const std::string yaml = R"(
Presets: {Rat: {AttributeSets: []}}
Scenarios: {S: {Duration: 0, Units: {a: {}}, Script: [{Actions: [{Repeat: {Count: COUNT, Actions: [{Summon: Rat}]}}]}]}})";
  EXPECT_THAT(errorsWith(yaml, kMaxSummons), IsEmpty());
  EXPECT_THAT(errorsWith(yaml, kMaxSummons + 1), ElementsAre(isAt(3, "TooManySummons")));
}

TEST(Limits, GenerationsOfSummons) {
  const std::string yaml = R"(
Abilities:
  Bud: {Passive: true, MainActions: [{Wait: 1f}, {Summon: {Preset: Polyp, When: $TIME * 10 <= COUNT}}]}
Presets: {Polyp: {Abilities: [Bud]}}
Scenarios: {S: {Rules: {TickRate: 10}, Duration: 7, Units: {a: {Preset: Polyp}}}})";
  EXPECT_THAT(errorsWith(yaml, kMaxSummonGenerations), IsEmpty());
  EXPECT_THAT(errorsWith(yaml, kMaxSummonGenerations + 1), ElementsAre(isAt(3, "TooManySummons")));
}

TEST(Limits, SnapshotsTakenAhead) {
  // Each effect applies the next after a second, and the last tells when its snapshot was taken.
  const auto snapshotTime = [](int depth) {
    return measureOf(play("Effects:\n" + numberedLines(depth, "  E#: {Duration: 1, Period: 1, PeriodExecution: E@}") +
                          "  E" + std::to_string(1001 + depth) + ": {AddAttributes: {ARMOR: snapshot($TIME) + 100}}\n" +
                          "Scenarios: {S: {Units: {a: {Effects: E1001}}, Measures: {Time: $a.ARMOR - 100}}}"),
                     "Time");
  };
  EXPECT_EQ(snapshotTime(kMaxPayloadDepth), kZero);
  EXPECT_EQ(snapshotTime(kMaxPayloadDepth + 1), Number::whole(kMaxPayloadDepth));
}

}  // namespace
}  // namespace gaslab::impl
