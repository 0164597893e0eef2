#pragma once

#include <cstdint>
#include <string>

#include "gaslab/run.h"

namespace gaslab::test {

/// A valid project whose effects and abilities apply, remove and cancel one another at random. Its scenario lasts 3 s
/// at 10 ticks a second. Nothing applies, casts or makes anything for a unit with the tag `Hush`.
/// The attributes `P`, `Q`, `R` and `SUM` have no bounds, and `POOL` goes from 0 to `P`.
std::string randomProject(std::uint64_t seed);

/// A fight between Blue and Red, who have the same random kits and stand alike. Blue is written first.
std::string randomMirror(std::uint64_t seed);

/// Some random projects run away, and need not be followed far.
inline constexpr Limits kShortLeash{.steps = 15'000};

/// How many seeds a property test tries: `usual`, or the environment's GASLAB_SEEDS.
std::uint64_t seedCount(std::uint64_t usual);

}  // namespace gaslab::test
