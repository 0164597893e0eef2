// Where a game's own walls meet the simulation's moves and projectiles.
#pragma once

#include "gaslab/host/listeners.h"
#include "sim/hooks.h"

namespace gaslab::host {

struct Session;

/// What a game knows a projectile by.
std::uint64_t serialOf(impl::ProjectileId projectile);

/// Whether one of them would be asked about it.
inline bool hasSayIn(const Listeners& listeners, const impl::Crossing& crossing) {
  return crossing.projectile ? static_cast<bool>(listeners.blockFlight) : static_cast<bool>(listeners.adjustMove);
}
/// Asks that listener, if there is one.
std::optional<impl::Obstacle> askAbout(const Session& session, const impl::Crossing& crossing);

}  // namespace gaslab::host
