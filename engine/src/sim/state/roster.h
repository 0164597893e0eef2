#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "core/state_fields.h"
#include "model/ids.h"

namespace gaslab::impl {

/// The numbers below `count`, in an order that the seed draws. Seed 1 leaves them as they are.
std::vector<std::uint32_t> drawOrder(std::uint64_t seed, std::uint32_t count);

/// Which units there are, and their **initiative**: the order in which they act, hear and are found, wherever nothing
/// else decides. A scenario's own are shuffled by the seed, so that no team gains from being written first. Any other
/// unit comes after those that were there before it.
struct Roster {
  /// Those that are present, and those that have gone but are not yet forgotten.
  std::vector<UnitId> oldestFirst;
  /// The same units.
  std::vector<UnitId> byInitiative;
  /// By slot. The lower goes first.
  std::vector<std::uint32_t> turns;
  std::vector<UnitId> freeSlots;
  /// Those that have gone, in that order.
  std::vector<UnitId> departed;
  /// How many of those could not be forgotten at the last try, though their time was up.
  std::uint32_t stillNeeded = 0;
  /// How many units have ever appeared.
  std::uint32_t appeared = 0;

  /// Returns the slot of a new unit, whose serial is what `appeared` was.
  UnitId add();
  /// Shuffles all that there are, none of whom has gone.
  void shuffle(std::uint64_t seed);
  /// Frees the slots of those that pass a test.
  template <class Test>
  void forget(Test test) {
    std::ranges::copy_if(departed, std::back_inserter(freeSlots), test);
    for (std::vector<UnitId>* list : {&oldestFirst, &byInitiative, &departed}) std::erase_if(*list, test);
  }

  std::uint32_t turnOf(UnitId unit) const { return turns[unit.index]; }
  auto before() const {
    return [this](UnitId a, UnitId b) { return turnOf(a) < turnOf(b); };
  }

  GASLAB_STATE((oldestFirst, byInitiative, turns, freeSlots, departed, stillNeeded, appeared), ())
};

}  // namespace gaslab::impl
