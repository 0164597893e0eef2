// Who is still in a fight, and who can do nothing about it.
#pragma once

#include <string_view>
#include <vector>

#include "sim/sim.h"

namespace gaslab::impl {

/// The teams of the scenario's own units, in their order.
std::vector<TextId> teamsIn(const WorldState& world, bool livingOnly);
/// Whether there were several teams, of which one at most has a living unit.
bool isDecided(const WorldState& world);

/// Something that keeps a unit from acting as it would.
struct Disabler {
  /// The effect, the fixed tag or the stopped clock.
  std::string name;
  UnitId source;
  EventRef event;
};

/// Whatever has the rules bar a living unit from casting or walking, steers it, or stops its clock. What its own
/// abilities do to it is no part of that.
std::vector<Disabler> disablersOf(const Sim& sim, UnitId unit);

}  // namespace gaslab::impl
