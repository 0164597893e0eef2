// An effect that is fixed now and applied later.
#pragma once

#include <optional>
#include <set>

#include "sim/state/effect.h"

namespace gaslab::impl {

/// The snapshots of one effect that were taken when it was prepared.
struct EarlySnapshots {
  EffectId effect;
  std::vector<Cell> values;
  /// The rest, by their numbers.
  std::set<std::uint32_t> left;

  GASLAB_STATE((effect, Cells<EffectId>{values, effect}, left), ())
};

/// An application that lacks only its target.
struct Prepared {
  EffectId effect;
  UnitId source;
  Number level;
  std::optional<Number> duration;
  int stacks = 1;
  std::vector<CallerValue> callers;
  /// For the effect, and then for each `PeriodExecution` under it. Empty for one that is applied at once.
  std::vector<EarlySnapshots> snapshots;

  GASLAB_STATE((effect, source, level, duration, stacks, callers, snapshots), ())
};

/// One that is a value, with where it was prepared. It never changes, so any number of values can share it.
struct Spec : Prepared {
  /// Where the projectile or area that prepared it was; or else its source.
  Point origin;
  AbilityId ability;
  ThingId thing;
  // As in an Application.
  CastId cast;
  FrameId frame;
  bool isReply = false;
  bool hasOwnLevel = false;

  GASLAB_STATE((baseOf<Prepared>(*this), origin, ability, thing, cast, frame, isReply, hasOwnLevel), ())
};

}  // namespace gaslab::impl
