// Each file of tests/diagnostics holds projects, each under a line `=== its title`. A line such as `^ error Code` says
// what is reported at that column of the line above it. Nothing else may be reported. A line `> words`
// says that those words are in one of the messages; `+ text`, that the likeliest fixes write it; and `= text`, that
// those which keep the meaning do. A line `+++ name` starts another file of the project.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "gaslab/editor.h"
#include "gaslab/upgrade.h"
#include "support/projects.h"

namespace gaslab::test {
namespace {

struct MarkedProject {
  std::string title;
  std::vector<SourceFile> files{{kFileName, ""}};
  int lines = 0;
  std::vector<std::string> expected;
  std::vector<std::string> phrases;
  std::vector<std::string> meant;
  std::vector<std::string> kept;
};

std::string markOf(const std::string& file, int line, std::size_t column, const std::string& what) {
  return file + ':' + std::to_string(line) + ':' + std::to_string(column) + ' ' + what;
}

std::vector<MarkedProject> markedProjects(const std::string& name) {
  std::ifstream file(std::filesystem::path(GASLAB_SOURCE_DIR) / "tests/diagnostics" / (name + ".txt"));
  std::vector<MarkedProject> projects;
  for (std::string line; std::getline(file, line);) {
    const std::size_t first = line.find_first_not_of(' ');
    if (line.starts_with("=== ")) {
      projects.push_back({line.substr(4)});
    } else if (line.starts_with("+++ ")) {
      projects.back().files.push_back({line.substr(4), ""});
      projects.back().lines = 0;
    } else if (line.starts_with("> ")) {
      projects.back().phrases.push_back(line.substr(2));
    } else if (line.starts_with("+ ") || line.starts_with("= ")) {
      (line[0] == '+' ? projects.back().meant : projects.back().kept).push_back(line.substr(2));
    } else if (first != std::string::npos && line[first] == '^') {
      projects.back().expected.push_back(
          markOf(projects.back().files.back().name, projects.back().lines, first + 1, line.substr(first + 2)));
    } else {
      projects.back().files.back().text += line + '\n';
      ++projects.back().lines;
    }
  }
  return projects;
}

/// Every file of tests/diagnostics, so that a new one cannot be left out.
std::vector<std::string> markedFiles() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(GASLAB_SOURCE_DIR "/tests/diagnostics"))
    names.push_back(entry.path().stem().string());
  std::ranges::sort(names);
  return names;
}

class MarkedDiagnostics : public testing::TestWithParam<std::string> {};

TEST_P(MarkedDiagnostics, AreReportedAtTheirPlacesAndAlone) {
  const std::vector<MarkedProject> projects = markedProjects(GetParam());
  ASSERT_FALSE(projects.empty());
  for (const MarkedProject& marked : projects) {
    const Project project = Workspace().load(marked.files);
    std::vector<std::string> reported;
    for (const Diagnostic& each : project.diagnostics()) {
      const Place place = each.place.value_or(Place{});
      const std::string severity = each.severity == Severity::Error ? "error " : "warning ";
      reported.push_back(
          markOf(place.file, place.line, static_cast<std::size_t>(place.column), severity + each.message.code));
    }
    EXPECT_THAT(reported, testing::UnorderedElementsAreArray(marked.expected)) << marked.title << '\n'
                                                                               << listed(project.diagnostics());
    for (const std::string& phrase : marked.phrases)
      EXPECT_THAT(listed(project.diagnostics()), testing::HasSubstr(phrase)) << marked.title;
  }
}

INSTANTIATE_TEST_SUITE_P(Language, MarkedDiagnostics, testing::ValuesIn(markedFiles()),
                         [](const auto& each) { return each.param; });

/// The marked projects are ASCII wherever they are fixed.
std::size_t offsetOf(const std::string& yaml, int line, int column) {
  std::size_t start = 0;
  while (--line > 0) start = yaml.find('\n', start) + 1;
  return start + static_cast<std::size_t>(column - 1);
}

/// Takes the first fix that is offered, until none is.
std::vector<SourceFile> withLikeliestFixes(std::vector<SourceFile> files) {
  Editor editor;
  for (int round = 0; round < 50; ++round) {
    editor.update(files);
    const std::vector<Fix> fixes = editor.fixes();
    if (fixes.empty()) break;
    const auto& [place, text] = fixes.front().edit;
    std::string& old = std::ranges::find(files, place.file, &SourceFile::name)->text;
    const std::size_t begin = offsetOf(old, place.line, place.column);
    old.replace(begin, offsetOf(old, place.endLine, place.endColumn) - begin, text);
  }
  return files;
}

std::vector<SourceFile> upgradedFiles(std::vector<SourceFile> files) {
  const Upgrade result = upgrade(files);
  for (const SourceFile& file : result.files) *std::ranges::find(files, file.name, &SourceFile::name) = file;
  return files;
}

std::string upgraded(const std::string& yaml) { return upgradedFiles({{kFileName, yaml}})[0].text; }

void expectMended(const std::vector<SourceFile>& files, const std::vector<std::string>& parts) {
  std::string all;
  for (const SourceFile& file : files) all += file.text;
  const Project project = Workspace().load(files);
  EXPECT_TRUE(project.ok()) << all << listed(project.diagnostics());
  for (const std::string& part : parts) EXPECT_THAT(all, testing::HasSubstr(part));
}

class MarkedSlips : public MarkedDiagnostics {};

TEST_P(MarkedSlips, AreMendedByEitherKindOfFix) {
  for (const MarkedProject& marked : markedProjects(GetParam())) {
    SCOPED_TRACE(marked.title);
    expectMended(withLikeliestFixes(marked.files), marked.meant);
    expectMended(upgradedFiles(marked.files), marked.kept);
  }
}

INSTANTIATE_TEST_SUITE_P(Language, MarkedSlips, testing::Values("warnings", "misreadings", "slips", "table_slips"),
                         [](const auto& each) { return each.param; });

TEST(Upgrade, LeavesTheEncodingAndTheLineEnds) {
  const auto wide = [](std::u16string_view text) {
    std::string bytes;
    for (const char16_t unit : text) bytes += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    return bytes;
  };
  EXPECT_EQ(upgraded("\uFEFF# 火🔥\r\nCooldown: 12/10 # why\r\n"), "\uFEFF# 火🔥\r\nCooldown: 12/(10) # why\r\n");
  EXPECT_EQ(upgraded(wide(u"\uFEFF# 火🔥\r\nCooldown: 12/10\r\n")), wide(u"\uFEFF# 火🔥\r\nCooldown: 12/(10)\r\n"));
  const std::string stacks = "Effects:\r\n  A:\r\n    Duration: 1\r\n    AddAttributes: {ATK: $STACKS}\r\n";
  EXPECT_EQ(upgraded(stacks), stacks + "    ScaleWithStacks: true\r\n");
}

}  // namespace
}  // namespace gaslab::test
