#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/number.h"

namespace gaslab {

/// A stretch of a file. Lines and columns start at 1, columns count code points, and the end is exclusive.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  int endLine = 0;
  int endColumn = 0;

  GASLAB_FIELDS(file, line, column, endLine, endColumn)
};

/// A code with its arguments, and their wording. The wording may change between releases.
struct Message {
  std::string code;
  std::vector<std::string> args;
  std::string text;
  /// The text with its numbers rounded for reading, and its shares as percentages, if that makes it any different.
  std::string brief;

  GASLAB_FIELDS(code, args, text, brief)
};

enum class Severity { Error, Warning };
GASLAB_WORDS(Severity, "error", "warning")

struct Diagnostic {
  Severity severity = Severity::Error;
  Message message;
  std::optional<Place> place;
  /// When it happened, for one that a run reports.
  std::optional<Tick> tick;

  GASLAB_FIELDS(severity, message, place, tick)
};

/// Thrown for a wrong call, such as an unknown scenario or unit. Faults in a project are diagnostics instead.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace gaslab
