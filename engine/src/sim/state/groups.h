// Groups of units, lists and things as values.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

/// A cell holds the handle of a list, or of a thing, in its second word.
template <class Item>
Cell cellOf(std::int64_t count, Handle<Item> list) {
  return {count, static_cast<std::int64_t>(std::uint64_t{list.generation} << 32 | list.index)};
}

template <class Item>
Handle<Item> handleIn(Cell value) {
  const auto word = static_cast<std::uint64_t>(value.second);
  return {static_cast<std::uint32_t>(word), static_cast<std::uint32_t>(word >> 32)};
}

inline GroupId listOf(Cell group) { return handleIn<List<UnitId>>(group); }
inline Cell cellOf(ThingId thing) { return thing ? cellOf(1, thing) : Cell{}; }
inline ThingId thingIn(Cell value) { return value.first == 0 ? ThingId{} : handleIn<Thing>(value); }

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

/// The items of a list or a group; or, of any other value, itself.
inline std::vector<Cell> itemsOf(const WorldState& world, ValueType type, Cell list) {
  if (isList(type)) return list.first == 0 ? std::vector<Cell>() : world.lists[handleIn<Values>(list)].items;
  if (type != ValueType::Units) return {list};
  std::vector<Cell> units(static_cast<std::size_t>(list.first));
  for (std::size_t i = 0; i < units.size(); ++i)
    units[i] = Cell::of(memberOf(world, list, static_cast<std::int64_t>(i)));
  return units;
}

/// A list of this type, or a group of all the units in the items.
inline Cell makeList(WorldState& world, ValueType type, std::span<const Cell> items) {
  if (type == ValueType::Units) {
    std::vector<UnitId> units;
    for (const Cell group : items) {
      for (std::int64_t i = 0; i < group.first; ++i) units.push_back(memberOf(world, group, i));
    }
    std::erase(units, UnitId{});
    return makeGroup(world, units);
  }
  if (items.empty()) return {};
  const ValuesId id = world.lists.acquire();
  world.lists[id].type = itemTypeOf(type);
  world.lists[id].items.assign(items.begin(), items.end());
  return cellOf(std::ssize(items), id);
}

}  // namespace gaslab::impl
