// Files as people and their editors really save them give the same run as a clean one.
#include <gtest/gtest.h>

#include "core/text.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

constexpr const char* kCleanFile = R"yaml(Description: 火球，伤害：100（魔法）
Effects:
  Éclair:
    Duration: 3
    BonusAttributes: {ATK: 50%}
Abilities:
  Bolt:
    Cooldown: 10
    DataTable: {X: 5}
    MainActions:
      - Wait: 0.5
      - Damage: {Amount: 2 * $X, Type: MAGICAL}
      - ApplyEffect: Éclair
Scenarios:
  Once:
    Units: {a: {Abilities: [Bolt]}, b: {}}
    Script: [{Cast: Bolt}]
    Expect: [{At: 1, That: [$b.HP == 990, $b.ATK == 150, $b.stacks(Éclair) == 1, $a.cooldown(Bolt) == 9]}]
)yaml";

std::string asUtf16(std::string_view text, bool isBigEndian) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    for (const unsigned shift : {isBigEndian ? 8U : 0U, isBigEndian ? 0U : 8U})
      bytes += static_cast<char>(unit >> shift);
  };
  add(0xfeff);
  for (std::size_t position = 0; position < text.size();) add(impl::readCodePoint(text, position));
  return bytes;
}

TEST(OrdinaryFiles, GiveTheSameRunAsACleanOne) {
  const std::string clean = kCleanFile;
  const std::vector<std::pair<const char*, std::string>> forms{
      {"a BOM", "\xef\xbb\xbf" + clean},
      {"CRLF", replaced(clean, "\n", "\r\n")},
      {"CR", replaced(clean, "\n", "\r")},
      {"UTF-16 LE", asUtf16(clean, false)},
      {"UTF-16 BE", asUtf16(clean, true)},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"trailing blanks", replaced(clean, "\n", " \t\n")},
      {"tabs on blank lines", replaced(clean, "\n", "\n\t\n  \t \n") + '\t'},
      {"tabs before comments", replaced(clean, "\n", "\t# a\n\t# b\n \t\t# c\n")},
      {"tabs after colons and commas", replaced(replaced(clean, ": ", ":\t"), ", ", ",\t")},
      {"tabs before colons", replaced(clean, ": ", "\t: ")},
      {"a tab between a dash and a brace", replaced(clean, "- Wait: 0.5", "-\t{Wait: 0.5}")},
      {"document marks", "---\n" + replaced(clean, "Abilities:\n", "---\nAbilities:\n") + "...\n"},
      {"a quoted number", replaced(clean, "Cooldown: 10", "Cooldown: \"10\"")},
      {"a leading zero", replaced(clean, "Cooldown: 10", "Cooldown: 010")},
      {"a plus sign", replaced(clean, "X: 5", "X: +5")},
      {"a bare point", replaced(clean, "0.5", ".5")},
      {"a spaced percent sign", replaced(clean, "50%", "50 %")},
      {"other letter cases", replaced(replaced(clean, "MainActions", "main_actions"), "Wait", "WAIT")},
      {"a decomposed definition", replaced(clean, "  Éclair:", "  E\u0301clair:")},
      {"a decomposed name in an expression", replaced(clean, "(Éclair)", "(E\u0301clair)")},
      {"empty sections", clean + "Cues:\nPresets: {}\n"},
  };
  const RunSummary expected = play(clean);
  ASSERT_TRUE(expected.passed);
  for (const auto& [name, text] : forms) {
    ASSERT_NE(text, clean) << name;
    const Project project = loadYaml(text);
    ASSERT_EQ(listed(project.diagnostics()), "") << name;
    EXPECT_EQ(play(project).hash, expected.hash) << name;
  }
}

