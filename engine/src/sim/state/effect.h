// A lasting effect's instance, and what it was given.
#pragma once

#include <vector>

#include "core/ticks.h"
#include "sim/state/attribute.h"
#include "sim/state/clock.h"

namespace gaslab::impl {

/// A read that would have closed a loop.
struct FrozenRead {
  std::uint32_t modifier = 0;
  AttributeRef read;
  Number value;
  bool isBase = false;

  GASLAB_STATE((modifier, read, value, isBase), ())
};

struct CallerValue {
  TextId key;
  Number value;

  GASLAB_STATE((key, value), ())
};

/// What is fixed at the moment that an effect is applied.
struct Payload {
  EffectId effect;
  std::vector<CallerValue> callers;
  /// Empty until they are taken.
  std::vector<Cell> snapshots;
  std::vector<FrozenRead> frozen;
  /// Decides the rolls of held modifiers.
  std::uint64_t seed = 0;
  /// For its `PeriodExecution`.
  PayloadId child;
  /// The one that it was applied from, for `$SPEC`.
  SpecId spec;

  GASLAB_STATE((effect, callers, Cells<EffectId>{snapshots, effect}, frozen, seed, child, spec), ())
};

/// A period's beats. Each is counted from the origin, so that they don't drift.
struct Rhythm {
  Period period;
  Deadline origin{0};
  int beat = 0;
  Deadline next;

  /// `end` is when its owner goes, and `rest` what rounding took from that.
  GASLAB_INLINE void advance(TickRate rate, Deadline now, Deadline end, std::int32_t rest) {
    next = std::max(now, origin + rate.beatWithin(period, ++beat, {end - origin, rest}));
  }
  void restart(TickRate rate, Deadline now, Deadline end, std::int32_t rest) {
    origin = now;
    beat = 0;
    advance(rate, now, end, rest);
  }

  GASLAB_STATE((period, origin, beat, next), ())
};

/// What a beat needs comes first, and fits one line of the cache.
struct EffectFields {
  EffectId def;
  UnitId holder;
  UnitId source;
  /// Its timed applications and its holders, capped at `limit`.
  int stacks = 1;
  Rhythm rhythm;
  Age age = 0;
  EventRef event;
  bool active = false;
  /// Its `OnAdd` and grants are done, so its tags decide whether it is active.
  bool ready = false;
  /// It disagrees with its holder's tags, and its turn to follow them is coming.
  bool isQueued = false;
  /// The clock of its holder that all its deadlines are on.
  Pace pace = Pace::World;

  int timed = 0;
  int holds = 0;
  int limit = 0;
  /// For `Accumulate`.
  int beats = 0;
  Tick start = 0;
  Span duration{kNever};
  Deadline expiresAt;
  /// What rounding took from its end.
  std::int32_t endRest = 0;
  /// The earliest timer that is set. A refresh leaves it alone; it is set again when it goes off too soon.
  Deadline alarm;
  /// The latest end among its `stackRuns`.
  Deadline lastStackEnd;
  /// As in a Context.
  bool isReply = false;
  /// Its level is that of the passive or the unit that it came from, whenever that changes.
  bool followsLevel = false;
  /// It is one of its holder's `Items`.
  bool isWorn = false;
  /// Its length is its own `Duration`, which it is to `Follow`.
  bool followsDuration = false;
  Number level;
  /// Its own if it needs one; otherwise that of whatever it was written in.
  FrameId frame;
  PayloadId payload;
  CastId cast;
  Number shield;
  ZoneId aura;

  ClockRef clock() const { return {holder, pace}; }
  GASLAB_STATE((def, holder, source, stacks, rhythm, age, active, ready, isQueued, followsLevel, timed, holds, limit,
                beats, start, duration, expiresAt, endRest, level, frame, payload, cast, isReply, pace, isWorn,
                followsDuration, shield, aura),
               (event, alarm, lastStackEnd))
};

/// Stacks that came one after another, and go together.
struct StackRun {
  Deadline end;
  int count = 1;

  GASLAB_STATE((end, count), ())
};

/// An instance of a lasting effect. Its list stands apart, to keep its memory when the rest is reset.
struct Effect : EffectFields {
  /// For `Independent`: its timed stacks, oldest first.
  std::vector<StackRun> stackRuns;

  GASLAB_STATE((baseOf<EffectFields>(*this), stackRuns), ())
};
#ifdef GASLAB_GNU
static_assert(sizeof(Effect) < 3 * kCacheLine, "With its generation, it would take a fourth line of the cache.");
#endif

}  // namespace gaslab::impl
