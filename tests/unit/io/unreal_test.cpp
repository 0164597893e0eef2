#include "gaslab/unreal.h"

#include <map>
#include <random>
#include <set>

#include "core/curve.h"
#include "gaslab/json.h"
#include "gaslab/table.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

using impl::operator-;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// `Code@line` for each.
std::vector<std::string> findingsOf(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> findings;
  findings.reserve(diagnostics.size());
  for (const Diagnostic& each : diagnostics)
    findings.push_back(each.message.code + '@' + std::to_string(each.place ? each.place->line : 0));
  return findings;
}

Project withTable(const std::string& csv) {
  return Workspace().load({{"main.yaml", "Tables: {T: t.csv}"}, {"t.csv", csv}});
}

TEST(UnrealTags, NamesAllThatItCannotCarry) {
  const Imported imported = importUnreal({"Tags.ini", R"ini([/Script/GameplayTags.GameplayTagsSettings]
ImportTagsFromConfig=True
NetIndexFirstBitSegment=16
; A remark
+GameplayTagRedirects=(OldTagName="Old",NewTagName="State.A")
+GameplayTagTableList=/Game/Tags.Tags
+GameplayTagList=(Tag="State.A",DevComment="\"Hot\", (it\'s) \u4e2d C:\Game")
GameplayTagList = ( DevComment="Costs {$ATK}", Tag=state.B )
+GameplayTagList=(Tag="State.A",DevComment="Again")
+GameplayTagList=(Tag="Bad(1)",DevComment="")
+GameplayTagList=(Tag="Open,DevComment="")
RestrictedGameplayTagList=(bAllowNonRestrictedChildren=False,Tag="Lock: #1",DevComment="")
+GameplayTagList=(Tag="Gone")
-GameplayTagList=(Tag="Gone")
)ini"});
  EXPECT_EQ(imported.file.value().text, R"(Tags:
  State.A: {Description: "\"Hot\", (it's) 中 C:\\Game"}
  State.B: {Description: "Costs {＄ATK}"}
  "Lock: #1":
)");
  EXPECT_THAT(findingsOf(imported.diagnostics),
              ElementsAre("ImportLeftOut@2", "ImportRemarks@4", "ImportRedirect@5", "ImportElsewhere@6",
                          "ImportRespelt@8", "ImportDollar@8", "ImportCommentLost@9", "ImportBadTag@10",
                          "ImportBadLine@11", "ImportRestricted@12"));
  EXPECT_THAT(imported.diagnostics[0].message.text, HasSubstr("ImportTagsFromConfig, NetIndexFirstBitSegment"));
}

TEST(UnrealTags, JoinAProjectWithoutAClashOrAWarning) {
  const SourceFile ini{"tags.ini", "+GameplayTagList=(Tag=\"Mine\")\n+GameplayTagList=(Tag=\"State.Burning\")"};
  for (const char* yaml : {"Tags: [Mine]", "Effects: {E: {Duration: 1, GrantedTags: [State.Burnig, Other]}}"}) {
    std::vector<SourceFile> files{{"Tags.yaml", yaml}};
    files.push_back(importUnreal(ini, files).file.value());
    EXPECT_EQ(files[1].name, "tags2.yaml");
    EXPECT_THAT(Workspace().load(files).diagnostics(), IsEmpty()) << files[1].text;
    EXPECT_THAT(findingsOf(importUnreal(ini, files).diagnostics), ElementsAre("ImportNothing@0"));
  }
}

TEST(UnrealTags, GoBackButForWhatUnrealRefuses) {
  const Exported exported = exportUnreal(loadValid(R"(Tags:
  A: {Description: "Say \"hi\"", Color: red}
  "It's":
  a:
Effects: {E: {Duration: 1, GrantedTags: [Used]}}
)"),
                                         UnrealFormat::Ini);
  EXPECT_EQ(exported.text, R"ini([/Script/GameplayTags.GameplayTagsSettings]
ImportTagsFromConfig=True
+GameplayTagList=(Tag="A",DevComment="Say \"hi\"")
+GameplayTagList=(Tag="Used",DevComment="")
)ini");
  EXPECT_THAT(findingsOf(exported.diagnostics), ElementsAre("ExportBadTag@3", "ExportTagTwice@4", "ExportLooks@2"));
}

TEST(UnrealCurves, NameAllThatTheyCannotCarry) {
  const Imported imported =
      importUnreal({"c.csv", "Title\nName,-1,0.5,10\nA.B,1,2.0000004,3\nA_B,1,,1.234\n=1+1,1,2,3\nEmpty\n"}, {},
                   Interpolation::Cubic);
  EXPECT_EQ(imported.file.value().text, "Level (cubic),A.B,A_B_2,Curve11\n0.5,2,,2\n10,3,1.2340,3\n");
  EXPECT_THAT(
      findingsOf(imported.diagnostics),
      ElementsAre("ImportNoValues@1", "ImportRounded@3", "ImportBelowZero@3", "ImportGap@4", "ImportBelowZero@4",
                  "ImportRenamed@4", "ImportBelowZero@5", "ImportRenamed@5", "ImportNoValues@6"));
}

TEST(UnrealCurves, TakeTheInterpolationThatTheFileNames) {
  const Imported imported = importUnreal({"c.json", R"([{"Type": "CurveTable", "Rows": {
    "A": {"InterpMode": "ERichCurveInterpMode::RCIM_Constant", "Keys": [{"Time": 1.0, "Value": 5}]},
    "B": {"PostInfinityExtrap": "RCCE_Cycle", "Keys": [{"Time": 2, "Value": 6, "InterpMode": "RCIM_Cubic"}]}}}])"});
  EXPECT_EQ(imported.file.value().text, "Level (stepped),A,B\n1,5,\n2,,6\n");
  EXPECT_FALSE(imported.assumesInterpolation);
  EXPECT_THAT(findingsOf(imported.diagnostics), ElementsAre("ImportCurveSetting@3", "ImportOtherShape@3"));
}

