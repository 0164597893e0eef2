// Naming, scaling and writing back the numbers of a text.
#include "lab/balance/batches.h"

namespace gaslab::test {
namespace {

constexpr const char* kTwoKits = R"(
Calculations:
  Falloff: {Parameters: [Base], Formula: $Base * 0.9}
Abilities:
  Lance:
    Cooldown: 25f
    Charges: 2
    DataTable:
      Hit: 60 + 50% * $MATK
      Base: 80/120/160
      Mixed: [10 + 10% * $ATK, 20 + 15% * $ATK]
      Ramp: {Curve: {1: 10, 5: 820.55}}
    MainActions:
      - Damage: $Hit + Falloff($Base)
      - ApplyEffect: Mark
      - Move: {Target: $SELF, To: [1, 2]}
  Club: {MainActions: [Damage: 33]}
Effects:
  Mark: {Duration: 3, Stacking: {LimitCount: 7}}
  Helm: &helm {Duration: Infinite, AddAttributes: {ARMOR: 5}}
Presets:
  Mage: {Attributes: {MAX_HP: [600, 700]}, Abilities: [Lance], Effects: [*helm]}
  Ogre: {Abilities: [Club]}
Scenarios:
  Test:
    Duration: 0
    Units:
      mage: {Preset: Mage, Level: 2, Attributes: {MATK: 200}}
      ogre: {Preset: Ogre, Count: 2, Position: [3, 4 * $INDEX], Attributes: {MAX_HP: 1000 * $INDEX}}
    Script: [Cast: Lance]
    Measures: {Dealt: $mage.damageDealt, Near: $mage.distance($ogre1), Apart: $ogre1.distance($ogre2)}
)";

Override setting(const std::string& name, std::string_view value) {
  return {name, parseNumber(value).value_or(Number{}), value.ends_with('%') ? Spelling::Percentage : Spelling::Plain};
}

std::string dealtWith(const Override& given) {
  return measureOf(play(kTwoKits, {.overrides = {given}}), "Dealt").toString();
}

std::vector<std::string> writtenFor(const Override& given) {
  std::vector<std::string> texts;
  for (const TextEdit& edit : editsFor(loadValid(kTwoKits), {.overrides = {given}})) texts.push_back(edit.text);
  return texts;
}

TEST(Numbers, OfAnExpressionAreEachSet) {
  EXPECT_EQ(dealtWith(setting("Lance.Hit#1", "70")), "278");
  EXPECT_EQ(dealtWith(setting("Lance.Hit#2", "100%")), "368");
  EXPECT_THAT([] { dealtWith(setting("Lance.Hit", "1")); }, refuses("Lance.Hit#1, Lance.Hit#2"));
  EXPECT_THAT([] { dealtWith(setting("Lance.Mixed*", "2")); }, refuses("Lance.Mixed#1, Lance.Mixed#2"));
}

TEST(Numbers, AreScaledAsAPersonWouldWriteThem) {
  using testing::ElementsAre;
  EXPECT_THAT(writtenFor(setting("Lance.Base*", "1.13")), ElementsAre("90.4", "135.6", "180.8"));
  EXPECT_THAT(writtenFor(setting("Lance.Mixed#2*", "1.1")), ElementsAre("11%", "16.5%"));
  EXPECT_THAT(writtenFor(setting("Mage.MAX_HP*", "1.777")), ElementsAre("1066", "1244"));
  EXPECT_THAT(writtenFor(setting("Lance.Ramp.Curve*", "1.111")), ElementsAre("11.11", "911.63"));
  EXPECT_THAT(writtenFor(setting("Lance.Base*", "1")), ElementsAre());
}

TEST(Numbers, AreScaledFromWhatTheyWereSetTo) {
  const auto dealt = [](const Override& first, const Override& second) {
    return measureOf(play(kTwoKits, {.overrides = {first, second}}), "Dealt").toString();
  };
  EXPECT_EQ(dealt(setting("Lance.Base", "50"), setting("Lance.Base*", "2")), "250");
  EXPECT_EQ(dealt(setting("Lance.Hit#1*", "3"), setting("Lance.Hit#1*", "0.5")), "298");
  EXPECT_EQ(dealt(setting("mage.MATK", "10"), setting("mage.MATK*", "2")), "178");
}

TEST(Numbers, AmongSlashesStayAListHoweverFarTheyGo) {
  EXPECT_EQ(dealtWith(setting("Lance.Base[2]", "10")), "169");
  const RunOptions options{.overrides = {setting("Lance.Base[2]", "10")}};
  EXPECT_EQ(filesWith(loadValid(kTwoKits), options).at(0).text, replaced(kTwoKits, "80/120/160", "[80, 10, 160]"));
}

TEST(Numbers, ThatCountStayWholeWhenScaled) {
  using testing::ElementsAre;
  EXPECT_THAT(writtenFor(setting("Lance.Cooldown*", "1.13")), ElementsAre("28"));
  EXPECT_THAT(writtenFor(setting("Lance.Charges*", "1.3")), ElementsAre("3"));
  EXPECT_THAT(writtenFor(setting("Mark.Stacking.LimitCount*", "1.1")), ElementsAre("8"));
}

TEST(Numbers, OfAUnitAreWrittenInItsScenario) {
  EXPECT_THAT(writtenFor(setting("mage.MATK", "150")), testing::ElementsAre("150"));
  EXPECT_THAT(writtenFor(setting("mage.level", "3")), testing::ElementsAre("3"));
  EXPECT_EQ(dealtWith(setting("mage.MATK*", "2")), "368");
  // Its name means each ogre's health, which the 1000 of `1000 * $INDEX` is not.
  EXPECT_THAT([] { writtenFor(setting("ogre.MAX_HP", "5")); }, refuses("ogre.MAX_HP#1"));
  EXPECT_THAT([] { writtenFor(setting("distance", "5")); }, refuses("written nowhere"));
}

TEST(Numbers, AreWrittenBackWhereThereIsNothingToRun) {
  const Project project = loadValid("Presets: {Imp: {Attributes: {ATK: [5, 6]}}}");
  EXPECT_EQ(editsFor(project, {.overrides = {setting("Imp.ATK[2]", "9")}}).at(0).text, "9");
}

TEST(Numbers, AreWrittenBackWithoutTouchingAnyOtherByte) {
  const std::string saved = "\xef\xbb\xbf" + replaced(kTwoKits, "\n", "\r\n");
  const std::vector<SourceFile> files = filesWith(loadValid(saved), {.overrides = {setting("Lance.Base*", "1.5")}});
  ASSERT_EQ(files.size(), 1U);
  EXPECT_EQ(files[0].text, replaced(saved, "80/120/160", "120/180/240"));
}

TEST(Numbers, WrittenBackGiveTheRunThatWasPlayed) {
  const Project project = loadValid(kTwoKits);
  for (const Knob& knob : Batch(project).knobs()) {
    if (!knob.place || knob.kind != KnobKind::Written) continue;
    const RunOptions scaled{.overrides = {setting((knob.list.empty() ? knob.name : knob.list) + '*', "1.37")}};
    const std::vector<SourceFile> files = filesWith(project, scaled);
    EXPECT_EQ(play(files.empty() ? kTwoKits : files[0].text).hash, play(project, scaled).hash) << knob.name;
  }
}

TEST(Numbers, OfAKitAreWhatItsPresetNamesAndNoMore) {
  std::set<std::string> owners;
  std::vector<std::string> byLevel;
  for (const Knob& knob : numbersOfKit(loadValid(kTwoKits), "Mage")) {
    owners.insert(knob.owner);
    if (knob.level) byLevel.push_back(knob.list + '@' + knob.level->toString());
  }
  EXPECT_THAT(owners, testing::ElementsAre("Falloff", "Helm", "Lance", "Mage", "Mark"));
  // The place `[1, 2]` is none of them.
  EXPECT_THAT(byLevel,
              testing::ElementsAre("Lance.Base@1", "Lance.Base@2", "Lance.Base@3", "Lance.Mixed#1@1", "Lance.Mixed#2@1",
                                   "Lance.Mixed#1@2", "Lance.Mixed#2@2", "Lance.Ramp.Curve@1", "Lance.Ramp.Curve@5",
                                   "Mage.MAX_HP@1", "Mage.MAX_HP@2"));
  EXPECT_THAT([] { numbersOfKit(loadValid(kTwoKits), "Mag"); }, refuses("Mage"));
}

Project tabled(const std::string& mage) {
  return Workspace().load({{"mage.csv", mage},
                           {"monsters.csv", "Name,MAX_HP,Bounty\nWolf,900,25\nOgre,\"2,400.5\",10/20/30\n"},
                           {"main.yaml", R"(
Tables: {Mage: mage.csv, Monsters: monsters.csv}
Abilities: {Lance: {MainActions: [Damage: $Mage.Hit]}}
Presets:
  Mage: {Attributes: $Mage, Abilities: [Lance]}
  Ogre: {Attributes: $Monsters.Ogre}
Scenarios:
  Test:
    Units: {mage: {Preset: Mage, Level: 5}, ogre: {Preset: Ogre}}
    Script: [Cast: Lance]
    Measures: {Dealt: $mage.damageDealt})"}});
}

constexpr const char* kMageTable =
    "Level;ATK;Hit;Base;Unused\n1;50,5;$Base + 10% * $ATK;10;7\n5;100;$Base + 20% * $ATK;30;8\n";

TEST(Cells, AreSetAndScaledByLevelOrByColumn) {
  const Project project = tabled(kMageTable);
  const auto dealt = [&](const Override& given) { return measureOf(play(project, {.overrides = {given}}), "Dealt"); };
  EXPECT_EQ(dealt(setting("Mage.Base[5]", "0.5")).toString(), "20.5");
  EXPECT_EQ(dealt(setting("Mage.Hit*", "2")).toString(), "70");
  const auto written = [&](const Override& given) { return filesWith(project, {.overrides = {given}}).at(0).text; };
  EXPECT_EQ(written(setting("Mage.ATK*", "1.1")), replaced(replaced(kMageTable, "50,5", "55,55"), ";100", ";110"));
  EXPECT_EQ(written(setting("Monsters.Bounty*", "2")), "Name,MAX_HP,Bounty\nWolf,900,50\nOgre,\"2,400.5\",20/40/60\n");
  EXPECT_EQ(written(setting("Monsters.Ogre.MAX_HP", "2500")), "Name,MAX_HP,Bounty\nWolf,900,25\nOgre,2500,10/20/30\n");
}

TEST(Cells, AreNamedAsLooselyAsInAnExpression) {
  const Project project = tabled(kMageTable);
  const auto count = [&](const std::string& name) {
    return editsFor(project, {.overrides = {setting(name, "2")}}).size();
  };
  EXPECT_EQ(count("Mage.base*"), 2U);
  EXPECT_EQ(count("Monsters.wolf.Max HP"), 1U);
  EXPECT_THAT([&] { count("Mage.Bose*"); }, refuses("Mage.Base*"));
}

TEST(Numbers, RefuseWhatWouldSpoilAList) {
  EXPECT_THAT([] { writtenFor(setting("Lance.Base", "100")); }, refuses("Lance.Base*"));
  EXPECT_THAT([] { dealtWith(setting("Lance.Base*", "-10%")); }, refuses("90%"));
}

TEST(Numbers, BesideATableKeepTheirPresetsName) {
  const Project project = Workspace().load(
      {{"a.csv", "Level,ATK\n1,5"}, {"a.yaml", "Tables: {T: a.csv}\nPresets: {Imp: {Attributes: [$T, {MATK: 7}]}}"}});
  EXPECT_EQ(numbersOfKit(project, "Imp").at(0).name, "Imp.MATK");
}

TEST(Cells, BelongToTheKitsThatReadThem) {
  const auto leversIn = [](std::string_view kit) {
    std::vector<std::string> names;
    for (const Lever& lever : leversOf(tabled(kMageTable), {}, kit)) names.push_back(lever.name + '=' + lever.text);
    return names;
  };
  EXPECT_THAT(leversIn("mage"), testing::ElementsAre("Mage.ATK=50.5/100", "Mage.Hit=10%/20%", "Mage.Base=10/30"));
  EXPECT_THAT(leversIn("Ogre"), testing::ElementsAre("Monsters.Ogre.MAX_HP=2400.5"));
}

TEST(Levers, TakeAListAsOneAndKnowWhatCannotMove) {
  std::map<std::string, Lever> levers;
  for (const Lever& lever : leversOf(loadValid(kTwoKits), {}, "")) levers.emplace(lever.name, lever);
  EXPECT_EQ(levers.at("Lance.Base").text, "80/120/160");
  EXPECT_TRUE(levers.at("mage.MATK").canRise);
  EXPECT_FALSE(levers.at("Lance.Charges").canRise || levers.at("Lance.Charges").canFall);
  EXPECT_FALSE(levers.contains("mage.level") || levers.contains("Club.MainActions[1].Damage"));
  EXPECT_EQ(leversOf(loadValid(kTwoKits), {}, "Ogre").size(), 1U);
}

TEST(Distance, MovesTheEnemiesAsOne) {
  const Project project = loadValid(replaced(kTwoKits, "Script: [Cast: Lance]", ""));
  const std::vector<Knob> knobs = Batch(project).knobs();
  EXPECT_EQ(std::ranges::find(knobs, "distance", &Knob::name)->value, Number::whole(5));
  const RunSummary summary = play(project, {.overrides = {setting("distance", "15")}});
  EXPECT_EQ(measureOf(summary, "Near"), Number::whole(15));
  EXPECT_EQ(measureOf(summary, "Apart"), Number::whole(4));
  EXPECT_THAT([&] { play(project, {.overrides = {setting("distance", "-1")}}); }, refuses("from 0"));
}

TEST(Distance, LeavesAUnitVariableItsName) {
  const char* yaml = "UnitVariables: {distance: 3}\nScenarios: {S: {Units: {a: {}, b: {}}, Measures: {D: $distance}}}";
  EXPECT_EQ(measureOf(play(yaml, {.overrides = {setting("distance", "7")}}), "D"), Number::whole(7));
}

TEST(Solver, AveragesTheTrialsOfOneValue) {
  Solver solver{Number::whole(0), Number::whole(400), Number::whole(300)};
  Solver::Step step = solver.next();
  for (; step.state == Solver::State::Try; step = solver.next()) {
    for (const int level : {1, 2, 6}) solver.trials.push_back({step.value, {step.value.millionths * level}});
  }
  EXPECT_EQ(step.value, Number::whole(100));
}

}  // namespace
}  // namespace gaslab::test
