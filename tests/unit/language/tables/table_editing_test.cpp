// What an editor is told of tables.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gaslab/editor.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

using testing::ElementsAre;

std::string labelOf(const Place& place) {
  return place.file + ':' + std::to_string(place.line) + ':' + std::to_string(place.column) + '-' +
         std::to_string(place.endColumn);
}

class TableEditing : public testing::Test {
 protected:
  /// The cursor is where the text has a `|`.
  Position type(std::string line) {
    const std::size_t cursor = line.find('|');
    editor.update({{kFileName, "Tables: {Mage: mage.csv, Mobs: mobs.csv}\n" + line.erase(cursor, 1)},
                   {"mage.csv", "Level;Max HP;Lance damage\n1;600;80\n3;700,5;$MAX_HP / 5\n"},
                   {"mobs.csv", "Name,Bounty\nDire wolf,25\nOgre,90\n"}});
    return {kFileName, 2, static_cast<int>(cursor) + 1};
  }

  std::vector<std::string> proposed(const std::string& line) {
    const Completion completion = editor.complete(type(line));
    std::vector<std::string> labels;
    labels.reserve(completion.proposals.size());
    for (const Proposal& each : completion.proposals) labels.push_back(each.label);
    return labels;
  }

  /// Each edit's file, line and columns; or the refusal's code.
  std::vector<std::string> renamed(const Symbol& symbol) {
    const Renaming renaming = editor.rename(symbol, "New");
    if (renaming.refusal) return {renaming.refusal->code};
    std::vector<std::string> places;
    places.reserve(renaming.edits.size());
    for (const TextEdit& edit : renaming.edits) places.push_back(labelOf(edit.place));
    return places;
  }

  Symbol symbolIn(const std::string& line) { return editor.symbolAt(type(line)).value_or(Symbol{}); }

  Editor editor;
};

TEST_F(TableEditing, CompletesTablesRowsAndColumns) {
  EXPECT_THAT(proposed("Cooldown: $M|"), testing::IsSupersetOf({"$Mage", "$Mobs", "$MATK"}));
  EXPECT_THAT(proposed("Cooldown: 1 + $Mage.|"), ElementsAre("MaxHP", "LanceDamage"));
  EXPECT_THAT(proposed("Cooldown: $Mobs.O|"), ElementsAre("DireWolf", "Ogre"));
  EXPECT_THAT(proposed("Cooldown: $Mobs.Ogre.|"), ElementsAre("Bounty"));
  EXPECT_THAT(proposed("Presets: {A: {Attributes: $|}}"), ElementsAre("$Mage", "$Mobs"));
  EXPECT_THAT(proposed("Presets: {A: {Attributes: [$Mobs.|]}}"), ElementsAre("DireWolf", "Ogre"));
  EXPECT_THAT(proposed("Tables: {More: |}"), ElementsAre("mage.csv", "mobs.csv"));
}

TEST_F(TableEditing, ShowsAColumnByLevel) {
  const Hover hover = editor.hover(type("Cooldown: $Mage.Lance|Damage")).value_or(Hover{});
  EXPECT_EQ(hover.detail, "column");
  EXPECT_EQ(hover.help, "1: 80; 3: $MAX_HP / 5");
  using testing::FieldsAre;
  EXPECT_THAT(hover.values, ElementsAre(FieldsAre(1, "80"), FieldsAre(2, "80"), FieldsAre(3, "140.1")));
}

TEST_F(TableEditing, LeadsToTheHeaderTheRowAndTheSection) {
  const auto definitionIn = [&](const std::string& line) { return editor.uses(symbolIn(line)).at(0).place; };
  EXPECT_THAT(definitionIn("Cooldown: $Mobs.DireWolf.Bou|nty"), testing::FieldsAre("mobs.csv", 1, 6, 1, 12));
  EXPECT_THAT(definitionIn("Cooldown: $Mobs.Dire|Wolf.Bounty"), testing::FieldsAre("mobs.csv", 2, 1, 2, 10));
  EXPECT_THAT(definitionIn("Presets: {A: {Attributes: $Ma|ge}}"), testing::FieldsAre(kFileName, 1, 10, 1, 14));
}

TEST_F(TableEditing, RenamesInTheFileToo) {
  EXPECT_THAT(renamed(symbolIn("Cooldown: $Mage.max|_hp")),
              ElementsAre("mage.csv:1:7-13", "mage.csv:3:10-16", "test.yaml:2:17-23"));
  EXPECT_THAT(renamed(symbolIn("Cooldown: $Mobs.Og|re.Bounty")), ElementsAre("mobs.csv:3:1-5", "test.yaml:2:17-21"));
  EXPECT_THAT(renamed(symbolIn("Presets: {A: {Attributes: $Ma|ge}}")),
              ElementsAre("test.yaml:1:10-14", "test.yaml:2:28-32"));
}

TEST_F(TableEditing, KeepsAColumnWithTheAttributeThatItStarts) {
  const std::string rest = "\nAttributeSets: {Own: {BOUNTY: 0}}\nPresets: {A: {Attributes: $Mobs.Ogre}}";
  EXPECT_THAT(renamed(symbolIn("Cooldown: $Mobs.Ogre.Bou|nty" + rest)), ElementsAre("RenameAmbiguous"));
  EXPECT_THAT(renamed({NameKind::Attribute, "Own.BOUNTY"}),
              ElementsAre("mobs.csv:1:6-12", "test.yaml:2:22-28", "test.yaml:3:23-29"));
}

}  // namespace
}  // namespace gaslab::test
