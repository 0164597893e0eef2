// The pools of a world by number, for code that treats them all alike.
#pragma once

#include <array>
#include <tuple>
#include <vector>

#include "sim/state/world_state.h"

namespace gaslab::impl {

/// The first `kSharedPools` are collected once nothing refers to them. The rest have their items released by the rules.
inline constexpr std::tuple kPools{
    &WorldState::casts,     &WorldState::frames,         &WorldState::payloads, &WorldState::slots,
    &WorldState::groups,    &WorldState::tagLists,       &WorldState::lists,    &WorldState::things,
    &WorldState::specs,     &WorldState::startingEvents, &WorldState::effects,  &WorldState::heldModifiers,
    &WorldState::sequences, &WorldState::projectiles,    &WorldState::zones,    &WorldState::moves};
inline constexpr std::size_t kSharedPools = 10;

template <class Item, std::size_t Number = 0>
constexpr std::size_t poolNumberOf() {
  using Candidate = std::remove_reference_t<decltype(std::declval<WorldState&>().*std::get<Number>(kPools))>;
  if constexpr (std::is_same_v<typename Candidate::Held, Item>)
    return Number;
  else
    return poolNumberOf<Item, Number + 1>();
}

template <class Use>
void withPool(WorldState& world, std::size_t number, Use use) {
  std::apply([&](auto... pools) { ((number-- == 0 ? use(world.*pools) : void()), ...); }, kPools);
}

/// A handle of any pool.
struct PoolItem {
  std::size_t pool = 0;
  std::uint32_t index = kNoIndex;
  std::uint32_t generation = 0;
};

/// The shared items that a walk has met so far.
struct Reached {
  /// By pool and slot: 0, or how many had been met when it was, itself included.
  std::array<std::vector<std::uint32_t>, kSharedPools> order;
  std::uint32_t count = 0;
  /// Those whose own members are yet to be walked. A loop takes them, as they may refer to one another to any depth.
  std::vector<PoolItem> waiting;

  void reset(WorldState& world) {
    count = 0;
    for (std::size_t pool = 0; pool < kSharedPools; ++pool)
      withPool(world, pool, [&](auto& items) { order[pool].assign(items.capacity(), 0); });
  }
  std::uint32_t meet(PoolItem item) {
    std::uint32_t& place = order[item.pool][item.index];
    if (place != 0) return place;
    waiting.push_back(item);
    return place = ++count;
  }
};

}  // namespace gaslab::impl
