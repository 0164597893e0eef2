#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace gaslab {

/// A step of the simulation. Ticks count from 0.
using Tick = std::int32_t;

/// The simulation's only kind of number: a count of millionths, the same on every platform.
struct Number {
  static constexpr std::int64_t kScale = 1'000'000;

  std::int64_t millionths = 0;

  static constexpr Number whole(std::int64_t value) { return {value * kScale}; }
  /// Halves go away from 0, what is out of range gives the furthest number on its side, and NaN gives 0.
  static Number nearest(double value) {
    constexpr std::int64_t kMost = (std::numeric_limits<std::int64_t>::max)();
    const double count = value * kScale;
    if (std::isnan(count)) return {};
    if (std::fabs(count) >= 0x1p63) return {count > 0 ? kMost : -kMost};
    return {std::llround(count)};
  }

  /// The exact decimal, with no trailing zeros.
  std::string toString() const;
  /// For drawing only.
  double toDouble() const { return static_cast<double>(millionths) / kScale; }

  constexpr auto operator<=>(const Number&) const = default;
};

/// A number as a project writes it: `12`, `-0.5`, `25%`, `250ms`.
std::optional<Number> parseNumber(std::string_view text);
/// The tick for a time written as in a project (`1.5`, `250ms`, `12f`); nothing if it is not one, or is negative.
std::optional<Tick> parseTime(std::string_view text, int tickRate);

}  // namespace gaslab
