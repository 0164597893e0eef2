// Containers whose copies share what neither has changed, so that a model is a cheap start for the next one.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/id.h"

namespace gaslab::impl {

/// A value that its copies share, until one of them is edited.
template <class Value>
class CopyOnWrite {
 public:
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }

  Value& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<Value>(*value_);
    return *value_;
  }

 private:
  std::shared_ptr<Value> value_ = std::make_shared<Value>();
};

/// Things by id. An id is never given out twice, so taking one away leaves a hole and moves nothing.
template <class Item, class Subject = Item>
class SharedTable {
 public:
  SharedTable() = default;
  SharedTable(const SharedTable& other) { *this = other; }
  SharedTable(SharedTable&&) noexcept = default;
  SharedTable& operator=(SharedTable&&) noexcept = default;
  ~SharedTable() = default;

  /// With room to spare, as a copy is made to be added to.
  SharedTable& operator=(const SharedTable& other) {
    if (this == &other) return *this;
    items_.reserve(other.items_.size() + kPage);
    items_ = other.items_;
    pages_ = other.pages_;
    live_ = other.live_;
    return *this;
  }

  Id<Subject> add(std::shared_ptr<Item> item) {
    if (items_.size() % kPage == 0) pages_.emplace_back();
    items_.emplace_back();
    put(Id<Subject>::at(items_.size() - 1), std::move(item));
    return Id<Subject>::at(items_.size() - 1);
  }
  /// Null makes a hole.
  void put(Id<Subject> id, std::shared_ptr<Item> item) {
    live_ += (item ? 1 : 0) - (items_[id.index] ? 1 : 0);
    items_[id.index] = item.get();
    pages_[id.index / kPage].edit()[id.index % kPage] = std::move(item);
  }

  /// Null for a hole. Copies share the item, so only the load that added it may change it.
  Item* operator[](Id<Subject> id) const { return items_[id.index]; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(items_.size()); }
  std::int64_t live() const { return live_; }

 private:
  static constexpr std::size_t kPage = 128;

  /// Flat, as the rules read it all the time.
  std::vector<Item*> items_;
  std::vector<CopyOnWrite<std::array<std::shared_ptr<Item>, kPage>>> pages_;
  std::int64_t live_ = 0;
};

/// It can only be searched, so its order reaches nothing.
template <class Value>
class SharedIndex {
 public:
  const Value* find(std::string_view name) const {
    const Shard* shard = shards_[Hash()(name) % kShards].get();
    if (!shard) return nullptr;
    const auto found = shard->find(name);
    return found == shard->end() ? nullptr : &found->second;
  }
  Value& edit(std::string_view name) { return own(name)[std::string(name)]; }
  void erase(std::string_view name) { own(name).erase(std::string(name)); }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard library's word.
  };
  using Shard = std::unordered_map<std::string, Value, Hash, std::equal_to<>>;
  static constexpr std::size_t kShards = 251;

  Shard& own(std::string_view name) {
    std::shared_ptr<Shard>& shard = shards_[Hash()(name) % kShards];
    if (shard.use_count() != 1) shard = shard ? std::make_shared<Shard>(*shard) : std::make_shared<Shard>();
    return *shard;
  }

  std::array<std::shared_ptr<Shard>, kShards> shards_;
};

}  // namespace gaslab::impl
