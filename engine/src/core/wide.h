// Integers of 128 bits: the compiler's own, or where it has none, a pair of words that gives the same results.
#pragma once

#include <bit>
#include <compare>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "core/compiler.h"

namespace gaslab::impl {

/// Two's complement, which wraps round. Like a built-in integer it comes from any other, but goes back only by a cast.
template <bool IsSigned>
struct WordPair {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  constexpr WordPair() = default;
  template <std::integral Integer>
  constexpr WordPair(Integer value)  // NOLINT(google-explicit-constructor)
      : low(static_cast<std::uint64_t>(value)), high(std::cmp_less(+value, 0) ? ~std::uint64_t{0} : 0) {}
  constexpr explicit(IsSigned) WordPair(WordPair<!IsSigned> other)  // NOLINT(google-explicit-constructor)
      : low(other.low), high(other.high) {}

  static constexpr WordPair of(std::uint64_t high, std::uint64_t low) {
    WordPair pair;
    pair.low = low;
    pair.high = high;
    return pair;
  }

  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  constexpr explicit operator Integer() const {
    return static_cast<Integer>(low);
  }

  friend constexpr bool operator==(WordPair a, WordPair b) { return a.low == b.low && a.high == b.high; }
  friend constexpr std::strong_ordering operator<=>(WordPair a, WordPair b) {
    if (a.isNegative() != b.isNegative()) return b.isNegative() <=> a.isNegative();
    return a.high == b.high ? a.low <=> b.low : a.high <=> b.high;
  }

  friend constexpr WordPair operator-(WordPair a) { return WordPair{} - a; }
  friend constexpr WordPair operator+(WordPair a, WordPair b) {
    return of(a.high + b.high + (a.low + b.low < a.low ? 1 : 0), a.low + b.low);
  }
  friend constexpr WordPair operator-(WordPair a, WordPair b) {
    return of(a.high - b.high - (a.low < b.low ? 1 : 0), a.low - b.low);
  }
  friend constexpr WordPair operator*(WordPair a, WordPair b) {
    return of(carryOfProduct(a.low, b.low) + a.low * b.high + a.high * b.low, a.low * b.low);
  }
  friend constexpr WordPair operator/(WordPair a, WordPair b) {
    const WordPair quotient{WordPair<false>::quotientOf(a.magnitude(), b.magnitude())};
    return a.isNegative() == b.isNegative() ? quotient : -quotient;
  }
  friend constexpr WordPair operator%(WordPair a, WordPair b) { return a - a / b * b; }

  friend constexpr WordPair operator<<(WordPair a, int bits) {
    if (bits >= 64) return of(a.low << (bits - 64), 0);
    return bits == 0 ? a : of(a.high << bits | a.low >> (64 - bits), a.low << bits);
  }
  friend constexpr WordPair operator>>(WordPair a, int bits) {
    using High = std::conditional_t<IsSigned, std::int64_t, std::uint64_t>;
    const auto top = static_cast<High>(a.high);
    if (bits >= 64) return top >> (bits - 64);
    return bits == 0 ? a : of(static_cast<std::uint64_t>(top >> bits), a.low >> bits | a.high << (64 - bits));
  }

  constexpr WordPair& operator+=(WordPair other) { return *this = *this + other; }
  constexpr WordPair& operator-=(WordPair other) { return *this = *this - other; }
  constexpr WordPair& operator*=(WordPair other) { return *this = *this * other; }
  constexpr WordPair& operator/=(WordPair other) { return *this = *this / other; }

 private:
  friend struct WordPair<!IsSigned>;

  static constexpr std::uint64_t kLowHalf = 0xffff'ffff;

  constexpr bool isNegative() const { return IsSigned && high >> 63 != 0; }
  constexpr WordPair<false> magnitude() const { return isNegative() ? -*this : *this; }

  static constexpr std::uint64_t carryOfProduct(std::uint64_t a, std::uint64_t b) {
    const std::uint64_t first = (a >> 32) * (b & kLowHalf) + ((a & kLowHalf) * (b & kLowHalf) >> 32);
    const std::uint64_t second = (a & kLowHalf) * (b >> 32) + (first & kLowHalf);
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
  }

  /// Long division. Each step guesses some 32 bits of the quotient from the leading bits, and never guesses too much.
  static constexpr WordPair quotientOf(WordPair dividend, WordPair divisor) {
    const int divisorShift = divisor.bitsPast(32);
    const std::uint64_t atLeastDivisor = (divisor >> divisorShift).low + (divisorShift > 0 ? 1 : 0);
    WordPair quotient;
    while (dividend >= divisor) {
      if (dividend.high == 0) return quotient + dividend.low / divisor.low;
      const int shift = dividend.bitsPast(64);
      const WordPair leading = (dividend >> shift).low / atLeastDivisor;
      const WordPair guess =
          shift < divisorShift ? leading >> (divisorShift - shift) : leading << (shift - divisorShift);
      const WordPair step = guess == 0 ? 1 : guess;
      quotient += step;
      dividend -= step * divisor;
    }
    return quotient;
  }

  constexpr int bitsPast(int kept) const {
    const int width = high == 0 ? 64 - std::countl_zero(low) : 128 - std::countl_zero(high);
    return width > kept ? width - kept : 0;
  }
};

#if defined(GASLAB_GNU) && defined(__SIZEOF_INT128__)
__extension__ using Wide = __int128;
__extension__ using UnsignedWide = unsigned __int128;
#else
using Wide = WordPair<true>;
using UnsignedWide = WordPair<false>;
#endif

/// Whether a + b fits in 64 bits, in standard C++. `sum` wraps round if it does not.
constexpr bool addsPortably(std::int64_t a, std::int64_t b, std::int64_t& sum) {
  sum = static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
  return ((a ^ sum) & (b ^ sum)) >= 0;
}

}  // namespace gaslab::impl
