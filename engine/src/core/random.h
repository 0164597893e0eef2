// Seeded random streams. A seed's results are part of what a link preserves, so nothing here may change.
#pragma once

#include <cstdint>

#include "core/fixed.h"
#include "core/state_fields.h"

namespace gaslab::impl {

/// SplitMix64's finaliser: each bit of the input flips about half of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

/// SplitMix64. Its state is one word, which keeps snapshots and rewinding cheap.
struct Random {
  static constexpr std::uint64_t kStride = 0x9e3779b97f4a7c15ULL;

  std::uint64_t state = 0;

  /// Neighbouring seeds, and the streams of one seed, start far apart.
  static Random seeded(std::uint64_t seed, std::uint64_t stream) {
    return {scramble(scramble(seed + kStride) + stream * kStride)};
  }

  std::uint64_t next() { return scramble(state += kStride); }

  /// From 0 up to, but not including, `bound`.
  std::uint64_t below(std::uint64_t bound) { return static_cast<std::uint64_t>(UnsignedWide{next()} * bound >> 64); }

  /// Any millionth from the lower of the two up to, but not including, the higher.
  Number between(Number a, Number b) {
    if (b < a) return between(b, a);
    return Arithmetic{}.narrow(Wide{a.millionths} +
                               below(static_cast<std::uint64_t>(Wide{b.millionths} - a.millionths)));
  }

  bool chance(Number probability) { return between(kZero, kOne) < probability; }

  GASLAB_STATE((state), ())
};

}  // namespace gaslab::impl
