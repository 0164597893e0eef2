#include "gaslab/text.h"
#include "lab/sheet/cards.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

constexpr std::string_view kSmallKit = R"(
Abilities:
  Bolt: {Description: "Deals {$Power}.", Cooldown: 3, DataTable: {Power: [10, 20]}, MainActions: [Damage: $Power]}
  Spare: {Range: 4}
Presets:
  Mage: {Abilities: [Bolt], Attributes: {MAX_HP: [500, 600]}}
)";

std::string sheetIn(std::string_view yaml, SheetFormat format, std::optional<Number> level = {}) {
  return writeSheets(loadValid(yaml), {format, level});
}

TEST(Sheets, HaveEachPresetsCardsAndThoseOfNone) {
  EXPECT_THAT(sheetIn(kSmallKit, SheetFormat::Markdown),
              ::testing::AllOf(::testing::HasSubstr("## Mage\n"), ::testing::HasSubstr("| MAX_HP | 500 | 600 |\n"),
                               ::testing::HasSubstr("\nDeals 10/20.\n\n- Cooldown: 3 s\n"),
                               ::testing::HasSubstr("## Without a preset\n\n### Spare\n")));
  EXPECT_THAT(sheetIn(kSmallKit, SheetFormat::Csv),
              ::testing::AllOf(::testing::StartsWith("Preset,Card,Figure,Level 1,Level 2\n"),
                               ::testing::HasSubstr("Mage,Bolt,Damage a second,3.333333,6.666667\n"),
                               ::testing::HasSubstr("\n,Spare,Range,4,\n")));
  EXPECT_THAT(sheetIn(kSmallKit, SheetFormat::Html, Number::whole(2)), ::testing::HasSubstr("<p>Deals <b>20</b>.</p>"));
}

TEST(Sheets, SayWhichItemsCountAndTakeNoFilesWordsForAll) {
  const SourceFile mage{"a.yaml", "Description: Of a mage\nPresets: {Mage: {Items: [Hat]}}"};
  const SourceFile hat{"b.yaml", "Description: Of a hat\nEffects: {Hat: {Duration: Infinite}}"};
  const std::string sheet = writeSheets(Workspace().load({mage, hat}), {});
  EXPECT_THAT(sheet, ::testing::HasSubstr("count its items: Hat"));
  EXPECT_THAT(sheet, ::testing::Not(::testing::HasSubstr("Of a")));
  EXPECT_THAT(writeSheets(Workspace().load({mage, {"main.yaml", hat.text}}), {}), ::testing::HasSubstr("Of a hat"));
}

TEST(Sheets, PutTenLevelsInATable) {
  EXPECT_THAT(sheetIn("Abilities: {A: {Range: {Curve: {1: 1, 12: 12}}}}", SheetFormat::Markdown),
              ::testing::EndsWith("| 10 m |\n\n| Level | 11 | 12 |\n|---|--:|--:|\n| Range | 11 m | 12 m |\n"));
}

TEST(Sheets, KeepUsersTextAsText) {
  constexpr std::string_view kYaml = R"(
Abilities:
  "=A|<i>":
    Description: "1. <script>*a*</script> [b](http://c) _d_ &amp;\n# e\u202e\e"
    Color: "red;background:url(x);"
Presets: {"@P\"": {Abilities: ["=A|<i>"], Color: '"><b>'}}
)";
  const std::string html = sheetIn(kYaml, SheetFormat::Html);
  EXPECT_THAT(html,
              ::testing::HasSubstr(
                  "<p>1. &#60;script&#62;*a*&#60;/script&#62; [b](http://c) _d_ &#38;amp;<br># e\uFFFD\uFFFD</p>"));
  for (const char* markup : {"<i>", "<b>", "url(", " style="})
    EXPECT_THAT(html, ::testing::Not(::testing::HasSubstr(markup)));
  EXPECT_THAT(sheetIn(kYaml, SheetFormat::Markdown),
              ::testing::HasSubstr(R"(1\. \<script\>\*a\*\</script\> \[b\](http\://c) \_d\_ \&amp;<br>\# e)"
                                   "\uFFFD\uFFFD\n"));
  EXPECT_THAT(sheetIn(kYaml, SheetFormat::Csv),
              ::testing::HasSubstr("\n\"'@P\"\"\",'=A|<i>,Description,\"1. <script>"));
  EXPECT_EQ(textCell(""), "");
  EXPECT_EQ(textCell("\t-1"), "' -1");
}

TEST(Sheets, AreWrittenForAnyProject) {
  for (std::uint64_t seed = 1; seed <= seedCount(3); ++seed)
    EXPECT_THAT(sheetIn(randomProject(seed), SheetFormat::Markdown, Number::whole(1)), ::testing::HasSubstr("\n## "))
        << seed;
}

}  // namespace
}  // namespace gaslab::test
