// Actions that reach nobody, and searches that lead nowhere.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

/// Once an action's fields are loaded.
void checkAim(const Site& site, const Instruction& instruction, const Fields& fields);
/// Once its tracks are flattened.
void checkCatchers(const Site& site, const AbilityDef& ability);

}  // namespace gaslab::impl