TEST(UnrealCurves, AMistakeGivesItsPlaceAndNoFile) {
  for (const auto& [name, text, finding] : std::vector<std::array<std::string, 3>>{
           {"c.csv", "---,1,5\nA,1,50%", "ImportNoNumber@2"},
           {"c.csv", "---,n/a,5\nA,1,2", "ImportNoNumber@1"},
           {"c.csv", "---,1,five\nA,1,2", "ImportNoNumber@1"},
           {"c.csv", "---,1,5\nA,1,1e30", "ImportNoNumber@2"},
           {"c.csv", "---,1,5\nA,1,1,200", "ImportNoLevel@2"},
           {"c.csv", "---,1,1.0\nA,1,2", "ImportLevelTwice@1"},
           {"c.csv", "---,1,5\n,1,2", "ImportBadCurve@2"},
           {"c.csv", "Name,HP,ATK\nWolf,1,2", "ImportUnknown@1"},
           {"c.csv", "", "ImportUnknown@1"},
           {"c.json", "[{\"Name\": \"A\",\n}]", "ImportNotJson@2"},
           {"c.json", "[\n{\"1\": 2}]", "ImportBadCurve@2"},
           {"c.json", "[{\"Name\": \"A\",\n\"1\": null}]", "ImportNoNumber@2"},
           {"c.ini", "[Core]\nA=1", "ImportUnknown@1"},
           {"c.ini", "\n+GameplayTagList=(Tag=\"\xd6\xd0\")", "NotUtf8@2"},
       }) {
    const Imported imported = importUnreal({name, text});
    EXPECT_FALSE(imported.file) << text;
    EXPECT_THAT(findingsOf(imported.diagnostics), ElementsAre(finding)) << text;
  }
}

TEST(UnrealCurves, AreToldFromTablesAndProjects) {
  for (const char* text : {"---,1,5\nA,1,2", "Name;1;5\nA;1,5;2", ",1,5\nA,1,2"})
    EXPECT_TRUE(isUnrealFile({"c.csv", text})) << text;
  for (const char* text : {"Level,HP\n1,2", "Name,HP,ATK\nWolf,1,2", "Level,HP,ATK\n,1,2\n2,3,4", ""})
    EXPECT_FALSE(isUnrealFile({"c.csv", text})) << text;
  EXPECT_TRUE(isUnrealFile({"c.json", R"([ {"Name": "A"}])"}));
  EXPECT_FALSE(isUnrealFile({"c.json", R"({"Tags": ["A"]})"}));
}

TEST(UnrealCurves, GoBackButForWhatIsNoFixedNumber) {
  const Project project =
      withTable("Level (cubic),Hit chance,Twice,Scaled,Big\n1,50%,2 * 3,$ATK,12345.678\n3,,8,1,1\n5,70%,-1,1,1\n");
  const Exported exported = exportUnreal(project, UnrealFormat::Csv);
  EXPECT_EQ(exported.text, "---,1,3,5\nHitChance,0.5,0.6,0.7\nTwice,6,8,-1\nBig,12345.678,1,1\n");
  EXPECT_THAT(findingsOf(exported.diagnostics), ElementsAre("ExportRenamed@1", "ExportNoNumbers@2", "ExportRounded@1",
                                                            "ExportInterpolation@1", "ExportFilled@1"));
  EXPECT_THROW(exportUnreal(project, UnrealFormat::Csv, "Other"), UsageError);
}

TEST(Curves, ArePlottedAsTheyAreRead) {
  EXPECT_THAT(toJson(readTable({"t.csv", "Level,A\n1,10\n5,20\n"})),
              HasSubstr(R"({"levels":[1,4.999999,5],"values":[10,10,20]})"));
  const TablePlot plot = readTable({"t.csv", "Level (cubic),A\n1,0\n5,64\n"}).plots.at(1);
  EXPECT_EQ(plot.levels.at(12), Number::whole(2));
  EXPECT_EQ(plot.values.at(12), Number::whole(10));
}

