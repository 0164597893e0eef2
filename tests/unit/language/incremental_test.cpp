// A load that reuses the last one's work must give what a fresh one gives.
#include <gtest/gtest.h>

#include <sstream>

#include "core/random.h"
#include "core/text.h"
#include "gaslab/json.h"
#include "host/access.h"
#include "language/compiler.h"
#include "sim/standard_registry.h"
#include "support/projects.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

/// For each file, the texts that edits move it between. Some are broken, or break others.
const std::vector<std::vector<std::string>>& versionsOfFiles() {
  static const std::vector<std::vector<std::string>> kVersions{
      {"Effects: {Burn: {Duration: 3, Period: 1, AddAttributes: {HP: -5}}}",
       "Effects: {Burn: {Duration: 2, Period: 1, AddAttributes: {HP: -9}, GrantedTags: [State.Hot]}}",
       "Effects: {Burn: {Duration: 2, AddAttributes: {ATK: 1}}, Spare: {}}", "Effects: {Burn: {Duration: $Nothing}}",
       "Effects: {Burn: [}"},
      {"Effects: {Blaze: {Extends: Burn, Duration: 5}}", "Effects: {Blaze: {Extends: Burn}}",
       "Effects: {Blaze: {Duration: 1, OngoingBlockedTags: [State.Hot]}}"},
      {"Abilities: {Bolt: {MainActions: [ApplyEffect: Blaze, ApplyEffect: Burn]}}",
       "Abilities: {Bolt: {MainActions: [Wait: 1, Damage: 7, ApplyEffect: Blaze]}}",
       "Abilities: {Bolt: {Modifiers: {Own: {Duration: 9}}, MainActions: [ApplyEffect: Own, PlayCue: Boom]}}"},
      {"Scenarios: {S: {Duration: 3, Units: {a: {Abilities: [Bolt]}, b: {}}, Script: [Cast: Bolt]}}",
       "Scenarios: {S: {Duration: 2, Units: {a: {Abilities: [Bolt]}, b: {Effects: [Burn]}}, Script: [Cast: Bolt]}}",
       ""},
      {"", "", "", "AttributeSets: {Core: {MAX_HP: 500}}", "Rules: {TickRate: 10}",
       "Actions: {Scorch: {Actions: [ApplyEffect: Burn]}}"},
      {"", "Tags: [State.Hot, State.Cold]", "Tags: {State: {Hot: It is burning}}\nCues: {Boom: {Color: red}}",
       "Effects: {Own: {Duration: 1, GrantedTags: [State.Cold]}, Spare: {Duration: 1}}", "Tags: [State.Hot]",
       "Effects: {Burn: {Duration: 1}}", "Effects: {Bolt.Own: {}}"},
      {"", "Modifiers: {Own: {Duration: 2}, Burn: {Duration: 4}}\nMainActions: [ApplyEffect: Burn]", "Extends: Bolt",
       "Triggers: [{Event: Event.Tag.Added.State.Hot, Actions: [Lua: {File: 7.lua}]}]\nPassive: true",
       "MainActions: [ApplyEffect: Own]", "Cooldown: Spare\nMainActions: [Damage: $TARGET.stacks(Blaze)]",
       "Presets: {Rogue: {Team: Rogues, Abilities: [Bolt]}}"},
      {"log('one')", "log('State.Warm')"},
  };
  return kVersions;
}

std::vector<SourceFile> firstVersions() {
  std::vector<SourceFile> files;
  for (const auto& versions : versionsOfFiles())
    files.push_back({std::to_string(files.size()) + (files.size() == 7 ? ".lua" : ".yaml"), versions[0]});
  return files;
}

std::vector<std::string> namesIn(const impl::Model& model) {
  std::vector<std::string> names;
  model.forEachId<impl::InternedText>([&](impl::TextId id) { names.push_back(model[id]); });
  model.forEachId<impl::TagDef>([&](impl::TagId id) { names.push_back("#" + model[id].name); });
  std::ranges::sort(names);
  return names;
}

/// Its definitions and diagnostics with their places, all that it has a name for, and its run with every event's place.
std::string outcomeOf(const Project& project) {
  std::string all = toJson(project) + impl::joined(namesIn(impl::HostAccess::buildOf(project)->model));
  if (!project.ok() || project.scenarios().empty()) return all;
  gaslab::Run run(project, {.limits = kShortLeash});
  run.advance();
  writeReport([&](const std::string& piece) { all += piece; }, run);
  return all + toJson(run.lanes()) + toJson(run.figures());
}

std::vector<Definition> spliced(std::vector<Definition> list, const std::vector<DefinitionSplice>& splices) {
  for (const auto& [start, removed, added] : splices)
    list.insert(list.erase(list.begin() + start, list.begin() + start + removed), added.begin(), added.end());
  return list;
}

