#include "core/curve.h"

#include "core/text.h"

namespace gaslab {
namespace impl {

// A Hermite spline with Unreal's automatic tangents: a key's slope is that of the line through its two neighbours, and
// an end's is 0.
Number cubicBetween(CurveKey before, CurveKey from, CurveKey to, CurveKey after, Number level) {
  Arithmetic math;
  const auto times = [&](Fine a, Fine b) { return productOf(math, a, b); };
  const auto plus = [&](Fine a, Fine b) { return sumOf(math, a, b); };
  const Number width = to.level - from.level;
  const auto riseAlong = [&](CurveKey left, CurveKey right) {
    return times({right.value - left.value}, quotientOf(math, {width}, {right.level - left.level}));
  };
  const Fine leaving = before.level == from.level ? Fine{} : riseAlong(before, to);
  const Fine arriving = after.level == to.level ? Fine{} : riseAlong(from, after);
  const Fine done = quotientOf(math, {level - from.level}, {width});
  const Fine left = plus({kOne}, -done);
  const Fine eased = times(times(done, done), plus({kOne}, plus(left, left)));
  const Fine bow = times(times(done, left), plus(times(leaving, left), -times(arriving, done)));
  return plus({from.value}, plus(times({to.value - from.value}, eased), bow)).rounded;
}

Number valueOnCurve(Interpolation interpolation, std::span<const CurveKey> keys, Number level) {
  return valueOnCurve(interpolation, keys.size(), [&](std::size_t index) { return keys[index]; }, level);
}

}  // namespace impl

std::optional<Interpolation> interpolationNamed(std::string_view word) {
  for (const Interpolation each : {Interpolation::Linear, Interpolation::Stepped, Interpolation::Cubic}) {
    if (impl::isSameWord(word, impl::wordOf(each))) return each;
  }
  return impl::isSameWord(word, "Constant") ? std::optional(Interpolation::Stepped) : std::nullopt;
}

}  // namespace gaslab
