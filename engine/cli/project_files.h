#pragma once

#include <string>
#include <vector>

#include "gaslab/project.h"

namespace gaslab::cli {

struct ProjectFiles {
  /// What goes before a file's name to make the path by which the user knows it.
  std::string prefix;
  std::vector<SourceFile> files;
};

/// Stops soon after `budget` bytes, which leaves enough for the engine to refuse it for its size. Throws UsageError.
std::string readText(const std::string& path, std::size_t budget);

/// One file with the tables that it names; or a folder's YAML, Lua and CSV files at any depth, but for hidden ones and
/// `node_modules`. Throws UsageError if it cannot.
ProjectFiles readProject(const std::string& path);

}  // namespace gaslab::cli
