// Effects whose `Period`, `Duration` or `OngoingCondition` tracks what it reads.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Once a tick, when all else is done.
void followTimes(Sim& sim);

}  // namespace gaslab::impl
