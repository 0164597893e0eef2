// Fixed-point arithmetic: saturating, and rounding to the nearest millionth with halves away from zero.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "core/hot.h"
#include "core/wide.h"
#include "gaslab/number.h"

namespace gaslab::impl {

inline constexpr Number kZero{0};
inline constexpr Number kOne = Number::whole(1);
inline constexpr Number kLargest{std::numeric_limits<std::int64_t>::max()};
// The range is symmetric, so that negation never overflows.
inline constexpr Number kSmallest{-kLargest.millionths};

enum class Fault : std::uint8_t { None, Overflow, DivisionByZero, Undefined };

template <class Integer>
constexpr Integer magnitudeOf(Integer value) {
  return value < 0 ? -value : value;
}

template <class Integer>
GASLAB_INLINE constexpr Integer roundedQuotient(Integer dividend, Integer divisor) {
  const Integer quotient = dividend / divisor;
  const auto remainder = magnitudeOf<Integer>(dividend % divisor);
  if (remainder < magnitudeOf(divisor) - remainder) return quotient;
  return (dividend < 0) == (divisor < 0) ? quotient + 1 : quotient - 1;
}

/// Does sums, and remembers the latest fault so that a caller can report it at the right line.
struct Arithmetic {
  Fault fault = Fault::None;

  Number failWith(Fault reason, Number result) {
    fault = reason;
    return result;
  }

  Number narrow(Wide millionths) {
    if (millionths > kLargest.millionths) return failWith(Fault::Overflow, kLargest);
    if (millionths < kSmallest.millionths) return failWith(Fault::Overflow, kSmallest);
    return {static_cast<std::int64_t>(millionths)};
  }

  GASLAB_INLINE Number add(Number a, Number b) {
    Number sum;
#ifdef GASLAB_GNU
    if (!__builtin_add_overflow(a.millionths, b.millionths, &sum.millionths) && sum >= kSmallest) return sum;
#else
    if (addsPortably(a.millionths, b.millionths, sum.millionths) && sum >= kSmallest) return sum;
#endif
    return failWith(Fault::Overflow, a < kZero ? kSmallest : kLargest);
  }
  Number subtract(Number a, Number b) { return add(a, {-b.millionths}); }
  GASLAB_INLINE Number multiply(Number a, Number b) { return scale(a, b.millionths, Number::kScale); }
  Number divide(Number a, Number b) { return scale(a, Number::kScale, b.millionths); }

  /// value × numerator ÷ denominator, rounded once. Inline, as a constant denominator then needs no division.
  GASLAB_INLINE Number scale(Number value, std::int64_t numerator, std::int64_t denominator) {
    std::int64_t product = 0;
    if (denominator == 0 || !multiplies(value.millionths, numerator, product))
      return scaleWidely(value, numerator, denominator);
    return {roundedQuotient(product, denominator)};
  }

  Number floor(Number value);
  Number ceil(Number value);
  Number round(Number value);
  /// Has the sign of the divisor, so that it counts in a cycle through negative numbers too.
  Number modulo(Number value, Number divisor);
  Number squareRoot(Number value);
  Number power(Number base, Number exponent);

  /// False if the product may not fit.
  GASLAB_INLINE static bool multiplies(std::int64_t a, std::int64_t b, std::int64_t& product) {
#if defined(GASLAB_GNU) && !defined(__wasm__)
    return !__builtin_mul_overflow(a, b, &product) && product >= kSmallest.millionths;
#else
    const auto bitsOf = [](std::int64_t value) {
      return std::bit_width(static_cast<std::uint64_t>(magnitudeOf(value)));
    };
    if (bitsOf(a) + bitsOf(b) >= 64) return false;
    product = a * b;
    return true;
#endif
  }

 private:
  /// 128-bit sums are a library call in WebAssembly, so they are kept for what needs them.
  Number scaleWidely(Number value, std::int64_t numerator, std::int64_t denominator);
};

// For sums whose faults nobody needs to hear of. They saturate all the same.
inline Number operator+(Number a, Number b) { return Arithmetic{}.add(a, b); }
inline Number operator-(Number a, Number b) { return Arithmetic{}.subtract(a, b); }
inline Number operator*(Number a, Number b) { return Arithmetic{}.multiply(a, b); }
inline Number operator/(Number a, Number b) { return Arithmetic{}.divide(a, b); }
inline Number operator-(Number a) { return {-a.millionths}; }
inline Number absolute(Number a) { return {magnitudeOf(a.millionths)}; }
inline Number scaled(Number value, std::int64_t numerator, std::int64_t denominator) {
  return Arithmetic{}.scale(value, numerator, denominator);
}

/// A number as a count of things: rounded down, and never negative.
inline int countOf(Number value) {
  const std::int64_t whole = value.millionths / Number::kScale;
  if (whole > std::numeric_limits<int>::max()) return std::numeric_limits<int>::max();
  return whole < 0 ? 0 : static_cast<int>(whole);
}

/// The whole number nearest to the square root.
std::uint64_t roundedRoot(UnsignedWide value);

// Numbers with nine more decimal places, which a calculation keeps until it ends: `100 / 3 * 3` is 100.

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
