// Groups of units as values.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

inline ListId listOf(const WorldState& world, Cell group) {
  return group.first > 1 ? world.lists.handleAt(static_cast<std::uint32_t>(group.second)) : ListId{};
}

GASLAB_INLINE UnitId memberOf(const WorldState& world, Cell group, std::int64_t position) {
  if (position >= group.first) return {};
  if (group.first > 1) return {world.lists[listOf(world, group)].items[static_cast<std::size_t>(position)]};
  // A scenario's expressions can name a unit before its turn to appear.
  return group.second < world.units.size() ? UnitId::at(static_cast<std::size_t>(group.second)) : UnitId{};
}

GASLAB_INLINE UnitId firstOf(const WorldState& world, Cell group) { return memberOf(world, group, 0); }

inline bool groupHas(const WorldState& world, Cell group, UnitId unit) {
  for (std::int64_t i = 0; i < group.first; ++i) {
    if (memberOf(world, group, i) == unit) return true;
  }
  return false;
}

inline ListId newList(WorldState& world) {
  const ListId id = world.lists.acquire();
  world.lists[id].items.clear();
  return id;
}

/// The units that a list has now; it may grow later without changing the group.
inline Cell groupOf(const WorldState& world, ListId list) {
  if (!list || world.lists[list].items.empty()) return {};
  const std::vector<std::uint32_t>& items = world.lists[list].items;
  return items.size() == 1 ? Cell::of(UnitId{items.front()})
                           : Cell{static_cast<std::int64_t>(items.size()), list.index};
}

inline Cell makeGroup(WorldState& world, std::span<const UnitId> units) {
  if (units.size() <= 1) return units.empty() ? Cell{} : Cell::of(units.front());
  const ListId list = newList(world);
  for (const UnitId unit : units) world.lists[list].items.push_back(unit.index);
  return groupOf(world, list);
}

}  // namespace gaslab::impl
