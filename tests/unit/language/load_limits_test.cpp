// Each limit of a load: the most that is allowed loads, and one more is refused.
#include <gtest/gtest.h>

#include "language/expr/parser.h"
#include "language/yaml/reader.h"
#include "model/defs/scenario.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

std::string timesOver(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string firstCode(const Project& project) {
  return project.diagnostics().empty() ? "" : project.diagnostics().front().message.code;
}

TEST(LoadLimits, AProjectThatIsTooLargeIsRefusedUnread) {
  const std::string broken(Workspace::kMaxProjectBytes, '\1');
  EXPECT_EQ(firstCode(Workspace().load({{"a.yaml", broken}, {"b.yaml", "\1"}})), "ProjectTooLarge");
}

TEST(LoadLimits, Nesting) {
  const auto nested = [](int lists) { return "Tags: " + timesOver("[", lists) + 'A' + timesOver("]", lists); };
  EXPECT_EQ(firstCode(loadYaml(nested(impl::kMaxYamlDepth - 2))), "");
  EXPECT_EQ(firstCode(loadYaml(nested(impl::kMaxYamlDepth - 1))), "YamlTooDeep");
  EXPECT_EQ(firstCode(loadYaml(nested(5'000))), "YamlTooDeep");
}

TEST(LoadLimits, AliasesThatDoubleAgainAndAgain) {
  std::string yaml = "Tags:\n  - &a0 [A, B]\n";
  for (int i = 1; i < 40; ++i) {
    const std::string last = "*a" + std::to_string(i - 1);
    yaml.append("  - &a").append(std::to_string(i)).append(" [").append(last).append(", ").append(last).append("]\n");
  }
  EXPECT_EQ(firstCode(loadYaml(yaml)), "YamlTooManyAliases");
}

TEST(LoadLimits, ExpressionDepth) {
  const auto nested = [](int depth) {
    return "Effects: {E: {Duration: " + timesOver("(", depth) + '1' + timesOver(")", depth) + "}}";
  };
  EXPECT_EQ(firstCode(loadYaml(nested(impl::kMaxExpressionDepth))), "");
  EXPECT_EQ(firstCode(loadYaml(nested(impl::kMaxExpressionDepth + 1))), "ExpressionTooLong");
}

TEST(LoadLimits, ExpressionLength) {
  const auto sum = [](int terms) { return "Effects: {E: {Duration: 1" + timesOver(" + 1", (terms - 1) / 2) + "}}"; };
  EXPECT_EQ(firstCode(loadYaml(sum(impl::kMaxExpressionTerms))), "");
  EXPECT_EQ(firstCode(loadYaml(sum(impl::kMaxExpressionTerms + 2))), "ExpressionTooLong");
}

TEST(LoadLimits, UnitsInAScenario) {
  const std::string count = std::to_string(impl::kMaxScenarioUnits);
  EXPECT_EQ(firstCode(loadYaml("Scenarios: {S: {Units: {a: {}, b: {Count: " + count + "}}}}")), "TooManyOf");
}

}  // namespace
}  // namespace gaslab::test
