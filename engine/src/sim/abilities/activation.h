// Abilities that an event starts, as their `ActivatedBy` says.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Does nothing if its unit lacks it, or it is listening already.
void awaitActivation(Sim& sim, SlotId id);
void stopAwaitingActivation(Sim& sim, SlotId id);
/// The ability that listens. Nothing if its unit has lost it since the event came.
SlotId slotAwaiting(const Sim& sim, UnitId unit, const Listener& listener);
void activateBy(Sim& sim, SlotId id, const EventInfo& event);

}  // namespace gaslab::impl
