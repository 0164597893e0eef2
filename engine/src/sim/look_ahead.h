// In a large world, each timer's subject is far out of the cache. Those that are due are known in advance, though, so
// their memory is fetched ahead.
#pragma once

#include <span>

#include "sim/attributes/watches.h"

namespace gaslab::impl {

/// Visits each timer. A batch at a time goes through the stages first, each of which may read what the one before
/// fetched. A stage's loop is tight, so that many fetches are under way at once.
template <class Visit, class... Stages>
GASLAB_INLINE void forEachLookingAhead(const Sim& sim, std::span<const Timer> timers, Visit visit, Stages... stages) {
  constexpr std::size_t kBatch = 32;
  // At some 1.5 KB a unit, a smaller world fits the cache, and fetching ahead would only cost.
  constexpr std::uint32_t kFewestUnits = 500;
  const bool isLarge = sim.world.units.size() >= kFewestUnits;
  while (!timers.empty()) {
    const std::span<const Timer> batch = timers.first(std::min(timers.size(), kBatch));
    const auto pass = [batch](auto stage) GASLAB_INLINE_LAMBDA {
      for (const Timer& timer : batch) stage(timer);
    };
    if (isLarge) (pass(stages), ...);
    pass(visit);
    timers = timers.subspan(batch.size());
  }
}

/// Its place, effects and tags.
GASLAB_INLINE void warmUnit(const Sim& sim, UnitId unit) { warm(&sim.world[unit], 3 * kCacheLine, alignof(Unit)); }

/// What a context takes from it.
GASLAB_INLINE void warmPlace(const Sim& sim, UnitId unit) { warm(&sim.world[unit].position, 1); }

GASLAB_INLINE void warmAttribute(Sim& sim, AttributeRef ref) { warm(&stateOf(sim, ref), sizeof(Attribute)); }

}  // namespace gaslab::impl