std::vector<SourceFile> bySection(const std::string& yaml) {
  std::vector<SourceFile> files;
  std::istringstream lines(yaml);
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && line[0] != ' ') files.push_back({std::to_string(files.size()) + ".yaml"});
    if (!files.empty()) files.back().text += line + '\n';
  }
  return files;
}

/// With the effects and the abilities, each of which is on one line, in the opposite order.
std::vector<SourceFile> reversed(std::vector<SourceFile> files) {
  for (SourceFile& file : files) {
    if (!file.text.starts_with("Effects:") && !file.text.starts_with("Abilities:")) continue;
    std::istringstream lines(file.text);
    std::getline(lines, file.text);
    const std::size_t head = file.text.size();
    for (std::string line; std::getline(lines, line);) file.text.insert(head, '\n' + line);
  }
  return files;
}

std::size_t filesRedoneBy(impl::Compiler& compiler, const SourceFile& file) {
  EXPECT_TRUE(compiler.apply({{file}})->ok) << file.text;
  return compiler.filesCompiled();
}

TEST(IncrementalLoad, GivesWhatAFreshOneGives) {
  impl::Random random = impl::Random::seeded(7, 0);
  std::vector<SourceFile> files = firstVersions();
  Workspace workspace;
  Editor editor;
  editor.update(files);
  Project last = workspace.load(files);
  int runnable = 0;
  const auto edits = static_cast<int>(seedCount(250));
  for (int edit = 0; edit < edits; ++edit) {
    FileChanges changes;
    for (std::uint64_t count = last.ok() ? 1 : 3; count > 0; --count) {
      const std::size_t file = random.below(files.size());
      const std::vector<std::string>& versions = versionsOfFiles()[file];
      files[file].text = versions[random.below(last.ok() ? versions.size() : 2)];
      changes.written.push_back(files[file]);
    }
    const Project edited = edit % 2 == 0 ? workspace.load(files) : workspace.apply(changes);
    ASSERT_EQ(outcomeOf(edited), outcomeOf(Workspace().load(files))) << "edit " << edit;
    ASSERT_EQ(toJson(spliced(last.definitions(), edited.changesSince(last))), toJson(edited.definitions()));
    editor.apply(changes);
    if (edited.ok() && edit % 4 == 0) {
      Editor fresh;
      fresh.update(files);
      ASSERT_EQ(toJson(editor.outline()), toJson(fresh.outline())) << "edit " << edit;
    }
    runnable += edited.ok() ? 1 : 0;
    last = edited;
  }
  EXPECT_GT(runnable, edits / 4);
  EXPECT_LT(runnable, edits);
}

TEST(IncrementalLoad, GivesRandomProjectsOtherIdsAndTheSameRuns) {
  for (std::uint64_t seed = 0; seed < seedCount(6); ++seed) {
    const std::vector<SourceFile> files = bySection(randomProject(seed));
    Workspace workspace;
    workspace.load(reversed(files));
    ASSERT_EQ(outcomeOf(workspace.load(files)), outcomeOf(Workspace().load(files))) << "Seed " << seed;
  }
}

TEST(IncrementalLoad, FollowsTablesAndWhatReadsThem) {
  const std::vector<std::vector<std::string>> versions{
      {"Tables: {Mage: 3.csv}", "Tables: {Mage: 4.csv}", "Tables: {Mage: 3.csv, Spare: 4.csv}", "", "\nTags: []"},
      {"Abilities: {Bolt: {MainActions: [Damage: $Mage.Hit]}}", "Abilities: {Bolt: {Cooldown: $Mage.ATK}}",
       "Effects: {Burn: {Duration: 1}}\nAbilities: {Bolt: {MainActions: [ApplyEffect: Burn, Damage: $Mage.Hit]}}"},
      {"Scenarios: {S: {Duration: 1, Units: {a: {Attributes: $Mage, Abilities: [Bolt]}, b: {}}, Script: [Cast: Bolt]}}",
       "Scenarios: {S: {Duration: 1, Units: {a: {Level: 2, Abilities: [Bolt]}, b: {}}, Script: [Cast: Bolt]}}"},
      {"Level,ATK,Hit\n1,5,7\n2,6,8\n", "Level;ATK;Hit;Notes\n1;5,5;2 * $ATK;weak\n", "Level,ATK,Hit\n1,5,#REF!\n",
       "Level,ATK,Hit\n1,5,9 + $TARGET.stacks(Burn)\n"},
      {"Level,Hit,ATK\n1,70,50\n", "Level,Hit,ATK\n2,71,51\n", "\xff"}};
  impl::Random random = impl::Random::seeded(11, 0);
  std::vector<SourceFile> files;
  files.reserve(versions.size());
  for (const auto& each : versions)
    files.push_back({std::to_string(files.size()) + (files.size() < 3 ? ".yaml" : ".csv"), each[0]});
  Workspace workspace;
  int runnable = workspace.load(files).ok() ? 1 : 0;
  const auto edits = static_cast<int>(seedCount(120));
  for (int edit = 0; edit < edits; ++edit) {
    const std::size_t file = random.below(files.size());
    files[file].text = versions[file][random.below(versions[file].size())];
    const Project edited = workspace.apply({{files[file]}});
    ASSERT_EQ(outcomeOf(edited), outcomeOf(Workspace().load(files))) << "edit " << edit;
    runnable += edited.ok() ? 1 : 0;
  }
  EXPECT_GT(runnable, edits / 10);
  EXPECT_LT(runnable, edits);
}

