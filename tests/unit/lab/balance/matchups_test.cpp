#include "lab/balance/batches.h"

namespace gaslab::test {
namespace {

constexpr const char* kRoster = R"(
Use: [Combat]
Abilities:
  Poke: {Range: 20, MainActions: [Damage: 50, Wait: 1]}
  Smite: {Range: 20, Cooldown: 100, MainActions: [Damage: 400]}
  Call: {Cooldown: 100, Targeting: Self, MainActions: [Summon: {Preset: Imp}]}
Effects:
  Sword+1: {Duration: Infinite, AddAttributes: {ATK: 50}}
  Plate: {Duration: Infinite, AddAttributes: {ARMOR: 50}}
  Ring: {Duration: Infinite, AddAttributes: {MATK: 1}}
  Jolt: {AddAttributes: {HP: -1}}
Presets:
  Mage: {Abilities: [Poke, Smite], Team: Green}
  Knight: {Items: [Plate], Rotation: [Attack]}
  Caller: {Abilities: [Call], Items: [Sword+1, Ring]}
  Imp: {}
)";

TEST(Matchups, PlayEachPairOnceAndLeaveSummonsOut) {
  const Matchups table = matchupsOf(loadValid(kRoster));
  EXPECT_THAT(table.rows, testing::ElementsAre("Mage", "Knight", "Caller"));
  ASSERT_EQ(table.cells.size(), 6U);
  EXPECT_EQ(table.cells[0].scenario + ' ' + table.cells[0].wins, "Mage vs Knight Blue.winRate");
  EXPECT_EQ(table.cells[2].scenario + ' ' + table.cells[2].wins, "Mage vs Knight Red.winRate");
}

TEST(Matchups, TryEachItemAndPairThatIsNotWornYet) {
  const Project project = loadValid(kRoster);
  const Matchups table = matchupsOf(project, {.presets = {"Knight"}, .wearer = "Knight", .pairs = true});
  EXPECT_THAT(table.rows, testing::ElementsAre("Knight", "Knight+Sword+1", "Knight+Ring", "Knight+Sword+1+Ring"));
  const auto winsAt = [&](std::size_t row) {
    return meanOf(played(project, 100, {.scenario = table.cells[row].scenario}), table.cells[row].wins);
  };
  EXPECT_NEAR(winsAt(0), 0.5, 0.15);
  EXPECT_EQ(winsAt(3), 1);
  EXPECT_THAT([&] { matchupsOf(project, {.wearer = "Mage", .items = {"Jolt"}}); }, refuses("cannot be worn"));
  EXPECT_THAT([&] { matchupsOf(project, {.presets = {"Mag"}}); }, refuses("Mage"));
}

TEST(Matchups, GiveAPresetWithNoRotationItsCooldownsFirst) {
  const Batch batch = played(kRoster, 1, {.scenario = "Mage vs Knight"});
  EXPECT_EQ(meanOf(batch, "mage.casts.Smite"), 1);
  EXPECT_GT(meanOf(batch, "mage.casts.Poke"), 1);
}

TEST(Matchups, AreTheScenarioThatTheyPrint) {
  const Project project = loadValid(kRoster);
  const RunOptions options{.scenario = "Mage+Ring vs Caller"};
  EXPECT_EQ(play(kRoster + project.trainingGround(options.scenario), options).hash, play(project, options).hash);
  EXPECT_THAT([&] { play(project, {.scenario = "Mage+Jolt vs Caller"}); }, refuses("Mage+Jolt"));
}

TEST(Matchups, KeepClearOfAWrittenScenario) {
  const Project project = loadValid(std::string(kRoster) + "Scenarios: {Mage vs Knight: {Units: {one: {}}}}");
  const std::string name = matchupsOf(project).cells[0].scenario;
  EXPECT_EQ(play(project, {.scenario = name}).units.size(), 2U);
  EXPECT_EQ(play(project, {.scenario = "Mage vs Knight"}).units.size(), 1U);
}

TEST(Matchups, MeasureTheSameWhetherOrNotTheyArePlayedOut) {
  const std::string name = "Caller+Plate vs Mage";
  const std::string written = kRoster + loadValid(kRoster).trainingGround(name);
  const Batch whole = played(written + "    Measures: {Late: $TIME}\n", 20);
  EXPECT_EQ(meanOf(whole, "Late"), 60);
  for (const MeasureSummary& each : played(kRoster, 20, {.scenario = name}).summary().measures)
    EXPECT_EQ(toJson(each), toJson(whole.measure(each.name)));
}

TEST(Matchups, GoOnWhereTheBeatenMayRise) {
  const std::string rising = replaced(kRoster, "Presets:\n", R"(  Ankh:
    Duration: Infinite
    Triggers: [{Event: Event.Death, Cooldown: 100, Actions: [Wait: 3, Revive: {Target: $HOLDER}]}]
Presets:
)");
  const auto lengthOf = [&](const std::string& name) {
    return meanOf(played(rising, 1, {.scenario = name}), "timeToKill");
  };
  EXPECT_GT(lengthOf("Mage+Ankh vs Imp"), lengthOf("Mage vs Imp") + 3);
}

TEST(Matchups, TurnOnTheirDistance) {
  const auto winsFrom = [](int distance) {
    const RunOptions options{.scenario = "Mage vs Knight", .overrides = {{"distance", Number::whole(distance)}}};
    return meanOf(played(replaced(kRoster, "Range: 20", "Range: 90"), 5, options), "Blue.winRate");
  };
  EXPECT_EQ(winsFrom(1), 0);
  EXPECT_EQ(winsFrom(80), 1);
}

}  // namespace
}  // namespace gaslab::test
