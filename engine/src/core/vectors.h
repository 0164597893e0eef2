#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/assert.h"
#include "core/hot.h"

namespace gaslab::impl {

/// A vector that keeps its first few items inside itself, so that reading them is no second trip to memory.
template <class Item, std::uint32_t Room>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<Item> && Room > 0);

 public:
  SmallVector() { items_ = inside_.data(); }
  SmallVector(const SmallVector& other) : SmallVector() { *this = other; }
  ~SmallVector() { release(); }

  SmallVector& operator=(const SmallVector& other) {
    if (this == &other) return *this;
    size_ = 0;
    if (other.size_ > capacity_) grow(other.size_);
    std::uninitialized_copy_n(other.items_, other.size_, items_);
    size_ = other.size_;
    return *this;
  }

  Item* begin() { return items_; }
  Item* end() { return items_ + size_; }
  const Item* begin() const { return items_; }
  const Item* end() const { return items_ + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t index) {
    GASLAB_ASSERT(index < size_);
    return items_[index];
  }
  const Item& operator[](std::size_t index) const {
    GASLAB_ASSERT(index < size_);
    return items_[index];
  }
  Item& back() { return items_[size_ - 1]; }

  GASLAB_INLINE Item& push(Item item) {
    if (size_ == capacity_) [[unlikely]]
      grow(capacity_ * 2);
    return *std::construct_at(items_ + size_++, item);
  }
  Item pop() {
    GASLAB_ASSERT(size_ > 0);
    return items_[--size_];
  }
  /// Keeps only the first `size`.
  void truncate(std::size_t size) { size_ = static_cast<std::uint32_t>(size); }
  void clear() { size_ = 0; }
  /// The last takes its place.
  void eraseUnordered(Item* item) { *item = pop(); }
  /// Keeps the rest in order.
  void erase(Item* item) {
    GASLAB_ASSERT(item >= begin() && item < end());
    if (item + 1 != end()) std::copy(item + 1, end(), item);
    --size_;
  }

 private:
  GASLAB_RARE void grow(std::uint32_t capacity) {
    Item* larger = std::allocator<Item>().allocate(capacity);
    std::uninitialized_copy_n(items_, size_, larger);
    release();
    items_ = larger;
    capacity_ = capacity;
  }

  void release() {
    if (capacity_ > Room) std::allocator<Item>().deallocate(items_, capacity_);
  }

  // The items come last, so that room which is not in use is never fetched.
  Item* items_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = Room;
  std::array<Item, Room> inside_{};
};

/// Grows in chunks, so that references to its items survive its growth.
template <class Item, std::uint32_t ChunkSize = 64>
class StableVector {
 public:
  StableVector() = default;
  StableVector(const StableVector& other) { *this = other; }
  StableVector(StableVector&&) noexcept = default;
  StableVector& operator=(StableVector&&) noexcept = default;
  ~StableVector() = default;

  // Written out because a copied vector has no spare capacity, and would move its items on growing.
  StableVector& operator=(const StableVector& other) {
    if (this == &other) return *this;
    chunks_.resize(other.chunks_.size());
    for (std::size_t i = 0; i < chunks_.size(); ++i) {
      chunks_[i].reserve(ChunkSize);
      chunks_[i] = other.chunks_[i];
    }
    size_ = other.size_;
    return *this;
  }

  template <class... Arguments>
  Item& add(Arguments&&... arguments) {
    if (size_++ % ChunkSize == 0) chunks_.emplace_back().reserve(ChunkSize);
    return chunks_.back().emplace_back(std::forward<Arguments>(arguments)...);
  }

  GASLAB_INLINE Item& operator[](std::uint32_t index) { return chunks_[index / ChunkSize][index % ChunkSize]; }
  GASLAB_INLINE const Item& operator[](std::uint32_t index) const {
    return chunks_[index / ChunkSize][index % ChunkSize];
  }
  std::uint32_t size() const { return size_; }
  /// Keeps only the first `size`.
  void truncate(std::uint32_t size) {
    for (; size_ > size; --size_) {
      chunks_.back().pop_back();
      if (chunks_.back().empty()) chunks_.pop_back();
    }
  }

 private:
  std::vector<std::vector<Item>> chunks_;
  std::uint32_t size_ = 0;
};

/// The places from 0 to `count`, in a stable order.
inline std::vector<std::size_t> sortedPlaces(std::size_t count,
                                             const std::function<bool(std::size_t, std::size_t)>& less) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::cref(less));
  return places;
}

/// A stable sort, for all but the tick loop. It keeps to one copy of the algorithm, where the page would download one
/// for each type and key.
template <class Item, class Key = std::identity, class Less = std::ranges::less>
void sortBy(std::vector<Item>& items, Key key = {}, Less less = {}) {
  const auto before = [&](std::size_t a, std::size_t b) {
    return less(std::invoke(key, items[a]), std::invoke(key, items[b]));
  };
  std::vector<std::size_t> places = sortedPlaces(items.size(), before);
  for (std::size_t start = 0; start < places.size(); ++start) {
    std::size_t at = start;
    for (; places[at] != start; at = std::exchange(places[at], at)) std::swap(items[at], items[places[at]]);
    places[at] = at;
  }
}

}  // namespace gaslab::impl
