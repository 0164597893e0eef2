// Descriptions, with their expressions worked out. None of this changes a world.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// A stretch of a description.
struct Phrase {
  std::string text;
  /// For one that was worked out, its expression as words.
  std::string formula;
};

/// Rounded for reading: `157.23`, `55%` or `∞`.
std::string readable(Number value, bool asPercentage = false);
/// Values at each level in turn, as `60`, `80/120/160`, or with more than fit in a sentence, `80–420`.
std::string acrossLevels(const std::vector<std::string>& values);
inline constexpr std::size_t kMostLevelsInText = 6;

/// Nothing if it goes wrong, or reads what the context does not have.
std::optional<Cell> foresee(Sim& sim, const Context& context, const Expr& expr);

/// An expression that has no value in this context is written out as a formula, and a faulty one stays as it is.
std::vector<Phrase> describeIn(Sim& sim, const Context& context, const About& def);
/// For no unit in particular: `Deals 80/120/160 (+60% × MATK)`. The project may have errors.
std::string describeByLevel(const Model& model, const About& def);

}  // namespace gaslab::impl
