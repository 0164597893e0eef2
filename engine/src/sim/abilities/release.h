// Letting go of an ability that is held.
#pragma once

#include "sim/abilities/cast_checks.h"

namespace gaslab::impl {

/// Every running cast of the ability hears it. A target or a point aims the newest anew.
void releaseInput(Sim& sim, const CastRequest& request);
/// For a wait that is beginning: the cast's release, if that came too soon and is one of these events. It is given
/// once.
std::optional<EventInfo> takeEarlyRelease(Sim& sim, CastId id, const TagList& events);

bool awaitsRelease(const Sim& sim, CastId id);
/// Whether one of its actions waits for a release or a recast.
bool awaitsInput(const Sim& sim, CastId id);

}  // namespace gaslab::impl
