// Modifiers: executed on a base value, or held on a current one.
#pragma once

#include "sim/effects/effects.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {

/// Changes a unit's base value, and settles.
void executeModifier(Sim& sim, const Context& context, UnitId unit, const ModifierDef& modifier, int stacks,
                     Number share = kOne);
void executeModifiers(Sim& sim, const Context& context, const EffectDef& def);
/// The same, for modifiers that read nothing, and so need no context.
void executeFixedModifiers(Sim& sim, UnitId doer, UnitId unit, const EffectDef& def, int stacks);

// These only mark attributes dirty, so that all of an effect's modifiers take hold at once.
void holdModifiers(Sim& sim, const Instance& instance);
void dropModifiers(Sim& sim, const Instance& instance);
/// For when its stacks, level, source or snapshots have changed.
void restateModifiers(Sim& sim, const Instance& instance);

/// Works a held modifier's magnitude and condition out. What it reads is watched for `dependent`, if that is given.
void refreshHeld(Sim& sim, HeldModifier& held, AttributeRef dependent, Trail* trail = nullptr);
Source sourceOf(const Sim& sim, const HeldModifier& held);

}  // namespace gaslab::impl
