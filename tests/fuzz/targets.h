// What the fuzzers try, and what the unit tests replay their findings with.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/project.h"

namespace gaslab::fuzz {

/// Any exception that leaves a target is a finding, as is a crash, a leak or a hang.
inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// A form feed starts another file, whose name is the rest of its line.
std::vector<SourceFile> filesIn(std::string_view input);

/// Loads a project, afresh and as an edit, and asks the editor's questions of it.
void tryLoader(std::string_view input);
/// Parses an expression; and if it is one, compiles it and works it out.
void tryExpression(std::string_view input);
/// Loads a project, plays it with and without a trace, and asks all that the page would.
void tryRun(std::string_view input);
/// Replays a command log in a world of tests/stored/arena.yaml.
void tryLog(std::string_view input);

/// Reads a save of a world of that project, and the same with its checksum made good, as few changes would keep that.
void trySave(std::string_view input);

struct Target {
  /// Also its folder under tests/fuzz/inputs.
  std::string_view name;
  void (*attempt)(std::string_view input);
};

inline constexpr std::array<Target, 5> kTargets{
    {{"loader", tryLoader}, {"expression", tryExpression}, {"run", tryRun}, {"log", tryLog}, {"save", trySave}}};

}  // namespace gaslab::fuzz
