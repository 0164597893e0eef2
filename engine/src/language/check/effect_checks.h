// What cannot work in an effect, and what probably was not meant.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

/// The fields that an instant effect cannot have.
std::span<const std::string_view> lastingFields();
/// By which fields it has.
void checkEffectFields(const Site& site, const Fields& fields, const EffectDef& def);
void checkStackingFields(const Site& site, const Fields& fields, const StackingDef& stacking);
/// Once its expressions are compiled. Without an effect, it is an action's.
void checkModifier(const Site& site, const ModifierDef& modifier, const EffectDef* effect);
/// Once its expressions are compiled.
void checkEffectValues(const Site& site, const Fields& fields, const EffectDef& def);

}  // namespace gaslab::impl
