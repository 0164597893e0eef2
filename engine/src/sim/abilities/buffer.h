// Commands that come just too early, and wait.
#pragma once

#include "sim/abilities/cast_checks.h"

namespace gaslab::impl {

/// Whether only a cooldown that is nearly over, or a cast, holds it up, and its ability has a `Buffer`.
bool wouldWait(Sim& sim, const CastRequest& request);
/// A cast that a script or a game asks for. One that works, or waits, replaces any of its unit's that was waiting.
Result commandCast(Sim& sim, const CastRequest& request);
/// Before a tick's commands.
void retryBuffered(Sim& sim);

}  // namespace gaslab::impl
