#include <algorithm>
#include <iostream>

#include "commands.h"
#include "gaslab/upgrade.h"
#include "loaded.h"
#include "replace_file.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

void fix(const std::string& path) {
  const ProjectFiles project = readProject(path);
  const Upgrade upgraded = upgrade(project.files);
  for (const SourceFile& file : upgraded.files) replaceFile(project.prefix + file.name, file.text);
  for (const auto& [error, summary] : upgraded.changes) {
    const Place place = error.place.value_or(Place{});
    std::cout << printable(project.prefix + place.file) << ':' << place.line << ": wrote " << printable(summary)
              << ", which keeps what it did. " << printable(error.message.text) << '\n';
  }
}

}  // namespace

int check(const Request& request) {
  if (request.fix) fix(request.path);
  const Loaded loaded(request.path);
  const bool ok = loaded.reportLoad();
  const std::vector<Diagnostic>& diagnostics = loaded.project().diagnostics();
  const auto errors = static_cast<std::size_t>(std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity));
  std::cout << printable(request.path) << ": " << counted(errors, "error") << ", "
            << counted(diagnostics.size() - errors, "warning") << '\n';
  return ok ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
