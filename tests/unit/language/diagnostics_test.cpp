// Each file of tests/diagnostics holds projects, each under a line `=== its title`. A line such as `^ error Code` says
// what is reported at that column of the line above it. Nothing else may be reported. A line `> words`
// says that those words are in one of the messages.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "support/projects.h"

namespace gaslab::test {
namespace {

struct MarkedProject {
  std::string title;
  std::string yaml;
  int lines = 0;
  std::vector<std::string> expected;
  std::vector<std::string> phrases;
};

std::string markOf(int line, std::size_t column, const std::string& what) {
  return std::to_string(line) + ':' + std::to_string(column) + ' ' + what;
}

std::vector<MarkedProject> markedProjects(const std::string& name) {
  std::ifstream file(std::filesystem::path(GASLAB_SOURCE_DIR) / "tests/diagnostics" / (name + ".txt"));
  std::vector<MarkedProject> projects;
  for (std::string line; std::getline(file, line);) {
    const std::size_t first = line.find_first_not_of(' ');
    if (line.starts_with("=== ")) {
      projects.push_back({line.substr(4)});
    } else if (line.starts_with("> ")) {
      projects.back().phrases.push_back(line.substr(2));
    } else if (first != std::string::npos && line[first] == '^') {
      projects.back().expected.push_back(markOf(projects.back().lines, first + 1, line.substr(first + 2)));
    } else {
      projects.back().yaml += line + '\n';
      ++projects.back().lines;
    }
  }
  return projects;
}

class MarkedDiagnostics : public testing::TestWithParam<const char*> {};

TEST_P(MarkedDiagnostics, AreReportedAtTheirPlacesAndAlone) {
  const std::vector<MarkedProject> projects = markedProjects(GetParam());
  ASSERT_FALSE(projects.empty());
  for (const MarkedProject& marked : projects) {
    const Project project = loadYaml(marked.yaml);
    std::vector<std::string> reported;
    for (const Diagnostic& each : project.diagnostics()) {
      const Place place = each.place.value_or(Place{});
      const std::string severity = each.severity == Severity::Error ? "error " : "warning ";
      reported.push_back(markOf(place.line, static_cast<std::size_t>(place.column), severity + each.message.code));
    }
    EXPECT_THAT(reported, testing::UnorderedElementsAreArray(marked.expected)) << marked.title << '\n'
                                                                               << listed(project.diagnostics());
    for (const std::string& phrase : marked.phrases)
      EXPECT_THAT(listed(project.diagnostics()), testing::HasSubstr(phrase)) << marked.title;
  }
}

INSTANTIATE_TEST_SUITE_P(Language, MarkedDiagnostics,
                         testing::Values("yaml", "typing", "fields", "expressions", "misplaced", "warnings",
                                         "misreadings", "cures"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace gaslab::test
