#include <filesystem>
#include <iostream>

#include "commands.h"
#include "gaslab/unreal.h"
#include "project_files.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

std::optional<Interpolation> interpolationFrom(const std::string& word) {
  const std::optional<Interpolation> interpolation = interpolationNamed(word);
  if (interpolation || word.empty()) return interpolation;
  throw UsageError("--interpolation takes linear, stepped (Unreal's constant) or cubic, not '" + word + "'.");
}

void printFinding(const std::string& path, const Diagnostic& finding) {
  std::cerr << printable(path);
  if (finding.place) std::cerr << ':' << finding.place->line << ':' << finding.place->column;
  std::cerr << (finding.severity == Severity::Error ? ": error: " : ": warning: ") << printable(finding.message.text);
  // The engine cannot name the flag, as the page has none.
  std::cerr << (finding.message.code == "ImportAssumed" ? " For another, give --interpolation stepped or cubic.\n"
                                                        : "\n");
}

}  // namespace

int importFile(const Request& request) {
  const std::optional<Interpolation> interpolation = interpolationFrom(request.interpolation);
  const SourceFile file{std::filesystem::path(request.path).filename().string(),
                        readText(request.path, kMaxImportBytes)};
  const ProjectFiles project = request.into.empty() ? ProjectFiles{} : readProject(request.into);
  const Imported imported = importUnreal(file, project.files, interpolation);
  for (const Diagnostic& each : imported.diagnostics) printFinding(request.path, each);
  if (imported.file) std::cout << imported.file->text;
  return std::ranges::count(imported.diagnostics, Severity::Error, &Diagnostic::severity) > 0 ? kFailure : kSuccess;
}

}  // namespace gaslab::cli
