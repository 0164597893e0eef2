// One hit of several types.
#pragma once

#include <vector>

#include "sim/sim.h"

namespace gaslab::impl {

/// Its amount, by type, after its conversions. They add up to the amount.
std::vector<DamagePart> partsOf(const Strike& strike);
/// Gives it these parts, and their sum for its amount.
void setParts(Sim& sim, Strike& strike, std::vector<DamagePart> parts);
/// Without a `from`, it is of each other type that the hit has.
void convert(Sim& sim, Strike& strike, Conversion conversion);
/// Adds one of nothing if there is none.
DamagePart& partOf(std::vector<DamagePart>& parts, DamageTypeId type);

}  // namespace gaslab::impl
