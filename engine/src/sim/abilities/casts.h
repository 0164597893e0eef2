// The life of a cast.
#pragma once

#include "sim/abilities/cast_checks.h"

namespace gaslab::impl {

Context contextOf(const Sim& sim, CastId id);

inline EventInfo eventOf(const Sim& sim, CastId id, Known name, UnitId other) {
  const Cast& cast = sim.world.casts[id];
  return {.name = sim.model[name],
          .other = other,
          .ability = cast.ability,
          .cast = id,
          .origin = cast.ability,
          .level = cast.level};
}

Result castAbility(Sim& sim, const CastRequest& request);
/// For an attempt that has passed its checks.
void carryOut(Sim& sim, const Attempt& attempt);
/// Gives a running cast, and those of its actions that follow it, another target or point.
void aimAnew(Sim& sim, CastId id, const Attempt& attempt);
/// Checks cost and cooldown again, and pays or cancels.
void commitCast(Sim& sim, CastId id, Source source);

/// Does nothing for one that is over.
void endCast(Sim& sim, CastId id, bool cancelled);
/// Ends it if nothing of it is running, and nothing keeps it active.
void endIfDone(Sim& sim, CastId id);

/// Ends or cancels every running cast of a slot, but for copies, oldest first.
void endCasts(Sim& sim, SlotId slot, bool cancelled);

/// Visits those of a unit's active casts that pass a test, oldest first.
template <class Test, class Visit>
void forEachCast(Sim& sim, UnitId unit, Test test, Visit visit) {
  const std::vector<CastId>& casts = sim.world[unit].casts;
  const Age end = sim.world.nextAge;
  // A visit may run handlers, which may start and end any cast.
  for (Age from = 0;;) {
    const auto next =
        std::ranges::find_if(casts, [&](CastId id) { return sim.world[id].age >= from && test(sim.world[id]); });
    if (next == casts.end() || sim.world[*next].age >= end) return;
    from = sim.world[*next].age + 1;
    const CastId id = *next;
    visit(id);
  }
}

/// The same for those of a slot, but for copies.
template <class Visit>
void forEachCast(Sim& sim, SlotId slot, Visit visit) {
  forEachCast(sim, sim.world[slot].unit, [slot](const Cast& cast) { return cast.slot == slot && !cast.isCopy; }, visit);
}

template <class Test>
void cancelCasts(Sim& sim, UnitId unit, Test test) {
  forEachCast(sim, unit, test, [&](CastId id) { endCast(sim, id, true); });
}

/// Whether its unit cast it itself, and it is in its `MainActions` or `Timeline`.
inline bool keepsBusy(const WorldState& world, CastId id) {
  const Cast& cast = world.casts[id];
  return cast.occupies && (cast.inTimeline || world.sequences.has(cast.main));
}
bool isBusy(const WorldState& world, UnitId unit);

}  // namespace gaslab::impl
