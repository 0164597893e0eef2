#include "core/fixed.h"

#include <algorithm>

namespace gaslab {

std::string Number::toString() const {
  const auto size = static_cast<std::uint64_t>(impl::magnitudeOf<impl::Wide>(millionths));
  std::string text = (millionths < 0 ? "-" : "") + std::to_string(size / kScale);
  if (size % kScale == 0) return text;
  const std::string fraction = std::to_string(kScale + size % kScale);
  return text + '.' + fraction.substr(1, fraction.find_last_not_of('0'));
}

namespace impl {
namespace {

template <class Unsigned>
Unsigned rootRoundedDown(Unsigned value, int bits) {
  if (value == 0) return 0;
  Unsigned root = Unsigned{1} << ((bits + 1) / 2);
  for (Unsigned next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) root = next;
  return root;
}

/// digits × 10^exponent, with 18 digits: enough for a power to be rounded only once, and exact for short decimals.
struct Decimal {
  static constexpr Wide kBound = 1'000'000'000'000'000'000;
  /// Far past the range of Number, so that squaring again and again cannot overflow the exponent.
  static constexpr std::int64_t kExponentBound = 1000;

  Wide digits = 1;
  std::int64_t exponent = 0;

  static Decimal of(Wide digits, std::int64_t exponent) {
    Wide excess = 1;
    for (; digits >= kBound * excess; ++exponent) excess *= 10;
    digits = roundedQuotient(digits, excess);
    for (; digits * 10 < kBound; --exponent) digits *= 10;
    return {digits, std::clamp(exponent, -kExponentBound, kExponentBound)};
  }

  Decimal times(const Decimal& other) const { return of(digits * other.digits, exponent + other.exponent); }
  Decimal inverse() const { return of(roundedQuotient(kBound * kBound, digits), -36 - exponent); }
  Decimal root() const {
    const int odd = exponent % 2 == 0 ? 0 : 1;
    return of(roundedRoot(digits * kBound * (odd ? 10 : 1)), (exponent - 18 - odd) / 2);
  }

  Wide millionths() const {
    const std::int64_t shift = std::clamp<std::int64_t>(exponent + 6, -20, 3);
    Wide factor = 1;
    for (std::int64_t i = 0; i < magnitudeOf(shift); ++i) factor *= 10;
    return shift < 0 ? roundedQuotient(digits, factor) : digits * factor;
  }
};

/// Squares for the exponent's whole part, and takes square roots for the bits of its fraction.
Decimal raiseTo(const Decimal& base, std::int64_t exponent) {
  constexpr int kFractionBits = 60;
  Decimal result;
  Decimal factor = base;
  for (std::int64_t whole = exponent / Number::kScale; whole > 0; whole /= 2) {
    if (whole % 2 == 1) result = result.times(factor);
    factor = factor.times(factor);
  }
  factor = base;
  std::int64_t fraction = exponent % Number::kScale;
  for (int bit = 0; bit < kFractionBits && fraction != 0; ++bit) {
    factor = factor.root();
    fraction *= 2;
    if (fraction >= Number::kScale) result = result.times(factor);
    fraction %= Number::kScale;
  }
  return result;
}

}  // namespace

std::uint64_t roundedRoot(UnsignedWide value) {
  const auto high = static_cast<std::uint64_t>(value >> 64);
  const auto low = static_cast<std::uint64_t>(value);
  const UnsignedWide root = high == 0 ? rootRoundedDown(low, static_cast<int>(std::bit_width(low)))
                                      : rootRoundedDown(value, 64 + static_cast<int>(std::bit_width(high)));
  return static_cast<std::uint64_t>(value - root * root > root ? root + 1 : root);
}

Number Arithmetic::scaleWidely(Number value, std::int64_t numerator, std::int64_t denominator) {
  if (denominator == 0) return failWith(Fault::DivisionByZero, kZero);
  return narrow(roundedQuotient<Wide>(Wide{value.millionths} * numerator, denominator));
}

Number Arithmetic::floor(Number value) { return subtract(value, modulo(value, kOne)); }

Number Arithmetic::ceil(Number value) { return -floor(-value); }

Number Arithmetic::round(Number value) {
  return narrow(Wide{roundedQuotient(value.millionths, Number::kScale)} * Number::kScale);
}

Number Arithmetic::modulo(Number value, Number divisor) {
  if (divisor == kZero) return failWith(Fault::DivisionByZero, kZero);
  const std::int64_t remainder = value.millionths % divisor.millionths;
  const bool wrongSign = remainder != 0 && (remainder < 0) != (divisor < kZero);
  return {wrongSign ? remainder + divisor.millionths : remainder};
}

Number Arithmetic::squareRoot(Number value) {
  if (value < kZero) return failWith(Fault::Undefined, kZero);
  return {static_cast<std::int64_t>(roundedRoot(Wide{value.millionths} * Number::kScale))};
}

Number Arithmetic::power(Number base, Number exponent) {
  if (exponent == kZero) return kOne;
  if (base == kZero) return exponent < kZero ? failWith(Fault::DivisionByZero, kZero) : kZero;
  if (base < kZero && exponent.millionths % Number::kScale != 0) return failWith(Fault::Undefined, kZero);
  const Decimal raised = raiseTo(Decimal::of(absolute(base).millionths, -6), absolute(exponent).millionths);
  const Wide size = (exponent < kZero ? raised.inverse() : raised).millionths();
  const bool odd = (exponent.millionths / Number::kScale) % 2 != 0;
  return narrow(base < kZero && odd ? -size : size);
}

}  // namespace impl
}  // namespace gaslab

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
