// Plays an ability's `Timeline`.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

void startTimeline(Sim& sim, CastId id);
void onTimelineTimer(Sim& sim, CastId id);
/// For a cast that is ending.
void closeClips(Sim& sim, CastId id);
/// What to call a mark or a clip: its effects or cues, or else its kind.
std::string labelOf(const Model& model, const ClipDef& clip);

}  // namespace gaslab::impl
