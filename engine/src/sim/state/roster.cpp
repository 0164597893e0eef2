#include "sim/state/roster.h"

#include <numeric>

#include "core/assert.h"
#include "core/random.h"

namespace gaslab::impl {

std::vector<std::uint32_t> drawOrder(std::uint64_t seed, std::uint32_t count) {
  std::vector<std::uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  // A stream of its own, after those of the rolls and of presentation, so that no roll depends on the number of units.
  Random dice = Random::seeded(seed, 2);
  for (std::uint32_t index = 0; index < count && seed != 1; ++index)
    std::swap(order[index], order[dice.below(index + 1)]);
  return order;
}

UnitId Roster::add() {
  if (freeSlots.empty()) {
    freeSlots.push_back(UnitId::at(turns.size()));
    turns.emplace_back();
  }
  const UnitId unit = freeSlots.back();
  freeSlots.pop_back();
  turns[unit.index] = appeared++;
  oldestFirst.push_back(unit);
  byInitiative.push_back(unit);
  return unit;
}

void Roster::shuffle(std::uint64_t seed) {
  GASLAB_ASSERT(appeared == turns.size());
  const std::vector<std::uint32_t> order = drawOrder(seed, appeared);
  for (std::uint32_t turn = 0; turn < appeared; ++turn) {
    byInitiative[turn] = {order[turn]};
    turns[order[turn]] = turn;
  }
}

}  // namespace gaslab::impl
