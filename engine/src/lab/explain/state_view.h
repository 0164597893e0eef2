// What a world at rest says of one unit.
#pragma once

#include <string_view>

#include "gaslab/explain.h"
#include "gaslab/state.h"
#include "lab/explain/narrator.h"
#include "sim/sim.h"

namespace gaslab::impl {

// A unit as the watcher shows it.

/// False before a summon appears and after it goes.
inline bool isPresent(const WorldState& world, UnitId unit) { return unit && world[unit].present; }

AttributeState viewAttribute(Sim& sim, AttributeRef ref);
UnitState viewUnit(Sim& sim, UnitId unit);

// Why an attribute has its value. The numbers come from the code that computed it.

/// Throws UsageError if there is no such attribute.
AttributeId attributeNamed(const Model& model, std::string_view name);
ValueExplanation explainAttribute(Sim& sim, const Narrator& narrator, AttributeRef ref);

}  // namespace gaslab::impl
