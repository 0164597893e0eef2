#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "gaslab/project.h"
#include "language/load/fields.h"
#include "language/tables/csv.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

/// The prelude comes first, and then each library, which is empty unless it is used.
inline constexpr std::size_t kPreludeFile = 0;
inline constexpr std::size_t kFirstOwnFile = 1 + kLibraries.size();

inline bool isBuiltIn(Source source) { return source.file() < kFirstOwnFile; }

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
  /// For a CSV file. Its faults are not among `problems`, as they count only if `Tables` names it.
  std::unique_ptr<const Csv> csv;

  /// By library: where it asks for that, if it does.
  std::array<Source, kLibraries.size()> uses;
  /// The value of each key called `Stat`. Any other file's tables may be compiled to suit.
  std::set<std::string> stats;

  bool isBuiltIn() const { return index < kFirstOwnFile; }
  bool isLua() const;
  bool isYaml() const { return !isLua() && !csv; }
  /// Whether it has a section that any other file's code may have been compiled against.
  bool hasFoundations() const;
  /// The entries of every section of this name.
  std::vector<Pair> entriesOf(Problems& found, std::string_view section) const;
};

using ParsedFiles = std::vector<std::shared_ptr<const ParsedFile>>;

std::shared_ptr<const ParsedFile> parseFile(const SourceFile& source, std::size_t index);

/// A file's name without its folder and its extension.
std::string stemOf(std::string_view path);
/// Where a path leads from a file's folder.
std::string pathFrom(std::string file, std::string_view path);
/// The script or table that a path in the file `from` names: from there, or else from the project's folder.
const ParsedFile* fileAtPath(const ParsedFiles& files, const std::string& from, const std::string& path);

/// Whether every YAML file of its own is another tool's.
bool areAllForeign(const ParsedFiles& files);

}  // namespace gaslab::impl
