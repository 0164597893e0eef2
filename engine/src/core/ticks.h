// Converts between seconds and ticks.
#pragma once

#include <algorithm>

#include "core/fixed.h"

namespace gaslab::impl {

/// Later than any run: two of these still add up without overflow.
inline constexpr Tick kNever = 1'000'000'000;

inline Tick laterBy(Tick tick, Tick span) { return std::min(kNever, tick + span); }

/// The time between beats.
struct Period {
  Number seconds;
  /// 0 unless it is a whole number of ticks.
  Tick ticks = 0;
};

struct TickRate {
  int perSecond = 60;

  /// The nearest whole number of ticks, halves up, and at least one if the span is positive.
  GASLAB_INLINE Tick span(Number seconds) const {
    if (seconds <= kZero) return 0;
    if (seconds >= Number::whole(kNever)) return kNever;
    const auto millionths = static_cast<std::uint64_t>(seconds.millionths) * static_cast<std::uint64_t>(perSecond);
    return static_cast<Tick>(std::clamp<std::uint64_t>((millionths + Number::kScale / 2) / Number::kScale, 1, kNever));
  }

  Number seconds(Tick ticks) const { return ticks >= kNever ? kLargest : scaled(Number::whole(ticks), 1, perSecond); }

  Period period(Number length) const {
    // `1f` is 0.016667 s at 60 ticks a second; multiplying that rounding error would skip a tick now and then.
    const Tick whole = span(length);
    return {length, seconds(whole) == length ? whole : 0};
  }

  /// Ticks from a rhythm's start to its k-th beat. Each is rounded by itself, so beats don't drift.
  GASLAB_INLINE Tick beat(Period period, std::int64_t k) const {
    if (period.ticks == 0) return span(scaled(period.seconds, k, 1));
    return static_cast<Tick>(std::min<std::int64_t>(kNever, period.ticks * k));
  }
};

}  // namespace gaslab::impl