TEST(OrdinaryFiles, KeepTheirTextAsYamlDefinesIt) {
  const std::vector<std::pair<std::string, std::string>> texts{
      {"{Description: Dodged?}", "Dodged?"},
      {"{Description: Ready? Go}", "Ready? Go"},
      {"{Description: ?Why?! ??, Version: 1}", "?Why?! ??"},
      {"{Description: Ready\n  ? Go # or?\n}", "Ready ? Go"},
      {"{? Description : It's? \"so\"}", "It's? \"so\""},
      {"{\"Description\":Who?}", "Who?"},
      {"Description: a\n  [b? \"c\n\t\nVersion: 1", "a [b? \"c"},
      {"Description: a\n\t\n  b", "a\nb"},
      {"Description: \"a\tb\n\t\n  \t# c\"", "a\tb\n# c"},
      {"Description: |\n  {a?\n  \t\n  \t# b\n\t\n  \"\\_\"\n\t# c\nVersion: 1", "{a?\n\t\n\t# b\n\n\"\\_\"\n"},
      {"Description: |\n\t\n    \t\n  a\n", "\n\na\n"},
      {"Description: |\n  \t\n    a\n", "\t\n  a\n"},
      {"Description: |1\n  a\n \t\n\t\n b\n", " a\n\t\n\nb\n"},
      {R"(Description: "\ud83d\udd25 \uD83D\uDD25")", "🔥 🔥"},
      {R"(Description: "\\ud83d\\udd25")", R"(\ud83d\udd25)"},
      {R"(Description: '\ud83d\udd25')", R"(\ud83d\udd25)"},
      {R"(Description: a "\ud83d\udd25")", R"(a "\ud83d\udd25")"},
      {R"(Description: "a\_b\N")", "a\u00a0b\u0085"},
  };
  for (const auto& [yaml, text] : texts) {
    const Project project = loadYaml(yaml);
    EXPECT_EQ(listed(project.diagnostics()), "") << yaml;
    EXPECT_EQ(project.description(), text) << yaml;
  }
}

TEST(OrdinaryFiles, MayBeJson) {
  EXPECT_TRUE(play(R"({"Scenarios":{"S":{"Units":{"a":{"Position":[1,2]}},"Expect":[{"That":"$a.y == 2"}]}}})").passed);
}

TEST(OrdinaryFiles, MayBeEmptyOrHaveAnyName) {
  const Project project =
      Workspace().load({{"empty.yaml", ""}, {"我的 技能/E\u0301clair.yaml", "MainActions: [Damage: 1]"}});
  ASSERT_EQ(listed(project.diagnostics()), "");
  EXPECT_EQ(play(project).scenario, "Éclair");
}

TEST(OrdinaryFiles, InGbkAreRefusedAtTheirFirstChineseCharacter) {
  const Project project = loadYaml("Effects:\n  \xbb\xf0\xc7\xf2: {}\n");
  ASSERT_EQ(project.diagnostics().size(), 1U);
  const Diagnostic& error = project.diagnostics().front();
  EXPECT_EQ(error.message.code, "NotUtf8");
  EXPECT_EQ(std::pair(error.place->line, error.place->column), std::pair(2, 3));
}

Project loadBesideACleanFile(const std::string& text) {
  return Workspace().load({{"a.yaml", text}, {"b.yaml", kCleanFile}});
}

void expectPassedOver(const std::string& text, const std::vector<std::string>& warnings) {
  const Project project = loadBesideACleanFile(text);
  std::vector<std::string> codes;
  for (const Diagnostic& each : project.diagnostics()) codes.push_back(each.message.code);
  ASSERT_EQ(codes, warnings) << text << '\n' << listed(project.diagnostics());
  EXPECT_EQ(play(project).hash, play(kCleanFile).hash) << text;
  EXPECT_EQ(project.description(), loadYaml(kCleanFile).description()) << text;
  EXPECT_TRUE(isForeign({"a.yaml", text})) << text;
  const Project alone = loadYaml(text);
  EXPECT_FALSE(alone.ok()) << text;
  EXPECT_EQ(alone.diagnostics().size(), 1U) << text;
}

