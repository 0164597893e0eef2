// The player's unit and abilities, as the hotbar has them.
#pragma once

#include "gaslab/play.h"
#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::play {

/// Nobody, unless it is present.
UnitId unitNamed(const Sim& sim, std::string_view name);
/// Those that it has now, and can be told to cast.
std::vector<SlotId> slotsOf(const Sim& sim, UnitId unit);
SlotId slotNamed(const Sim& sim, UnitId unit, std::string_view ability);
/// As a script would cast it, with no aim.
CastRequest requestFor(const Sim& sim, SlotId slot);

HotbarSlot viewSlot(Sim& sim, SlotId id);
/// Why a cast would fail, in a few words.
std::string refusalOf(Sim& sim, const CastRequest& request);

}  // namespace gaslab::impl::play
