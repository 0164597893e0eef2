// Curves through keys, which give what Unreal's curve tables give.
#pragma once

#include <span>

#include "core/fixed.h"
#include "gaslab/interpolation.h"

namespace gaslab::impl {

struct CurveKey {
  Number level;
  Number value;
};

/// Between `from` and `to`. A key at an end of the curve is its own neighbour.
Number cubicBetween(CurveKey before, CurveKey from, CurveKey to, CurveKey after, Number level);

/// `keyAt` gives each of at least one key, in order of level.
template <class KeyAt>
Number valueOnCurve(Interpolation interpolation, std::size_t count, KeyAt keyAt, Number level) {
  std::size_t next = 0;
  while (next < count && keyAt(next).level <= level) ++next;
  const CurveKey from = keyAt(next == 0 ? 0 : next - 1);
  if (next == 0 || next == count || interpolation == Interpolation::Stepped) return from.value;
  const CurveKey to = keyAt(next);
  if (interpolation == Interpolation::Cubic)
    return cubicBetween(next > 1 ? keyAt(next - 2) : from, from, to, next + 1 < count ? keyAt(next + 1) : to, level);
  return from.value +
         scaled(to.value - from.value, (level - from.level).millionths, (to.level - from.level).millionths);
}

Number valueOnCurve(Interpolation interpolation, std::span<const CurveKey> keys, Number level);

inline std::string_view wordOf(Interpolation interpolation) {
  return wordsOf(interpolation)[static_cast<std::size_t>(interpolation)];
}

}  // namespace gaslab::impl
