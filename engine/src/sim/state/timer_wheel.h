#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "core/state_fields.h"
#include "sim/state/context.h"

namespace gaslab::impl {

/// The parts of a tick, in order.
enum class Phase : std::uint8_t { Periods, Expiries, Motion, Sequences, Commands, Rotations };

enum class TimerKind : std::uint8_t {
  EffectBeat,
  AreaBeat,
  EffectExpiry,
  Cooldown,
  AreaExpiry,
  SummonExpiry,
  Sequence,
  Timeline,
  Command,
};

/// A timer is never cancelled: when it goes off, its subject says whether it still means anything.
struct Timer {
  Age age = 0;
  Tick tick = 0;
  TimerKind kind = TimerKind::EffectBeat;
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  template <class Subject>
  Handle<Subject> subject() const {
    return {index, generation};
  }

  GASLAB_STATE((age, tick, kind, index, generation), ())
};

/// Timers by tick and phase. One that is more than a turn of the wheel away is passed over once each turn.
class TimerWheel {
 public:
  GASLAB_INLINE void add(const Timer& timer) { append(bucket(timer.tick, phaseOf(timer.kind)), timer); }

  GASLAB_INLINE bool mayHave(Tick tick, Phase phase) { return bucket(tick, phase).count > 0; }
  /// Replaces `due` with this phase's timers, oldest first.
  void take(Tick tick, Phase phase, std::vector<Timer>& due, std::vector<Timer>& scratch);

  template <class IsStale>
  void drop(IsStale isStale) {
    for (Bucket& each : buckets_) sift(each, isStale);
  }

  /// In no order.
  std::vector<Timer> all() const;
  std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kTicksInTurn = 128;
  static constexpr std::size_t kTimedPhases = 4;
  static constexpr std::uint32_t kBlockSize = 8;

  /// Buckets share these, so that memory follows the timers that are set, not the most that each bucket ever held.
  struct Block {
    std::uint32_t next = kNoIndex;
    std::array<Timer, kBlockSize> timers;
  };

  struct Bucket {
    std::uint32_t first = kNoIndex;
    std::uint32_t last = kNoIndex;
    std::uint32_t count = 0;
  };

  static Phase phaseOf(TimerKind kind) {
    if (kind <= TimerKind::AreaBeat) return Phase::Periods;
    if (kind <= TimerKind::SummonExpiry) return Phase::Expiries;
    return kind == TimerKind::Command ? Phase::Commands : Phase::Sequences;
  }

  Bucket& bucket(Tick tick, Phase phase) {
    const std::size_t part = static_cast<std::size_t>(phase) - (phase > Phase::Motion ? 1 : 0);
    return buckets_[static_cast<std::size_t>(tick) % kTicksInTurn * kTimedPhases + part];
  }

  void extend(Bucket& bucket);

  GASLAB_INLINE void append(Bucket& bucket, const Timer& timer) {
    if (bucket.count % kBlockSize == 0) extend(bucket);
    blocks_[bucket.last].timers[bucket.count++ % kBlockSize] = timer;
    ++size_;
  }

  /// Takes out the timers for which `goes` is true.
  template <class Goes>
  void sift(Bucket& bucket, Goes goes) {
    Bucket rest = std::exchange(bucket, {});
    size_ -= rest.count;
    while (rest.count > 0) {
      Block& block = blocks_[rest.first];
      const std::uint32_t count = std::min(rest.count, kBlockSize);
      rest.count -= count;
      if (rest.count > 0) warm(&blocks_[block.next], sizeof(Block));
      for (const Timer& timer : std::span(block.timers).first(count)) {
        if (!goes(timer)) append(bucket, timer);
      }
      rest.first = std::exchange(block.next, std::exchange(firstFree_, rest.first));
    }
  }

  std::array<Bucket, kTicksInTurn * kTimedPhases> buckets_;
  StableVector<Block> blocks_;
  std::uint32_t firstFree_ = kNoIndex;
  std::size_t size_ = 0;
};

}  // namespace gaslab::impl
