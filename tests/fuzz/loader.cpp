#include <algorithm>
#include <sstream>

#include "gaslab/editor.h"
#include "gaslab/json.h"
#include "targets.h"

namespace gaslab::fuzz {
namespace {

void checkDiagnostics(const Project& project) {
  const auto& all = project.diagnostics();
  require(project.ok() == (std::ranges::count(all, Severity::Error, &Diagnostic::severity) == 0),
          "A project that does not load says why.");
  for (const Diagnostic& each : all) {
    require(!each.message.text.empty(), "A diagnostic has words.");
    if (!each.place) continue;
    require(each.place->line >= 1 && each.place->column >= 1, "A place counts from 1.");
    require(std::pair(each.place->line, each.place->column) <= std::pair(each.place->endLine, each.place->endColumn),
            "A place ends after it starts.");
    project.lineAt(*each.place);
  }
}

/// As if the line in the middle of the first file had not been typed yet.
std::vector<SourceFile> beforeAnEdit(std::vector<SourceFile> files) {
  std::string& text = files.front().text;
  const std::size_t start = std::min(text.find('\n', text.size() / 2), text.size());
  text.erase(start, text.find('\n', start + 1) - start);
  return files;
}

/// Hovering runs an expression even in a project with errors, so it is tried on many lines.
void hoverOverValues(Editor& editor, const SourceFile& file, int firstLine) {
  constexpr int kLines = 16;
  std::istringstream text(file.text);
  std::string line;
  for (int number = 1; number < firstLine + kLines && std::getline(text, line); ++number) {
    if (number >= firstLine) toJson(editor.hover({file.name, number, static_cast<int>(line.find(':') + 3)}));
  }
}

void askEditor(const std::vector<SourceFile>& files) {
  Editor editor;
  editor.update(files);
  toJson(editor.outline());
  toJson(editor.fixes());
  const SourceFile& file = files.front();
  toJson(editor.tokens(file.name));
  // The size picks the place, so that every mutation moves it.
  const auto lines = static_cast<std::size_t>(std::ranges::count(file.text, '\n')) + 1;
  const Position position{file.name, static_cast<int>(file.text.size() % lines) + 1,
                          static_cast<int>(file.text.size() % 37) + 1};
  toJson(editor.complete(position));
  toJson(editor.hover(position));
  hoverOverValues(editor, file, position.line);
  if (const std::optional<Symbol> symbol = editor.symbolAt(position)) {
    toJson(editor.uses(*symbol));
    toJson(editor.rename(*symbol, "Renamed"));
  }
}

}  // namespace

std::vector<SourceFile> filesIn(std::string_view input) {
  const auto take = [&input](char until) {
    const std::size_t end = std::min(input.find(until), input.size());
    std::string taken(input.substr(0, end));
    input.remove_prefix(std::min(end + 1, input.size()));
    return taken;
  };
  std::vector<SourceFile> files{{"main.yaml", take('\f')}};
  while (!input.empty()) files.push_back({take('\n'), take('\f')});
  return files;
}

void tryLoader(std::string_view input) {
  const std::vector<SourceFile> files = filesIn(input);
  const Project fresh = Workspace().load(files);
  checkDiagnostics(fresh);
  const std::string described = toJson(fresh);
  if (input.size() % 2 == 0) return askEditor(files);
  Workspace workspace;
  workspace.load(beforeAnEdit(files));
  require(toJson(workspace.load(files)) == described, "A load after an edit gives what a fresh one gives.");
}

}  // namespace gaslab::fuzz
