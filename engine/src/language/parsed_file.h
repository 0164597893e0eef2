#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gaslab/project.h"
#include "language/load/fields.h"

namespace gaslab::impl {

/// All that can be known of a file without the others, kept for as long as it does not change.
struct ParsedFile {
  std::size_t index = 0;
  /// As it came.
  SourceFile source;
  std::shared_ptr<const SourceText> text;
  Tree tree;
  Problems problems;
  std::vector<Given> sections;
  /// For a skill file: its ability's name and fields.
  std::optional<Pair> skill;
  /// For another tool's file, which has no sections: its errors in a project that has no YAML of its own.
  std::optional<Problems> foreign;

  bool isLua() const;
  /// Whether it has a section that any other file's code may have been compiled against.
  bool hasFoundations() const;
  /// The entries of every section of this name.
  std::vector<Pair> entriesOf(Problems& found, std::string_view section) const;
};

using ParsedFiles = std::vector<std::shared_ptr<const ParsedFile>>;

std::shared_ptr<const ParsedFile> parseFile(const SourceFile& source, std::size_t index);

/// Whether every YAML file but the prelude is another tool's.
bool areAllForeign(const ParsedFiles& files);

}  // namespace gaslab::impl
