// What a cast is aimed at, and whether it may happen.
#pragma once

#include "sim/expr/verdict.h"

namespace gaslab::impl {

struct PassedValue {
  Variable variable;
  Cell value;
};

struct CastRequest {
  UnitId unit;
  AbilityId ability;
  /// Where it is asked for.
  Source source;
  /// With neither, it is aimed as its `Targeting` says.
  UnitId target;
  std::optional<Point> point;
  std::vector<PassedValue> variables;
  bool free = false;
  /// It does not keep its owner's rotation waiting.
  bool byEffect = false;
  /// It is a passive, or an effect's granted ability, which is aimed at its owner whatever its `Targeting`.
  bool isGranted = false;
  /// It is free, runs beside any other cast of its ability, and has no range. Its unit need only remember the ability.
  bool isCopy = false;
  /// The checks leave aside its cooldown, and whatever its unit's running casts hold against it.
  bool isEarly = false;
  bool byAction = false;
  /// In place of its unit's for it.
  std::optional<Number> level;
  /// The one that starts it, as its `ActivatedBy` says.
  const EventInfo* event = nullptr;
};

/// A request, aimed.
struct Attempt {
  const CastRequest& request;
  /// Nothing if the unit lacks the ability.
  SlotId slot;
  Context context;
};

/// Whether the ability's `Targeting`, if that is written, lets it be cast at this unit.
bool suitsTargeting(const Sim& sim, AbilityId ability, UnitId caster, UnitId target);
Attempt aim(Sim& sim, const CastRequest& request);
std::vector<PassedValue> passedValues(Sim& sim, const Context& context, AbilityId ability,
                                      const PassedVariables& given);

/// The running cast that another would meet: nothing if the ability's casts overlap.
inline CastId soleCast(const Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world.slots[id];
  return slot.active && !sim.model[slot.ability].overlaps() ? slot.active : CastId{};
}

inline bool canBeDisabled(const AbilityDef& def) { return !def.passive && !def.ignoresDisabling; }

/// The result that it would have. It changes nothing.
Result tryCast(Sim& sim, const CastRequest& request);
struct Failures {
  std::vector<Check> checks;
  /// What each would give if it were the first.
  std::vector<Result> results;
};

/// Every check that it would fail. It rolls dice, so it is for a world that is being inspected.
Failures failuresOf(Sim& sim, const CastRequest& request);
/// The result of every check but range.
Result readinessOf(Sim& sim, const CastRequest& request);
/// Every check but range, which a rotation treats apart.
void checkCast(Verdict& verdict, Sim& sim, const Attempt& attempt);
/// Between edges. Nothing if the context's ability has no `Range`.
std::optional<Number> rangeOf(Sim& sim, const Context& context);
void checkRange(Verdict& verdict, Sim& sim, const Attempt& attempt);
/// For a cast that has failed for its cost: tells the batch what it lacks, unless something else stands in its way too.
/// Range is not in a rotation's way, as that would walk.
void reportWant(Sim& sim, const Attempt& attempt, bool byRotation);

}  // namespace gaslab::impl
