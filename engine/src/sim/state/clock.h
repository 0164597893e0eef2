// A unit's own time.
#pragma once

#include <vector>

#include "core/ticks.h"
#include "model/ids.h"
#include "sim/state/timer_wheel.h"

namespace gaslab::impl {

/// Which clock something runs on: the world's, its unit's, or that of its unit's cooldowns.
enum class Pace : std::uint8_t { World, Unit, Cooldown };

struct ClockRef {
  UnitId unit;
  Pace pace = Pace::World;

  GASLAB_STATE((unit, pace), ())
};

/// Counts ticks at a rate of its own. Its deadlines stay as they are when that changes; only their timers move.
struct Clock {
  /// The world's tick when the rate last changed, and its own reading then, in millionths of a tick.
  Tick since = 0;
  std::int64_t at = 0;
  Number rate = kOne;
  /// The rate that brought it to `since`.
  Number earlierRate = kOne;
  /// Its timers, each with its deadline for a tick. Some have gone off, or mean nothing any more.
  std::vector<Timer> alarms;

  std::int64_t exactly(Tick now) const { return at + rate.millionths * (now - since); }
  Deadline reading(Tick now) const {
    return {static_cast<Tick>(std::min<std::int64_t>(exactly(now) / Number::kScale, kNever - 1))};
  }
  /// How far it has gone in this tick.
  Number stride(Tick now) const { return since == now ? earlierRate : rate; }
  /// The world's first tick on which it has reached a deadline, if its rate holds.
  Tick tickOf(Deadline when, Tick now) const {
    const std::int64_t left = when.onClock * Number::kScale - exactly(now);
    if (left <= 0) return now;
    if (rate == kZero || when.isNever()) return kNever;
    return static_cast<Tick>(std::min<std::int64_t>(now + (left - 1) / rate.millionths + 1, kNever));
  }
  /// They have gone off, or have their timers for this very tick.
  void dropReachedAlarms(Tick now) {
    std::erase_if(alarms, [past = reading(now)](const Timer& alarm) { return alarm.tick <= past.onClock; });
  }

  GASLAB_STATE((since, at, rate, earlierRate), (alarms))
};

/// One value of something that `past` reads, and the first tick at whose end it had that.
struct PastValue {
  Tick tick = 0;
  std::int64_t first = 0;
  std::int64_t second = 0;

  GASLAB_STATE((tick, first, second), ())
};

}  // namespace gaslab::impl
