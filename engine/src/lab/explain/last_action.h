#pragma once

#include "lab/scenarios/player.h"

namespace gaslab::impl {

/// The tick after which a run has nothing more to show: that of a decided fight's last blow, or else of the last event,
/// step or cooldown. Whatever the scenario says or expects at a later time is still to show.
Tick lastActionIn(const Sim& sim, const Trace& trace, const ScenarioScript& script);

}  // namespace gaslab::impl