TEST(ForeignFiles, OfKnownToolsAreAsIfTheyWereNotThere) {
  for (const char* text : {
           "lockfileVersion: '9.0'\nimporters:\n  .: {}\n",
           "packages:\n  - 'apps/*'\n",
           "version: '3.8'\nservices:\n  db: {image: postgres}\n",
           "# caf\xe9\nversion: 2\nservices: {}\n",
           "site_name: Docs\nmarkdown_extensions:\n  - emoji: !!python/name:a.b\n  - key: !ENV KEY\n",
           "name: game\nchannels: [conda-forge]\ndependencies:\n- python\n",
           "openapi: 3.0.0\ntags: [{name: a}]\ncomponents: {schemas: {Abilities: {}}}\n",
           R"({"swagger": "2.0", "tags": []})",
           "variables: {A: 1}\ntrigger: [main]\nsteps:\n- script: make\n",
           "name: CI\non: push\njobs:\n  a: {runs-on: '${{ matrix.os }}'}\n",
           "apiVersion: v2\ndescription: A chart\nversion: 0.1.0\n",
           "{{- if .Values.on }}\napiVersion: v1\nmetadata:\n  name: {{ include \"a\" . }}\n{{- end }}\n",
           "{{- include \"common.service\" . }}\n",
           "Description: A stack\nResources:\n  A:\n    Type: AWS::S3::Bucket\n    Name: !Ref B\n",
           "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1 stripped\nMonoBehaviour:\n  Cooldown: 3\n",
       })
    expectPassedOver(text, {});
}

TEST(ForeignFiles, OfUnknownToolsDrawAWarning) {
  for (const char* text : {
           "replicaCount: 1\nimage: {tag: latest}\n",
           "version: 2\nupdates:\n  - cooldown: {default-days: 3}\n",
           "name: Setup\ndescription: Installs it\nruns: {using: node20}\n",
           "extends: default\nrules: {line-length: disable}\n",
           "rules:\n  - id: no-eval\n",
           "- hosts: all\n  tasks: []\n",
           "en:\n  hello: %{name}\n",
       })
    expectPassedOver(text, {"FilePassedOver"});
}

TEST(ForeignFiles, AreNeverOursWithAMistake) {
  for (const char* text : {
           "Abilites:\n  Zap: {}\n",
           "abilites:\n  zap: {}\n",
           "Skills:\n  Zap: {}\n",
           "skills:\n  zap: {}\n",
           "Efects:\n\tA: {}\n",
           "Abilities\n  Zap: {}\n",
           "abilities：\n  zap: {}\n",
           "　Effects: {}\n",
           "main actions: [\n",
           "```yaml\ncooldown: 1\n```\n",
           "Zap:\n  Cooldown: 1\n",
           "技能:\n  火球: {MainActions: []}\n",
           "stages:\n  Boss: {Units: {}}\n",
           "services: {}\nEffects: {}\n",
           "- Damage: 5\n",
           "Version: 2\nWidgets: {}\n",
           "version: 2\n",
           "tags: [A\n",
           "rules: {tickrat: 30}\n",
           "Rule: {TickRate: 30}\n",
           "Description: x\nAuthor: me\n",
           R"({"Abilites": {}})",
           R"({"Name": "x", "Effects": {)",
           "# \xbb\xf0\n",
           "Description: \xbb\xf0\n",
       }) {
    EXPECT_FALSE(loadBesideACleanFile(text).ok()) << text;
    EXPECT_FALSE(isForeign({"a.yaml", text})) << text;
  }
  EXPECT_FALSE(loadBesideACleanFile(asUtf16("Effects: {}\n", false).substr(2)).ok());
}

TEST(ForeignFiles, MayTurnIntoOursAndBack) {
  Workspace workspace;
  for (const bool isOurs : {false, true, false}) {
    const std::string text = isOurs ? "Scenarios: {Twice: {Units: {a: {}}}}" : "services: {}";
    EXPECT_EQ(workspace.load({{"a.yaml", text}, {"b.yaml", kCleanFile}}).scenarios().size(), isOurs ? 2U : 1U);
  }
}

}  // namespace
}  // namespace gaslab::test
