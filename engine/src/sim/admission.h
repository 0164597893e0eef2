// Whether an effect lands.
#pragma once

#include "sim/application.h"

namespace gaslab::impl {

/// On such a unit, an effect with no requirements always does.
inline bool isOpen(const Unit& target) { return target.alive && target.immunities == 0; }

/// Refuses the application if not.
bool passesChecks(Sim& sim, const Application& application, const Context& context, const EffectDef& def);

}  // namespace gaslab::impl
