#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "commands.h"
#include "gaslab/upgrade.h"
#include "loaded.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

namespace fs = std::filesystem;

/// By way of a new file, so that a full disk cannot leave half of one.
void replaceFile(const std::string& path, const std::string& bytes) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  const fs::path draft = real.parent_path() / ('.' + real.filename().string() + ".fixed");
  const fs::perms permissions = fs::status(real, error).permissions();
  if ((permissions & fs::perms::owner_write) == fs::perms::none)
    error = std::make_error_code(std::errc::permission_denied);
  if (!error && !(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
    error = std::make_error_code(std::errc::io_error);
  if (!error) fs::permissions(draft, permissions, error);
  if (!error) fs::rename(draft, real, error);
  if (!error) return;
  const std::string reason = error.message();
  fs::remove(draft, error);
  throw UsageError("Cannot write " + path + ": " + reason + '.');
}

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
