#include "core/fine.h"

namespace gaslab::impl {
namespace {

Wide partsOf(Fine value) { return Wide{value.rounded.millionths} * Fine::kParts + value.rest; }

Fine fromParts(Arithmetic& math, Wide parts) {
  const Wide nearest = roundedQuotient<Wide>(parts, Fine::kParts);
  const Number rounded = math.narrow(nearest);
  return {rounded, rounded.millionths == nearest ? static_cast<std::int64_t>(parts - nearest * Fine::kParts) : 0};
}

}  // namespace

Fine wideSum(Arithmetic& math, Fine a, Fine b) { return fromParts(math, partsOf(a) + partsOf(b)); }

Fine wideProduct(Arithmetic& math, Fine a, Fine b) {
  const Wide main = Wide{a.rounded.millionths} * b.rounded.millionths;
  if (magnitudeOf(main / Number::kScale) > kLargest.millionths) return {math.multiply(a.rounded, b.rounded)};
  const Wide cross = Wide{a.rounded.millionths} * b.rest + Wide{b.rounded.millionths} * a.rest;
  return fromParts(math, roundedQuotient<Wide>(main * Fine::kParts + cross, Number::kScale));
}

Fine quotientOf(Arithmetic& math, Fine a, Fine b) {
  std::int64_t dividend = 0;
  const std::int64_t divisor = b.rounded.millionths;
  // What shows as 0 is 0 to divide by.
  if (divisor == 0) return {math.divide(a.rounded, b.rounded)};
  if ((a.rest | b.rest) == 0 && magnitudeOf(divisor) < kLargest.millionths / Fine::kParts &&
      Arithmetic::multiplies(a.rounded.millionths, Number::kScale, dividend)) {
    const std::int64_t rounded = roundedQuotient(dividend, divisor);
    const std::int64_t left = dividend % divisor - (rounded - dividend / divisor) * divisor;
    return {{rounded}, roundedQuotient(left * Fine::kParts, divisor)};
  }
  const Wide scaledUp = partsOf(a) * Number::kScale;
  const Wide whole = scaledUp / partsOf(b);
  if (magnitudeOf(whole) > kLargest.millionths) return {math.narrow(whole)};
  return fromParts(math, whole * Fine::kParts + roundedQuotient(scaledUp % partsOf(b) * Fine::kParts, partsOf(b)));
}

}  // namespace gaslab::impl
