// What an effect is given when it is applied: its caller's values, its snapshots and its rolls.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

PayloadId newPayload(Sim& sim, EffectId effect, std::span<const CallerValue> callers);
/// For an application that must not share what another has frozen.
PayloadId copyPayload(Sim& sim, PayloadId original);
std::vector<CallerValue> callerValues(Sim& sim, const Context& context, const CallerValues& given);

void takeSnapshots(Sim& sim, const Context& context, int depth);

/// Takes the snapshots and rolls of `context.payload`, and those of its `PeriodExecution`, unless they are taken.
GASLAB_INLINE void fixPayload(Sim& sim, const Context& context) {
  if (context.payload) takeSnapshots(sim, context, 0);
}

/// The variables around an effect. If whoever applies it is not inside the ability that it was written in, it sees
/// that ability's declared variables on its source, and a cast's at 0.
FrameId frameAround(Sim& sim, const EffectDef& def, FrameId applier, UnitId source);

}  // namespace gaslab::impl
