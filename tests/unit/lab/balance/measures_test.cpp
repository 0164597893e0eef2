#include <map>
#include "lab/balance/batches.h"

namespace gaslab::test {
namespace {

/// Jabs land at 0, 1, 2, 3 and 4, and the poison beats at 1 and 2. The last jab finds 60 health left.
constexpr const char* kSkirmish = R"(
Abilities:
  Jab: {Cooldown: 1, MainActions: [Damage: 100]}
  Mend: {Targeting: Self, MainActions: [Heal: 500]}
Effects:
  Poison: {Duration: 2, Period: 1, OnPeriod: [Damage: 20]}
Presets:
  Pet: {Abilities: [Jab], Rotation: [Jab]}
Scenarios:
  Skirmish:
    Duration: 10
    Units:
      hero: {Abilities: [Jab, Mend], Attributes: {HP: 960}}
      foe: {Attributes: {MAX_HP: 500}}
    Script:
      - {Every: 0.5, Cast: Jab}
      - {Apply: Poison, Target: foe}
      - {At: 2, Cast: Mend}
)";

TEST(BuiltInMeasures, CoverTheFightUntilItIsDecided) {
  const Batch batch = played(kSkirmish, 2);
  for (const auto& [name, mean] : {std::pair{"Blue.winRate", 1.0},
                                   {"Red.winRate", 0},
                                   {"timeToKill", 4},
                                   {"undecided", 0},
                                   {"hero.dps", 125},
                                   {"hero.dps.Jab", 115},
                                   {"hero.dps.Poison", 10},
                                   {"hero.hps", 10},
                                   {"hero.hps.Mend", 10},
                                   {"hero.casts.Jab", 5},
                                   {"hero.failed.Jab.FailCooldown", 4},
                                   {"hero.failed.Jab.FailOtherReason", 0},
                                   {"foe.uptime.Poison", 0.5},
                                   {"foe.timeAlive", 4},
                                   {"foe.dps", 0}}) {
    EXPECT_EQ(meanOf(batch, name), mean) << name;
  }
}

TEST(BuiltInMeasures, AnUndecidedFightLastsTheWholeRun) {
  const Batch batch = played(kSkirmish, 1, {.overrides = {{"foe.MAX_HP", Number::whole(9'999)}}});
  EXPECT_EQ(meanOf(batch, "timeToKill"), 10);
  EXPECT_EQ(meanOf(batch, "undecided"), 1);
  EXPECT_EQ(meanOf(batch, "Blue.winRate"), 0);
}

TEST(BuiltInMeasures, ARevivalOpensTheFightAgain) {
  const Batch batch =
      played(std::string(kSkirmish) + "      - {At: 5.5, Target: foe, Actions: [Revive: {Health: 150}]}\n", 1);
  // The jab at 5 has no target and still cools down, so the next two land at 6 and 7.
  EXPECT_EQ(meanOf(batch, "timeToKill"), 7);
}

TEST(BuiltInMeasures, NobodyWinsWhenBothFall) {
  const Batch batch = played(std::string(kSkirmish) + "      - {At: 4, Actions: [Kill: {Target: $SELF}]}\n", 1);
  EXPECT_EQ(meanOf(batch, "Blue.winRate") + meanOf(batch, "Red.winRate") + meanOf(batch, "undecided"), 0);
}

TEST(BuiltInMeasures, ASummonsDamageIsItsSummoners) {
  const Batch batch = played(replaced(kSkirmish, "{Every: 0.5, Cast: Jab}", "{Actions: [Summon: Pet]}"), 1);
  EXPECT_EQ(meanOf(batch, "hero.dps.Jab"), 115);
}

TEST(BuiltInMeasures, ACountIsOneEntry) {
  const Batch batch =
      played(replaced(replaced(kSkirmish, "foe: {", "foe: {Count: 2, "), "Target: foe", "Target: foe1"), 1);
  EXPECT_EQ(meanOf(batch, "timeToKill"), 9);
  EXPECT_EQ(meanOf(batch, "foe.timeAlive"), 6.5);
  EXPECT_EQ(batch.summary().health.at(1).p50.front(), Number::whole(900));
}

TEST(BuiltInMeasures, ASkillThatIsAlwaysCancelledSaysSoAndDealsNothing) {
  const Batch batch = played(R"(
Abilities: {Nuke: {MainActions: [Wait: 2, Damage: 500]}}
Scenarios:
  Cut short:
    Units: {mage: {Abilities: [Nuke]}, foe: {}}
    Script: [Cast: Nuke, {At: 1, Cancel: Nuke}]
)",
                             3);
  std::map<std::string, double> rows;
  for (const MeasureSummary& each : batch.summary().measures) {
    if (each.subject == "Nuke") rows[each.name] = each.statistics.mean.toDouble();
  }
  EXPECT_EQ(rows,
            (std::map<std::string, double>{{"mage.casts.Nuke", 1}, {"mage.cancels.Nuke", 1}, {"mage.dps.Nuke", 0}}));
}

TEST(BuiltInMeasures, GiveWayToAScenariosOwn) {
  const BatchSummary summary = played(std::string(kSkirmish) + "    Measures: {timeToKill: 77}\n", 1).summary();
  EXPECT_EQ(std::ranges::count(summary.measures, "timeToKill", &MeasureSummary::name), 1);
  EXPECT_EQ(summary.measures.front().statistics.mean, Number::whole(77));
}

TEST(HealthBands, SpanTheLuck) {
  const HealthBand foe = played(kCritical, 200).summary().health.at(1);
  EXPECT_THAT(foe.p5, testing::ElementsAre(Number::whole(800)));
  EXPECT_THAT(foe.p50, testing::ElementsAre(Number::whole(900)));
}

}  // namespace
}  // namespace gaslab::test
