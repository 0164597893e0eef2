// Which abilities a unit has. Grants are counted like tags.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// What a unit remembers of an ability, whether or not it has it now.
SlotId slotOf(const Unit& unit, AbilityId ability);
/// Nothing unless the unit has it now.
SlotId grantedSlot(const WorldState& world, UnitId unit, AbilityId ability);
/// The same, made if there is none.
SlotId rememberAbility(Sim& sim, UnitId unit, AbilityId ability);
/// The highest of its grants'.
Number grantedLevel(const Sim& sim, const AbilitySlot& slot);
/// That, as its unit's effects modify it.
Number levelOf(Sim& sim, const AbilitySlot& slot);
/// What an ability's expressions see outside any cast.
Context contextOf(Sim& sim, SlotId id);
/// A frame in which the declared variables of the context's ability have their starting values.
FrameId startKeptFrame(Sim& sim, Context context);
/// An ability's declared variables on a unit; their starting values if it never had it.
FrameId keptFrame(Sim& sim, UnitId unit, AbilityId ability);
/// If every grant of it is `OnlyWhileActive`, and of an effect that is not: one of those effects.
InstanceId idleGranter(Sim& sim, SlotId id);

void grantAbility(Sim& sim, UnitId unit, AbilityId ability, const Grant& grant, Source source);
/// Takes back one grant, sparing those of living effects if it can.
void removeAbility(Sim& sim, UnitId unit, AbilityId ability);
void setAbilityLevel(Sim& sim, UnitId unit, AbilityId ability, Number level);
/// With what it is to hold `WhileOwned`, and the events that it is `ActivatedBy`.
void startPassive(Sim& sim, SlotId id, Source source);
void startPassives(Sim& sim, UnitId unit);
/// Takes back the grants that were to last until it ended, or was cancelled.
void revokeSpentGrants(Sim& sim, SlotId id, bool cancelled);

// An effect's `GrantedAbilities`, at each point of its life.
void addGrants(Sim& sim, InstanceId id);
void relevelGrants(Sim& sim, InstanceId id);
void activateGrants(Sim& sim, InstanceId id);
void deactivateGrants(Sim& sim, InstanceId id);
void revokeGrants(Sim& sim, InstanceId id);

}  // namespace gaslab::impl
