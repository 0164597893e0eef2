// An attribute's values, and the modifiers that are held on it.
#pragma once

#include "model/defs/effect.h"
#include "sim/state/context.h"
#include "trace/trace.h"

namespace gaslab::impl {

struct AttributeRef {
  UnitId unit;
  AttributeId attribute;

  auto operator<=>(const AttributeRef&) const = default;

  GASLAB_STATE((unit, attribute), ())
};

/// An attribute's interest in something that it read. It lapses when that attribute is next worked out.
struct Watch {
  std::uint32_t key = 0;
  AttributeRef watcher;
  std::uint32_t epoch = 0;

  GASLAB_STATE((key, watcher, epoch), ())
};

struct Attribute : Reading {
  Number min = kSmallest;
  Number max = kLargest;
  /// Oldest effect first, and then any sums.
  HeldId firstHeld;
  EventRef lastChange;
  std::uint32_t epoch = 0;
  bool present = false;
  /// It has its starting value.
  bool born = false;
  /// Something that it reads may have changed.
  bool dirty = false;
  bool refreshing = false;
  bool watched = false;
  /// These two repeat its definition, which most changes then need not visit.
  bool isHeard = false;
  bool isDerived = false;
  /// Its unit is starting out, and its base is still its starting value, which follows its bounds.
  bool isStarting = false;
  /// Its starting value came from a summoner or a game, and is written nowhere.
  bool isGiven = false;
  /// Its unit lacks the set that changed it, and so has it as the prelude does.
  bool isPreludes = false;

  GASLAB_STATE((baseOf<Reading>(*this), min, max, present, isStarting, isGiven, isPreludes),
               (firstHeld, lastChange, epoch, born, dirty, refreshing, watched, isHeard, isDerived))
};

/// For `KeepRatio`: a base and its `Max` as they were before the `Max` began to move, so that no rounding or bound on
/// the way is kept. It holds for as long as the base is `scaled`.
struct Ratio {
  Number base;
  Number max;
  Number scaled;

  GASLAB_STATE((base, max, scaled), ())
};

/// A modifier of an active effect, with its latest value.
struct HeldModifier {
  InstanceId instance;
  HeldId next;
  /// With its stacks counted in.
  Number magnitude;
  TextId group;
  std::uint16_t modifier = 0;
  Operation operation = Operation::Add;
  /// Its `Condition` holds, and if it accumulates, it has had a beat.
  bool counts = true;
  /// Its magnitude is as it was written, and nothing can change that.
  bool isFixed = false;
  /// If it is not 0, this is the sum of so many fixed modifiers of a crowded attribute, and has no instance.
  int summed = 0;

  GASLAB_STATE((instance, next, magnitude, group, modifier, operation, counts, isFixed, summed), ())
};

}  // namespace gaslab::impl
