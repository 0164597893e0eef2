// Actions that would reach nobody, or not those whom they were meant for.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

void checkAim(const Site& site, const Instruction& instruction, const Fields& fields);
/// For a `Circle`, which is around the caster unless it says otherwise.
void checkCentre(const Site& site, const Pair& written, const Fields& fields);
void checkCatchers(const Site& site, const AbilityDef& ability);

}  // namespace gaslab::impl
