#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Of what decides the future. Definitions count by name, so the order in which a project was loaded cannot matter;
/// tracing, cues and the counts kept for scenarios are left out.
std::uint64_t hashOf(const Model& model, const WorldState& world);

}  // namespace gaslab::impl
