#include "gaslab/editor.h"
#include "lab/sheet/cards.h"
#include "support/matchers.h"

namespace gaslab::test {
namespace {

constexpr std::string_view kDescribed = R"(Use: [Combat]
Calculations: {twice: {Parameters: [X], Formula: 2 * $X}}
Abilities:
  A:
    Description: "WORDS"
    Variables: {Bonus: 15%}
    DataTable: {Damage: [80, 120], Ratio: [50%, 55%], Other Name: 7, Total: $Damage + $Ratio * $MATK}
    MainActions: [Damage: $Total]
Presets:
  Mage: {Abilities: [A], Attributes: {MATK: 200, CRIT_CHANCE: 25%}}
)";

std::string describedAs(std::string_view words) { return replaced(std::string(kDescribed), "WORDS", words); }

TEST(Descriptions, HaveTheirExpressionsWorkedOut) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Deals {$Damage} (+{60% * $MATK}).", "Deals 80/120 (+120)."},
      {"{$Total}", "180/230"},
      {"{fire} {} {1 + 1} }{ $5", "{fire} {} {1 + 1} }{ $5"},
      {"${Damage} { ${Other Name} * 2 } ${$Damage} {a {$Damage}}", "80/120 14 $80/120 {a 80/120}"},
      {"{$Ratio} {$Ratio}% {100 * $Ratio}% {1 - $Ratio} {twice($Ratio)}", "50%/55% 50%/55% 50/55% 50%/45% 100%/110%"},
      {"{$Bonus} {$CRIT_CHANCE} {$Damage / $MATK * 100%} {$Ratio * $Damage}", "15% 25% 40%/60% 40/66"},
      {"{$MATK / 3} {$MATK / 30000} {8% * $TARGET.MAX_HP}", "66.67 0.00667 80"},
      {"{if($LEVEL > 1, 'bolts', 'a bolt')}", "a bolt/bolts"},
      {"{$Ratio * $AMOUNT} {$MATK / $ARMOR}", "50% × AMOUNT/55% × AMOUNT 200 / 0"},
  };
  for (const auto& [written, shown] : cases) {
    const Project project = loadValid(describedAs(written));
    EXPECT_EQ(listed(project.diagnostics()), "") << written;
    EXPECT_EQ(wordsOn(cardOf(project, NameKind::Ability, "A")), shown);
  }
}

TEST(Descriptions, KeepAFaultyExpressionAsText) {
  for (const std::string words : {"{$Damgae}", "{$Damage +}", "{$Damage", "${Nothing}", "{$SELF + 1}"}) {
    const Project project = loadValid(describedAs("{$Ratio} " + words));
    EXPECT_THAT(project.diagnostics(), ::testing::ElementsAre(isAt(5, "InsertStaysText"))) << words;
    EXPECT_EQ(wordsOn(cardOf(project, NameKind::Ability, "A")), "50%/55% " + words);
  }
}

TEST(Descriptions, OfEffectsAndPresetsSeeWhatThoseSee) {
  constexpr std::string_view kYaml = R"(
Abilities:
  A:
    DataTable: {Slow: [20%, 30%]}
    Effects:
      Chill: {Description: "{$Slow} for {$Time} s, {$Left}, {snapshot($ATK)}", DataTable: {Time: 3}, Variables: {Left: 4}}
Presets:
  Mage: {Description: "Has {$MAX_HP} health", Abilities: [A], Attributes: {MAX_HP: [500, 600], ATK: 7}}
)";
  EXPECT_EQ(wordsOn(cardIn(kYaml, "A.Chill", NameKind::Effect)), "20%/30% for 3 s, 4, 7");
  EXPECT_EQ(wordsOn(cardIn(kYaml, "Mage", NameKind::Preset)), "Has 500/600 health");
}

TEST(Descriptions, SeeTables) {
  const Project project = Workspace().load(
      {{"levels.csv", "Level,Power,Ratio\n1,80,50%\n2,120,55%\n3,160,60%\n"},
       {"main.yaml",
        "Tables: {Mage: levels.csv}\nAbilities:\n  A:\n    Description: X {$Mage.Power}, {$Mage.Ratio}\n"}});
  EXPECT_EQ(wordsOn(cardOf(project, NameKind::Ability, "A")), "X 80/120/160, 50%/55%/60%");
}

TEST(Descriptions, AreFormulasForNoUnitInParticular) {
  Editor editor;
  editor.update({{kFileName, describedAs("{2 * $Total} {max($Damage, -$TARGET.HP)} {$Bonus} {$Ratio * 2} {$Oops}")}});
  EXPECT_THAT(editor.outline(), ::testing::Contains(::testing::Field(
                                    &OutlineEntry::description,
                                    "2 × (80/120 + 50%/55% × MATK) max(80/120, -TARGET.HP) Bonus 100%/110% {$Oops}")));
}

TEST(Descriptions, ChangeNoRun) {
  const auto hashWith = [](std::string_view words) { return play(describedAs(words)).hash; };
  EXPECT_EQ(hashWith("{past($HP, 3)} {$SELF.hasTag(New.Tag)} {$HIT.count} {$SELF.casts(A)} {random(1, $ATK)} {$No}"),
            hashWith("Plain"));
}

TEST(Descriptions, AreKnownToTheEditor) {
  Editor editor;
  editor.update({{kFileName, describedAs("Deals {$Damage} (+{$Ratio * $MATK})")}});
  const Position inName{kFileName, 5, 28};
  const Symbol symbol = editor.symbolAt(inName).value_or(Symbol{});
  EXPECT_EQ(symbol.name, "Damage");
  EXPECT_EQ(editor.rename(symbol, "Power").edits.size(), 3U);
  EXPECT_EQ(editor.hover(inName).value_or(Hover{}).values.size(), 2U);
  EXPECT_THAT(editor.complete(inName).proposals, ::testing::Contains(::testing::Field(&Proposal::label, "$Ratio")));
  EXPECT_THAT(editor.complete({kFileName, 5, 22}).proposals, ::testing::IsEmpty());
  EXPECT_EQ(editor.hover({kFileName, 4, 3}).value_or(Hover{}).help, "Deals 80/120 (+50%/55% × MATK)");
}

}  // namespace
}  // namespace gaslab::test
