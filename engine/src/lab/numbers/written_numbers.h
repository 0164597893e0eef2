// The numbers that stand in a project's text, each with a name made of the keys that lead to it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "language/compiler.h"

namespace gaslab::impl {

struct WrittenNumber {
  /// Such as `Firebolt.Cooldown`, `Firebolt.Damage[2]` or, for the second number of an expression, `Firebolt.Heal#2`.
  std::string name;
  /// That of the list, curve or column by level that it is an item of, if it is one.
  std::string list;
  /// That of its column, in a table by name.
  std::string column;
  /// If it is one of several in a value: the name of that, or of its list.
  std::string among;
  /// Its definition, table or unit.
  std::string owner;
  Number value;
  /// With its sign and its `%`, but not the `f` of ticks.
  Source source;
  /// The value that it is a part of.
  Source whole;
  /// Which level it is for, if its list goes by level.
  std::optional<Number> level;
  /// Where its list is written, if only what reads that can tell whether it goes by level.
  Source brackets;
  bool isPercentage = false;
  bool inTicks = false;
  /// It multiplies an amount, as in `2 * $ATK`.
  bool isFactor = false;
  /// It is one of `80/120/160`.
  bool isSlashed = false;
  bool isCell = false;
};

inline bool isInside(Source inner, Source outer) {
  return inner.file() == outer.file() && inner.begin() >= outer.begin() && inner.end() <= outer.end();
}

/// Those of some files' definitions, of the tables, and of a scenario. What is built in is passed over.
std::vector<WrittenNumber> writtenNumbersIn(const Build& build, const ParsedFiles& files, Id<ScenarioDef> scenario);

}  // namespace gaslab::impl
