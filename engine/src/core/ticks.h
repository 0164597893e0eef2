// Converts between seconds and ticks.
#pragma once

#include <algorithm>

#include "core/fixed.h"
#include "core/state_fields.h"

namespace gaslab::impl {

/// Later than any run: two of these still add up without overflow.
inline constexpr Tick kNever = 1'000'000'000;

inline Tick laterBy(Tick tick, Tick span) { return std::min(kNever, tick + span); }

/// When something is due. It means something only beside the clock that set it: compare it with `Sim::present`, and
/// get one from that or from `Sim::after`.
struct Deadline {
  Tick onClock = kNever;

  bool isNever() const { return onClock >= kNever; }
  /// It goes no further than never.
  Deadline operator+(Tick span) const { return {laterBy(onClock, span)}; }
  Tick operator-(Deadline earlier) const { return onClock - earlier.onClock; }
  auto operator<=>(const Deadline&) const = default;

  GASLAB_STATE((onClock), ())
};
inline constexpr Deadline kNoDeadline;

/// A length of time in ticks, with what rounding took from it.
struct Span {
  Tick ticks = 0;
  /// In millionths of a tick, and below 0 if it was rounded up.
  std::int32_t rest = 0;

  /// The same, starting at the exact end of a span that had this rest. A run of spans so gathers no error.
  Span following(std::int32_t earlier) const {
    constexpr std::int32_t kTick = Number::kScale;
    const std::int32_t total = rest + earlier;
    if (ticks == 0 || ticks >= kNever) return {ticks};
    if (total >= kTick / 2) return {ticks + 1, total - kTick};
    if (total >= -kTick / 2) return {ticks, total};
    return ticks > 1 ? Span{ticks - 1, total + kTick} : Span{1, -kTick / 2};
  }

  GASLAB_STATE((ticks, rest), ())
};

/// The time between beats.
struct Period {
  Number seconds;
  /// That of a Fine.
  std::int32_t rest = 0;
  /// 0 unless it is a whole number of ticks.
  Tick ticks = 0;

  GASLAB_STATE((seconds, rest, ticks), ())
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

  GASLAB_INLINE Span exactSpan(Fine length) const {
    const Tick ticks = span(length.rounded);
    if (ticks == 0 || ticks == kNever) return {ticks};
    const std::int64_t rest = length.rounded.millionths * perSecond - ticks * Number::kScale;
    return {ticks, static_cast<std::int32_t>(
                       rest + (length.rest == 0 ? 0 : roundedQuotient(length.rest * perSecond, Fine::kParts)))};
  }

  Fine lengthOf(Number ticks) const {
    Arithmetic math;
    return quotientOf(math, {ticks}, {Number::whole(perSecond)});
  }

  Period period(Fine length) const {
    // `0.016667` is a tick at 60 a second; multiplying that rounding error would skip a tick now and then.
    const Tick whole = span(length.rounded);
    return {length.rounded, static_cast<std::int32_t>(length.rest), seconds(whole) == length.rounded ? whole : 0};
  }

  /// Ticks from a rhythm's start to its k-th beat. Each is rounded by itself, so beats don't drift.
  GASLAB_INLINE Tick beat(Period period, std::int64_t k) const {
    if (period.ticks == 0) return span(timeOfBeat(period, k).rounded);
    return static_cast<Tick>(std::min<std::int64_t>(kNever, period.ticks * k));
  }

  /// The same, in a rhythm that lasts so long. A beat and the end are rounded apart, so near the end it is their exact
  /// times that say which comes first.
  GASLAB_INLINE Tick beatWithin(Period period, std::int64_t k, Span length) const {
    const Tick nearest = beat(period, k);
    if (period.ticks != 0 || nearest < length.ticks || nearest > length.ticks + 1) return nearest;
    const Span exact = exactSpan(timeOfBeat(period, k));
    const std::int64_t late = (exact.ticks - length.ticks) * Number::kScale + exact.rest - length.rest;
    // Three periods of 0.667 are meant to fit in 2.
    const std::int64_t slack = std::min(period.seconds.millionths / 20 * perSecond, Number::kScale / 2);
    return length.ticks + (late > slack ? 1 : 0);
  }

 private:
  static Fine timeOfBeat(Period period, std::int64_t k) {
    return {scaled(period.seconds, k, 1) + Number{roundedQuotient(period.rest * k, Fine::kParts)}};
  }
};

}  // namespace gaslab::impl
