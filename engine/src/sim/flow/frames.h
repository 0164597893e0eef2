// Variables. A scope's run keeps them in a frame, whose parent is that of the scope around it.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// With every variable at 0.
FrameId newFrame(Sim& sim, ScopeId scope, FrameId parent);
/// Gives the variables of `context.frame` their starting values, from this slot on.
void startVariables(Sim& sim, const Context& context, std::size_t firstSlot = 0);
/// The frame of a scope, looking outward from `from`; nothing if that scope is not around it.
FrameId frameOf(const WorldState& world, FrameId from, ScopeId scope);

Cell variableValue(const WorldState& world, FrameId from, Variable variable);
void assign(Sim& sim, FrameId from, Variable variable, Cell value);
void assignOnUnit(Sim& sim, UnitId unit, UnitVariableId variable, Cell value);

// What lasts only as long as a cast or an effect does.

/// If the context's cast or effect is over already, the attachment goes at once; with neither, it stays.
void attach(Sim& sim, const Context& context, const Attachment& attachment);
/// Removes all that a frame holds, or only what lasts while its effect is active.
void detach(Sim& sim, FrameId frame, bool onlyWhileActive = false);

}  // namespace gaslab::impl
