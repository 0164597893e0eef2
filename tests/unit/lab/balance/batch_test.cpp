#include "lab/balance/batches.h"

namespace gaslab::test {
namespace {

TEST(Batch, AnySharingOutGivesTheSameSummary) {
  const Project project = loadValid(kCritical);
  const Batch worker(project);
  Batch gathered(project);
  for (const auto& [first, count] : {std::pair{590, 10}, {1, 320}, {0, 1}, {321, 269}})
    gathered.add(worker.play(first, count));
  EXPECT_EQ(toJson(gathered.summary()), toJson(played(project, 600).summary()));
}

TEST(Batch, TheSeedsThatItNamesPlayThoseRunsAgain) {
  const Project project = loadValid(replaced(kCritical, "if(chance($Crit), 2, 1)", "random(1, 2)"));
  RunOptions options{.overrides = {{"foe.ARMOR", Number::whole(50)}, {"Hit.Damage", Number::whole(70)}}};
  const Statistics s = played(project, 50, options).measure("Dealt").statistics;
  for (const auto& [seed, value] : {std::pair{s.minSeed, s.min}, {s.medianSeed, s.p50}, {s.maxSeed, s.max}}) {
    options.seed = seed;
    EXPECT_EQ(measureOf(play(project, options), "Dealt"), value);
  }
}

TEST(Batch, SeedsFitAJavaScriptNumberAndBatchesShareNone) {
  EXPECT_EQ(Batch::seedOf(7, 12), 7'000'012U);
  EXPECT_LT(Batch::seedOf(1, Batch::kMostRuns - 1), Batch::seedOf(2, 0));
  EXPECT_LT(Batch::seedOf(std::numeric_limits<std::uint64_t>::max(), 5), std::uint64_t{1} << 53);
}

TEST(Batch, RefusesRunsOutOfRangeAndPartsThatAreNotItsOwn) {
  Batch batch(loadValid(kCritical));
  EXPECT_THAT([&] { batch.play(Batch::kMostRuns, 1); }, refuses("at most 1000000 runs"));
  BatchPart part = batch.play(Batch::kMostRuns - 1, 1);
  part.pop_back();
  EXPECT_THAT([&] { batch.add(part); }, refuses("not from a batch"));
  Batch other(loadValid("Scenarios: {Idle: {Units: {a: {}}}}"));
  EXPECT_THAT([&] { other.add(batch.play(0, 1)); }, refuses("not from a batch"));
}

TEST(Batch, NamesTheFirstFaultyRunWhateverOrderTheyCameIn) {
  const Project project =
      loadValid(replaced(kCritical, "$Damage * if(chance($Crit), 2, 1)", "1 / if(chance($Crit), 0, 1)"));
  Batch batch(project);
  batch.add(batch.play(20, 20));
  batch.add(batch.play(0, 20));
  const BatchSummary summary = batch.summary();
  int first = 0;
  while (play(project, {.seed = Batch::seedOf(1, first)}).passed) ++first;
  EXPECT_EQ(summary.faultySeed, Batch::seedOf(1, first));
  EXPECT_EQ(summary.diagnostics.at(0).message.code, "DivisionByZero");
  EXPECT_EQ(summary.runs, 40);
}

TEST(Batch, LeavesOutRunsThatALimitStopped) {
  const std::string dawdling = "MainActions:\n      - Repeat: {When: chance(50%), Count: 500, Actions: [Heal: 0]}";
  const Batch batch = played(replaced(kCritical, "MainActions:", dawdling), 40, {.limits = {.steps = 100}});
  EXPECT_GT(batch.summary().faultyRuns, 0);
  EXPECT_EQ(batch.summary().runs + batch.summary().faultyRuns, 40);
  EXPECT_EQ(batch.measure("Dealt").statistics.min, Number::whole(100));
}

Difference dealtAgainst(const Batch& after, const Batch& before) { return after.differencesFrom(before).at(0); }

TEST(Differences, SharedSeedsShowAChangeThatTheSpreadWouldHide) {
  const Batch before = played(kCritical, 100);
  const Difference moved =
      dealtAgainst(played(kCritical, 200, {.overrides = {{"Hit.Damage", Number::whole(101)}}}), before);
  EXPECT_TRUE(moved.exceedsNoise);
  EXPECT_NEAR(moved.after.toDouble() / moved.before.toDouble(), 1.01, 1e-6);
  EXPECT_LT(moved.after, before.measure("Dealt").statistics.high);
}

TEST(Differences, OtherLuckIsNoise) {
  const Batch before = played(kCritical, 300);
  EXPECT_FALSE(dealtAgainst(played(kCritical, 300), before).exceedsNoise);
  const Difference rerolled =
      dealtAgainst(played(replaced(kCritical, "if(chance($Crit), 2, 1)", "if(chance(75%), 1, 2)"), 300), before);
  EXPECT_NE(rerolled.before, rerolled.after);
  EXPECT_FALSE(rerolled.exceedsNoise);
}

BalanceCheck checkOf(const std::string& test, int runs) {
  return played(std::string(kCritical) + "    Balance: [" + test + "]\n", runs).summary().checks.at(0);
}

TEST(BalanceTests, HoldAMeanWithinBounds) {
  EXPECT_EQ(checkOf("{Measure: Dealt, AtLeast: 110, AtMost: 140, Runs: 200}", 200).passed, true);
  EXPECT_EQ(checkOf("{Measure: Dealt, AtLeast: 140, Runs: 200}", 200).passed, false);
  EXPECT_EQ(checkOf("{Measure: Crit, AtMost: 10%, Runs: 200}", 200).passed, false);
  EXPECT_EQ(checkOf("{Measure: hero.casts.Hit, AtLeast: 1, AtMost: 1, Runs: 1}", 1).passed, true);
}

TEST(BalanceTests, UseTheirOwnRunsAndNoMore) {
  const std::string test = "{Measure: Dealt, AtMost: 999, Runs: 30}";
  EXPECT_EQ(checkOf(test, 29).passed, std::nullopt);
  EXPECT_EQ(checkOf(test, 30).message.text, checkOf(test, 90).message.text);
}

TEST(BalanceTests, WarnOfAMisspeltMeasureWhenTheyLoad) {
  const auto warningsOf = [](const std::string& measure) {
    return listed(loadValid(kCritical + ("    Balance: [{AtMost: 1, Measure: " + measure + "}]\n")).diagnostics());
  };
  for (const char* measure : {"Dealt", "Red.winRate", "timeToKill", "hero.dps.Hit"}) EXPECT_EQ(warningsOf(measure), "");
  EXPECT_THAT(warningsOf("Rde.winRate"), testing::HasSubstr("Did you mean Red.winRate?"));
}

TEST(BalanceTests, FailOnAMisspeltMeasureAndNeedABound) {
  const BalanceCheck check = checkOf("{Measure: hero.dps.Hti, AtMost: 1}", 0);
  EXPECT_EQ(check.passed, false);
  EXPECT_THAT(check.message.text, testing::HasSubstr("hero.dps.Hit"));
  EXPECT_FALSE(loadYaml(std::string(kCritical) + "    Balance: [{Measure: Dealt}]\n").ok());
}

}  // namespace
}  // namespace gaslab::test