TEST(IncrementalLoad, RedoesOnlyTheUsersOfANameThatCameOrWent) {
  impl::Compiler compiler(impl::standardRegistry());
  const std::string own = "MainActions: [ApplyEffect: Burn]\nModifiers: {Burn: {Duration: 1}}";
  ASSERT_TRUE(compiler
                  .load({{"A.yaml", own},
                         {"B.yaml", own},
                         {"C.yaml", "MainActions: [ApplyEffect: Chill]"},
                         {"D.yaml", "Modifiers: {Chill: {Duration: 1}}"},
                         {"more.yaml", ""}})
                  ->ok);
  EXPECT_EQ(filesRedoneBy(compiler, {"A.yaml", replaced(replaced(own, "Burn", "Char"), "Burn", "Char")}), 1U);
  EXPECT_EQ(filesRedoneBy(compiler, {"more.yaml", "Effects: {Burn: {Duration: 2, GrantedTags: Hot}}"}), 1U);
  EXPECT_EQ(filesRedoneBy(compiler, {"more.yaml", "Effects: {Burn: {Duration: 2, GrantedTags: Warm}}"}), 1U);
  EXPECT_EQ(filesRedoneBy(compiler, {"more.yaml", "Tags: [Cold]\nEffects: {Chill: {}}"}), 2U);
  // All five, the prelude and the library.
  EXPECT_EQ(filesRedoneBy(compiler, {"more.yaml", "Rules: {TickRate: 10}"}), 7U);
}

TEST(IncrementalLoad, SaysLittleOfASmallEdit) {
  Workspace workspace;
  const Project before = workspace.load(firstVersions());
  const auto splices = workspace.apply({{{"2.yaml", versionsOfFiles()[2][1]}}}).changesSince(before);
  ASSERT_EQ(splices.size(), 1U);
  EXPECT_EQ(splices[0].removed, 1);
  ASSERT_EQ(splices[0].added.size(), 1U);
  EXPECT_EQ(splices[0].added[0].name, "Bolt");
}

TEST(IncrementalLoad, KeepsChangesThatItRefused) {
  Workspace workspace;
  workspace.load({{"A.yaml", "MainActions: []"}});
  EXPECT_FALSE(
      workspace.apply({{{"B.yaml", "MainActions: []"}, {"C.yaml", std::string(Workspace::kMaxProjectBytes, ' ')}}})
          .ok());
  EXPECT_EQ(workspace.apply({.deleted = {"A.yaml", "C.yaml"}}).scenarios(), std::vector<std::string>{"B"});
}

TEST(IncrementalLoad, ClosesItsHolesNowAndThen) {
  impl::Compiler compiler(impl::standardRegistry());
  std::string actions = "MainActions:";
  for (int i = 0; i < 200; ++i) actions += "\n  - WaitCastPoint";
  for (int edit = 0; edit < 30; ++edit)
    ASSERT_LT(compiler.apply({{{"A.yaml", actions += ' '}}})->model.code.size(), 3'000U);
}

TEST(IncrementalLoad, RedoesOnlyAnEditedFileAndThoseThatExtendIt) {
  impl::Compiler compiler(impl::standardRegistry());
  std::vector<SourceFile> files = firstVersions();
  ASSERT_TRUE(compiler.load(files)->ok);
  files[2].text = versionsOfFiles()[2][1];
  ASSERT_TRUE(compiler.load(files)->ok);
  EXPECT_EQ(compiler.filesCompiled(), 1U);
  files[0].text = versionsOfFiles()[0][1];
  ASSERT_TRUE(compiler.load(files)->ok);
  EXPECT_EQ(compiler.filesCompiled(), 2U);
}

TEST(IncrementalLoad, LeavesEarlierProjectsAsTheyWere) {
  Workspace workspace;
  std::vector<SourceFile> files = firstVersions();
  const Project before = workspace.load(files);
  const std::string outcome = outcomeOf(before);
  files[0].text = versionsOfFiles()[0][1];
  EXPECT_NE(outcomeOf(workspace.load(files)), outcome);
  EXPECT_EQ(outcomeOf(before), outcome);
}

}  // namespace
}  // namespace gaslab::test
