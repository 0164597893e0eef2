#pragma once

#include <cstdint>

#include "core/assert.h"
#include "core/id.h"
#include "core/state_fields.h"
#include "core/vectors.h"

namespace gaslab::impl {

/// Names an item of a pool, and goes stale when that item is released.
template <class Item>
struct Handle {
  std::uint32_t index = kNoIndex;
  std::uint32_t generation = 0;

  explicit operator bool() const { return index != kNoIndex; }
  bool operator==(const Handle&) const = default;
};

/// Items with stable addresses. A released item keeps its memory, untouched, until `recycle()`: handlers may release
/// anything while callers further up still hold references, and those only need to ask whether it is still there.
template <class Item, std::size_t Alignment = alignof(Item)>
class Pool {
 public:
  using Held = Item;

  /// The item is as its last user left it, so that its vectors keep their capacity: the caller resets it.
  GASLAB_INLINE Handle<Item> acquire() {
    if (free_.empty()) addSlot();
    const std::uint32_t index = free_.pop();
    ++live_;
    return {index, ++slots_[index].generation};
  }

  void release(Handle<Item> handle) { released_.push(retire(handle)); }

  /// For an item that no caller can still refer to.
  void releaseAtOnce(Handle<Item> handle) { free_.push(retire(handle)); }

  GASLAB_INLINE void recycle() {
    for (const std::uint32_t index : released_) free_.push(index);
    released_.clear();
  }

  GASLAB_INLINE bool has(Handle<Item> handle) const {
    return handle && slots_[handle.index].generation == handle.generation;
  }
  GASLAB_INLINE Item* find(Handle<Item> handle) { return has(handle) ? &(*this)[handle] : nullptr; }
  GASLAB_INLINE Item& operator[](Handle<Item> handle) {
    GASLAB_ASSERT(isReadable(handle));
    return slots_[handle.index].item;
  }
  GASLAB_INLINE const Item& operator[](Handle<Item> handle) const {
    GASLAB_ASSERT(isReadable(handle));
    return slots_[handle.index].item;
  }
  /// For an item that only one place refers to, which therefore cannot go stale.
  GASLAB_INLINE Item& operator[](Id<Item> id) {
    GASLAB_ASSERT(slots_[id.index].generation % 2 == 1);
    return slots_[id.index].item;
  }
  GASLAB_INLINE const Item& operator[](Id<Item> id) const {
    GASLAB_ASSERT(slots_[id.index].generation % 2 == 1);
    return slots_[id.index].item;
  }
  Handle<Item> handleAt(std::uint32_t index) const { return {index, slots_[index].generation}; }
  GASLAB_INLINE void warm(Handle<Item> handle) const { impl::warm(&slots_[handle.index], sizeof(Slot), Alignment); }
  GASLAB_INLINE void warmStart(Handle<Item> handle, std::size_t lines) const {
    impl::warm(&slots_[handle.index], lines * kCacheLine, Alignment);
  }
  std::uint32_t live() const { return live_; }
  std::uint32_t capacity() const { return slots_.size(); }

  template <class Visit>
  void forEach(Visit visit) const {
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
      const Slot& slot = slots_[index];
      if (slot.generation % 2 == 1) visit(Handle<Item>{index, slot.generation}, slot.item);
    }
  }

  GASLAB_STATE((slots_), (free_, released_, live_))

 private:
  struct alignas(Alignment) Slot {
    /// Odd while it is in use.
    std::uint32_t generation = 0;
    Item item;

    template <class Visitor>
    void walk(Visitor& visit) {
      visit(generation);
      if (generation % 2 == 1) visit(item);
    }
  };

  /// In use, or released and not yet taken again.
  bool isReadable(Handle<Item> handle) const {
    return handle && slots_[handle.index].generation - handle.generation <= 1;
  }
  GASLAB_RARE void addSlot() {
    free_.push(slots_.size());
    slots_.add();
  }

  std::uint32_t retire(Handle<Item> handle) {
    GASLAB_ASSERT(has(handle));
    ++slots_[handle.index].generation;
    --live_;
    return handle.index;
  }

  StableVector<Slot> slots_;
  SmallVector<std::uint32_t, 2> free_;
  SmallVector<std::uint32_t, 2> released_;
  std::uint32_t live_ = 0;
};

}  // namespace gaslab::impl
