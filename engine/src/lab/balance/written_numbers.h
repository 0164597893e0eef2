// The numbers that stand in a project's definitions, each with a name made of the keys that lead to it.
#pragma once

#include <string>
#include <vector>

#include "language/parsed_file.h"
#include "model/model.h"

namespace gaslab::impl {

struct WrittenNumber {
  /// Such as `Firebolt.Cooldown` or `Firebolt.Damage[2]`.
  std::string name;
  std::string definition;
  Number value;
  /// With its sign and its `%`, but not the `f` of ticks.
  Source source;
  bool isPercentage = false;
  bool inTicks = false;
  /// It multiplies an amount, as in `2 * $ATK`.
  bool isFactor = false;
  /// It is one of `80/120/160`.
  bool isSlashed = false;
  /// The value that it is a part of.
  Source whole;
};

/// The prelude is passed over.
std::vector<WrittenNumber> writtenNumbersIn(const Model& model, const ParsedFiles& files);

}  // namespace gaslab::impl
