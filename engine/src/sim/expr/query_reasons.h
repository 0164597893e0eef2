// Why a unit's tags did or did not match a query.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

/// As if the unit did not have one grant of each of `own`.
Message describeTags(const Sim& sim, std::string_view field, UnitId unit, const TagQuery& query,
                     std::span<const TagId> own);

}  // namespace gaslab::impl