// Unreal states it as a Bézier curve, whose handles are a third of the way along each tangent.
TEST(Curves, ACubicIsUnrealsToAMillionth) {
  std::mt19937 random(1);
  for (int round = 0; round < 2'000; ++round) {
    std::array<impl::CurveKey, 4> keys;
    std::int64_t level = 0;
    for (impl::CurveKey& key : keys) {
      level += 1 + static_cast<std::int64_t>(random() % 20'000'000);
      key = {{level}, {static_cast<std::int64_t>(random()) * 10 - 20'000'000'000}};
    }
    const auto x = [&](std::size_t index) { return keys.at(index).level.toDouble(); };
    const auto y = [&](std::size_t index) { return keys.at(index).value.toDouble(); };
    const auto slope = [&](std::size_t at) {
      return at % 3 == 0 ? 0 : (y(at + 1) - y(at - 1)) / (x(at + 1) - x(at - 1));
    };
    const std::size_t from = random() % 3;
    const double width = x(from + 1) - x(from);
    const Number at = Number::nearest(x(from) + width * static_cast<double>(random() % 1'000) / 1'000);
    std::array points{y(from), y(from) + slope(from) * width / 3, y(from + 1) - slope(from + 1) * width / 3,
                      y(from + 1)};
    for (std::size_t left = 3; left > 0; --left) {
      for (std::size_t i = 0; i < left; ++i)
        points.at(i) = std::lerp(points.at(i), points.at(i + 1), (at.toDouble() - x(from)) / width);
    }
    ASSERT_NEAR(impl::valueOnCurve(Interpolation::Cubic, keys, at).toDouble(), points[0], 0.6e-6) << round;
  }
}

std::string awkwardText(std::mt19937& random, std::span<const std::string_view> pieces) {
  std::string text;
  for (auto count = random() % 6; count > 0; --count) text += pieces[random() % pieces.size()];
  return text;
}

TEST(UnrealRoundTrip, KeepsEveryTagAndComment) {
  constexpr auto kOfNames = std::to_array<std::string_view>({"a", ".b", "火", "-", "#", ": c", "[", "*", "\\", "1"});
  constexpr auto kOfComments = std::to_array<std::string_view>(
      {"\"", "'", "\\", "\n", "\t", " ", ",", ")", "#", ": ", "{x}", "冰", "🔥", "\\u0041", ";", "null"});
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    std::string yaml = "Tags:\n";
    for (int tag = 0; tag < 10; ++tag) {
      yaml += "  " + jsonString(std::to_string(tag) + awkwardText(random, kOfNames));
      yaml += ": {Description: " + jsonString(awkwardText(random, kOfComments)) + "}\n";
    }
    const auto tagsOf = [](const Project& project) {
      std::map<std::string, std::string> tags;
      for (const Definition& each : project.definitions()) tags[each.name] = each.description;
      return tags;
    };
    const Project project = loadValid(yaml);
    const Exported exported = exportUnreal(project, UnrealFormat::Ini);
    ASSERT_THAT(exported.diagnostics, IsEmpty()) << yaml;
    ASSERT_EQ(tagsOf(loadValid(importUnreal({"t.ini", exported.text}).file.value().text)), tagsOf(project)) << yaml;
  }
}

/// As Unreal writes one. With gaps, each curve has levels of its own.
std::string randomCurveJson(std::mt19937& random, bool hasGaps) {
  constexpr auto kOfNames = std::to_array<std::string_view>({"a", ".B", "火", "-", "_", "%"});
  const auto number = [&] {
    return Number{static_cast<std::int64_t>(random() % 99'999) * (random() % 2 ? 1'000 : 1'000'000)};
  };
  std::set<Number> levels;
  for (auto count = 1 + random() % 6; count > 0; --count) levels.insert(number());
  std::string json = "[";
  for (int curve = 0; curve < 4; ++curve) {
    json += (curve > 0 ? "," : "") + ("\n\t{\n\t\t\"Name\": \"C" + std::to_string(curve)) +
            awkwardText(random, kOfNames) + '"';
    for (const Number level : levels) {
      if (hasGaps && level != *levels.begin() && random() % 3 == 0) continue;
      json += ",\n\t\t\"" + level.toString() + "\": " + (random() % 4 == 0 ? -number() : number()).toString();
    }
    json += "\n\t}";
  }
  return json + "\n]\n";
}

TEST(UnrealRoundTrip, KeepsEveryCurve) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    std::mt19937 random(seed);
    const bool hasGaps = seed % 2 == 0;
    const auto interpolation = static_cast<Interpolation>(seed % 3);
    const std::string json = randomCurveJson(random, hasGaps);
    const Imported imported = importUnreal({"t.json", json}, {}, interpolation);
    ASSERT_THAT(imported.diagnostics, IsEmpty()) << json;
    const Project project = withTable(imported.file->text);
    ASSERT_THAT(project.diagnostics(), IsEmpty()) << imported.file->text;
    ASSERT_EQ(exportUnreal(project, UnrealFormat::Json).text, json);
    if (hasGaps) continue;
    const std::string csv = exportUnreal(project, UnrealFormat::Csv).text;
    ASSERT_EQ(importUnreal({"t.csv", csv}, {}, interpolation).file.value().text, imported.file->text) << csv;
  }
}

}  // namespace
}  // namespace gaslab::test
