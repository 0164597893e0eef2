#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/assert.h"

namespace gaslab::impl {

inline constexpr std::uint32_t kNoIndex = 0xffffffffU;

/// An index that knows what it indexes. By default it means nothing.
template <class Subject>
struct Id {
  std::uint32_t index = kNoIndex;

  static constexpr Id at(std::size_t position) { return {static_cast<std::uint32_t>(position)}; }

  constexpr explicit operator bool() const { return index != kNoIndex; }
  constexpr auto operator<=>(const Id&) const = default;

  /// As the public API has it.
  std::optional<std::int32_t> exposed() const {
    return *this ? std::optional(static_cast<std::int32_t>(index)) : std::nullopt;
  }
};

/// A vector that is addressed by ids.
template <class Item, class Subject = Item>
struct Table {
  std::vector<Item> items;

  Id<Subject> add(Item item) {
    items.push_back(std::move(item));
    return Id<Subject>::at(items.size() - 1);
  }

  Item& operator[](Id<Subject> id) { return items[id.index]; }
  const Item& operator[](Id<Subject> id) const { return items[id.index]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(items.size()); }
};

}  // namespace gaslab::impl
