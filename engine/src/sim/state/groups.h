// Groups of units as values.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

/// A cell holds the handle of a list in its second word.
inline Cell cellOf(std::int64_t count, GroupId list) {
  return {count, static_cast<std::int64_t>(std::uint64_t{list.generation} << 32 | list.index)};
}
inline GroupId listOf(Cell group) {
  const auto word = static_cast<std::uint64_t>(group.second);
  return {static_cast<std::uint32_t>(word), static_cast<std::uint32_t>(word >> 32)};
}

GASLAB_INLINE UnitId memberOf(const WorldState& world, Cell group, std::int64_t position) {
  if (position >= group.first) return {};
  if (group.first > 1) return world.groups[listOf(group)].items[static_cast<std::size_t>(position)];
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

template <class Item>
Handle<List<Item>> newList(Pool<List<Item>>& pool) {
  const Handle<List<Item>> id = pool.acquire();
  pool[id].items.clear();
  return id;
}

/// The units that a list has now; it may grow later without changing the group.
inline Cell groupOf(const WorldState& world, GroupId list) {
  if (!list || world.groups[list].items.empty()) return {};
  const std::vector<UnitId>& items = world.groups[list].items;
  return items.size() == 1 ? Cell::of(items.front()) : cellOf(std::ssize(items), list);
}

inline Cell makeGroup(WorldState& world, std::span<const UnitId> units) {
  if (units.size() <= 1) return units.empty() ? Cell{} : Cell::of(units.front());
  const GroupId list = newList(world.groups);
  world.groups[list].items.assign(units.begin(), units.end());
  return groupOf(world, list);
}

}  // namespace gaslab::impl
