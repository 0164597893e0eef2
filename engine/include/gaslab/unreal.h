// Unreal's gameplay tags and curve tables, read and written. Whatever cannot be carried over is a warning.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/interpolation.h"
#include "gaslab/project.h"

namespace gaslab {

/// A larger file is refused.
inline constexpr std::size_t kMaxImportBytes = std::size_t{4} << 20;

struct Imported {
  /// YAML with `Tags`, or a table's CSV, under a name that the project does not have. Nothing if there is an error, or
  /// nothing new.
  std::optional<SourceFile> file;
  /// Neither the caller nor the file said how its curves are interpolated, so they are linear.
  bool assumesInterpolation = false;
  /// Their places are in the file that was read.
  std::vector<Diagnostic> diagnostics;

  GASLAB_FIELDS(file, assumesInterpolation, diagnostics)
};

/// Whether it is an `.ini` file, or has the look of a curve table rather than of a project or a table.
bool isUnrealFile(const SourceFile& file);

/// Makes a file that can join `project`, which may be empty. Bad input gives diagnostics, never an exception.
Imported importUnreal(const SourceFile& file, const std::vector<SourceFile>& project = {},
                      std::optional<Interpolation> interpolation = {});

enum class UnrealFormat { Ini, Csv, Json };
GASLAB_WORDS(UnrealFormat, "ini", "csv", "json")

struct Exported {
  std::string text;
  std::vector<Diagnostic> diagnostics;

  GASLAB_FIELDS(text, diagnostics)
};

/// A project's tags as `DefaultGameplayTags.ini`, or one of its tables by level as a curve table. `table` may be empty
/// if there is only one. Throws UsageError if the project has errors, or no such table.
Exported exportUnreal(const Project& project, UnrealFormat format, std::string_view table = "");

std::string toJson(const Imported& imported);
std::string toJson(const Exported& exported);

}  // namespace gaslab
