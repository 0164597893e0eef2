// What `past` reads. A value is noted only when it has changed, and kept only as long as it can be asked for.
#pragma once

#include <optional>

#include "sim/sim.h"

namespace gaslab::impl {

/// For a unit that has its starting values, which stand for all that came before.
void startHistory(Sim& sim, UnitId unit);
/// When a tick is over.
void noteHistory(Sim& sim);
/// What a memory had so many seconds ago; nothing if that is now.
std::optional<Cell> recall(Sim& sim, UnitId unit, std::uint64_t key, Number seconds, Source source);

}  // namespace gaslab::impl
