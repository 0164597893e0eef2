#include <sstream>

#include "io/json_writer.h"
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using impl::jsonOf;
using ::testing::HasSubstr;

TEST(Json, EscapesWhatAParserOrATerminalWouldObey) {
  EXPECT_EQ(jsonOf(std::string("a\"b\\c\nd")), R"("a\"b\\c\nd")");
  EXPECT_EQ(jsonOf(std::string("\0\x1b\x7f", 3)), R"("\u0000\u001b\u007f")");
  EXPECT_EQ(jsonOf(std::string("\xc2\x9b\xe2\x80\xa8")), R"("\u009b\u2028")");
}

TEST(Json, KeepsOtherScriptsAndReplacesMalformedBytes) {
  EXPECT_EQ(jsonOf(std::string("火球🔥")), "\"火球🔥\"");
  EXPECT_EQ(jsonOf(std::string("a\xff!")), "\"a\uFFFD!\"");
}

TEST(Json, WritesNumbersExactly) {
  EXPECT_EQ(jsonOf(std::vector{decimal("0.3"), decimal("-0.000001"), decimal("9223372036854.775807")}),
            "[0.3,-0.000001,9223372036854.775807]");
  EXPECT_EQ(jsonOf(std::numeric_limits<std::uint64_t>::max()), "18446744073709551615");
}

TEST(Json, SeparatesNestedValues) {
  impl::JsonWriter json;
  json.object("rows", std::vector<std::vector<int>>{{}, {1, 2}, {3}}, "none", std::optional<int>(), "on", true);
  EXPECT_EQ(json.text, R"({"rows":[[],[1,2],[3]],"none":null,"on":true})");
}

TEST(Json, ReportsARunByNames) {
  PlayedRun run = finished(R"(
Rules: {Prelude: false}
AttributeSets: {Body: {HP: 1}}
Scenarios:
  'Say "hi"':
    Units: {火: {Tags: [T]}}
    Script: [{AddTag: T}]
    Measures: {Third: 1 / 3}
)");
  std::ostringstream out;
  writeReport(out, run);
  EXPECT_THAT(out.str(), HasSubstr(R"({"format":1,"scenario":"Say \"hi\"",)"));
  EXPECT_THAT(out.str(), HasSubstr(R"("measures":{"Third":0.333333},"units":{"火":{)"));
  EXPECT_THAT(out.str(), HasSubstr(R"("tags":["T"],"attributes":{"HP":{"base":1,"current":1}})"));
  EXPECT_THAT(out.str(), HasSubstr(R"("events":[{"id":0,"tick":0,"kind":"Spawn","cause":null,"unit":"火",)"));
}

}  // namespace
}  // namespace gaslab::test
