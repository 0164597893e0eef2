// Conditions that could never hold, or never fail, where they stand.
#pragma once

#include "language/loader.h"
#include "model/space_defs.h"

namespace gaslab::impl {

/// For an ability's `Condition`, or the `When` of a rotation's entry for it.
void noteDistances(const Site& site, const Node* condition, AbilityId ability);
/// Lets a search find the dead if only they can meet its `Where`.
void settleSearch(const Site& site, const Fields& fields, bool& findsDead);
/// For an area, an aura or a projectile, which meets only the living.
void checkFilter(const Site& site, const Fields& fields);

}  // namespace gaslab::impl
