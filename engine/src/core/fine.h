// Numbers with nine more decimal places, which a calculation keeps until it ends: `100 / 3 * 3` is 100.
#pragma once

#include "core/fixed.h"

namespace gaslab::impl {

struct Fine {
  /// Parts of a millionth. Any finer, and a quotient's remainder would not fit in 128 bits.
  static constexpr std::int64_t kParts = 1'000'000'000;

  /// The nearest Number.
  Number rounded;
  /// What that leaves out, in parts: half of a millionth at most, of either sign.
  std::int64_t rest = 0;

  Fine operator-() const { return {-rounded, -rest}; }
  bool operator==(const Fine&) const = default;
};

Fine wideSum(Arithmetic& math, Fine a, Fine b);
Fine wideProduct(Arithmetic& math, Fine a, Fine b);

// 128-bit sums are a library call in WebAssembly, so each of these first tries to do without.

GASLAB_INLINE Fine sumOf(Arithmetic& math, Fine a, Fine b) {
  return (a.rest | b.rest) == 0 ? Fine{math.add(a.rounded, b.rounded)} : wideSum(math, a, b);
}

GASLAB_INLINE Fine productOf(Arithmetic& math, Fine a, Fine b) {
  std::int64_t exact = 0;
  if ((a.rest | b.rest) != 0 || !Arithmetic::multiplies(a.rounded.millionths, b.rounded.millionths, exact))
    return wideProduct(math, a, b);
  const std::int64_t rounded = roundedQuotient(exact, Number::kScale);
  const std::int64_t rest = exact % Number::kScale - (rounded - exact / Number::kScale) * Number::kScale;
  return {{rounded}, rest * (Fine::kParts / Number::kScale)};
}

Fine quotientOf(Arithmetic& math, Fine a, Fine b);

}  // namespace gaslab::impl
