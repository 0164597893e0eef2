#pragma once

#include <algorithm>
#include <vector>

#include "model/ids.h"

namespace gaslab::impl {

/// The order in which units act, hear and are found, wherever nothing else decides. A scenario's own are shuffled by
/// the seed, so that no team gains from being written first. Any other unit comes after those that were there before
/// it.
class Initiative {
 public:
  /// For the first `count` units. Seed 1 keeps them as they are written.
  void draw(std::uint64_t seed, std::uint32_t count);

  std::uint32_t turnOf(UnitId unit) const { return unit.index < turns_.size() ? turns_[unit.index] : unit.index; }
  UnitId unitAt(std::uint32_t turn) const { return turn < order_.size() ? order_[turn] : UnitId{turn}; }
  auto before() const {
    return [this](UnitId a, UnitId b) { return turnOf(a) < turnOf(b); };
  }
  /// For units that are in order of age.
  void arrange(std::vector<UnitId>& units) const {
    if (!order_.empty()) std::ranges::sort(units, before());
  }

 private:
  /// Both are empty while it is the order of age.
  std::vector<UnitId> order_;
  std::vector<std::uint32_t> turns_;
};

}  // namespace gaslab::impl
