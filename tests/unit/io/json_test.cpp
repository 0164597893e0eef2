#include <sstream>

#include "core/random.h"
#include "io/json.h"
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::HasSubstr;

template <class Value>
std::string jsonOf(const Value& value) {
  return impl::dump(impl::jsonOf(value));
}

TEST(Json, EscapesWhatAParserOrATerminalWouldObey) {
  EXPECT_EQ(jsonOf(std::string("a\"b\\c\nd")), R"("a\"b\\c\nd")");
  EXPECT_EQ(jsonOf(std::string("\0\x1b\x7f", 3)), R"("\u0000\u001b\u007f")");
  EXPECT_EQ(jsonOf(std::string("火\xe2\x81\xa6\xe2\x81\xa9")), R"("火\u2066\u2069")");
  EXPECT_EQ(jsonOf(std::string("\xc2\x9b\xe2\x80\xa8")), R"("\u009b\u2028")");
}

TEST(Json, KeepsOtherScriptsAndReplacesMalformedBytes) {
  EXPECT_EQ(jsonOf(std::string("火球🔥")), "\"火球🔥\"");
  EXPECT_EQ(jsonOf(std::string("a\xff!")), "\"a\uFFFD!\"");
}

TEST(Json, WritesNumbersThatParseAsTheirDecimalsDo) {
  impl::Random random{1};
  for (int i = 0; i < 2'000; ++i) {
    const Number number{static_cast<std::int64_t>(random.next()) >> random.below(64)};
    ASSERT_EQ(impl::Json::parse(jsonOf(number)), impl::Json::parse(number.toString())) << number.toString();
  }
  EXPECT_EQ(jsonOf(std::vector{decimal("0.3"), decimal("-12"), decimal("9000000000000")}), "[0.3,-12,9000000000000]");
  EXPECT_EQ(jsonOf(std::numeric_limits<std::uint64_t>::max()), "18446744073709551615");
}

TEST(Json, WritesARecordByItsListOfFields) {
  EXPECT_EQ(
      toJson(std::vector{Diagnostic{Severity::Warning, {"Code", {"a"}, "Text"}}}),
      R"([{"severity":"warning","message":{"code":"Code","args":["a"],"text":"Text"},"place":null,"tick":null}])");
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
