// Corners of the editor's API. The page's tests cover its everyday answers.
#include "gaslab/editor.h"

#include <gmock/gmock.h>

namespace gaslab::test {
namespace {

Editor editorOf(const std::vector<SourceFile>& files) {
  Editor editor;
  editor.update(files);
  return editor;
}

TEST(EditorAnswers, ASymbolOfAnotherScopeHasNoUses) {
  Editor editor = editorOf({{"a.yaml", "Abilities: {Jab: {}}"}});
  EXPECT_EQ(editor.uses({NameKind::Ability, "Jab"}).size(), 1U);
  EXPECT_TRUE(editor.uses({NameKind::Ability, "Jab", 7}).empty());
}

TEST(EditorAnswers, APathLeadsToWhereADefinitionIsWritten) {
  Editor editor = editorOf({{"a.yaml", "Effects:\n  A: &a {Duration: 1}\n  B:\n  C: *a\n  D:\n    <<: *a\n  E: {}\n"}});
  std::string names;
  for (const OutlineEntry& entry : editor.outline()) {
    if (entry.symbol.kind != NameKind::Effect || entry.isBuiltIn) continue;
    names += entry.symbol.name;
    EXPECT_EQ(entry.path, (YamlPath{"Effects", entry.symbol.name}));
  }
  EXPECT_EQ(names, "ABCDE");
}

TEST(EditorAnswers, ARenamingFollowsSeveralEditsInSeveralFiles) {
  const std::string uses = "{MainActions: [{ApplyEffect: Burn}, {ApplyEffect: Burn}, {ApplyEffect: Wet}]}";
  Editor editor = editorOf({{"a.yaml", "Effects: {Burn: {}, Wet: {}}\nAbilities: {A: " + uses + '}'},
                            {"b.yaml", "Abilities: {B: " + uses + '}'}});
  for (const char* name : {"X", "Smoulder"}) {
    const Renaming renaming = editor.rename({NameKind::Effect, "Burn"}, name);
    EXPECT_FALSE(renaming.refusal) << name;
    EXPECT_EQ(renaming.edits.size(), 5U);
  }
}

}  // namespace
}  // namespace gaslab::test
