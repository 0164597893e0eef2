// Loading a project.
#pragma once

#include "gaslab/c/values.h"

GASLAB_BEGIN_C

typedef struct gaslab_SourceFile {
  /// A path with `/`. It is Lua if it ends in `.lua`, a table if in `.csv` or `.tsv`, and YAML otherwise.
  const char* name;
  /// UTF-8, or UTF-16 with a byte order mark.
  const void* bytes;
  size_t size;
} gaslab_SourceFile;

/// How bad a diagnostic is.
typedef int32_t gaslab_Severity;
enum { GASLAB_SEVERITY_ERROR, GASLAB_SEVERITY_WARNING };

/// A stretch of a file. Lines and columns start at 1, columns count code points, and the end is exclusive.
typedef struct gaslab_Place {
  gaslab_Name file;
  int32_t line;
  int32_t column;
  int32_t endLine;
  int32_t endColumn;
} gaslab_Place;

/// A fault in a project, found as it loaded or as it ran.
typedef struct gaslab_Diagnostic {
  gaslab_Severity severity;
  bool hasPlace;
  gaslab_Place place;
  bool hasTick;
  /// When it happened, for one that a world reports.
  int32_t tick;
  gaslab_Message message;
} gaslab_Diagnostic;

/// Takes all of a project's files, in any order, and compiles again only what differs from the context's last load.
/// Faults in the files are no failure: the project is made, and has diagnostics.
GASLAB_API gaslab_Status gaslab_loadProject(gaslab_Context* context, const gaslab_SourceFile* files, size_t fileCount,
                                            gaslab_Project* project);
/// Its worlds go on.
GASLAB_API gaslab_Status gaslab_destroyProject(gaslab_Context* context, gaslab_Project project);

/// False if any diagnostic is an error; it cannot run then.
GASLAB_API gaslab_Status gaslab_projectOk(gaslab_Context* context, gaslab_Project project, bool* result);
/// Its errors and warnings.
GASLAB_API gaslab_Status gaslab_projectDiagnostics(gaslab_Context* context, gaslab_Project project,
                                                   gaslab_Diagnostic* buffer, size_t capacity, size_t* count);
/// What it was loaded from. After an edit in the sandbox, these are what to store, or to pass on to other peers.
GASLAB_API gaslab_Status gaslab_projectFiles(gaslab_Context* context, gaslab_Project project, gaslab_SourceFile* buffer,
                                             size_t capacity, size_t* count);

GASLAB_END_C
