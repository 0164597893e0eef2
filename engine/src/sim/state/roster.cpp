#include "sim/state/roster.h"

#include "core/random.h"

namespace gaslab::impl {

void Initiative::draw(std::uint64_t seed, std::uint32_t count) {
  if (seed == 1) return;
  // A stream of its own, after those of the rolls and of presentation, so that no roll depends on the number of units.
  Random dice = Random::seeded(seed, 2);
  order_.resize(count);
  turns_.resize(count);
  for (std::uint32_t index = 0; index < count; ++index) {
    order_[index] = {index};
    std::swap(order_[index], order_[dice.below(index + 1)]);
  }
  for (std::uint32_t turn = 0; turn < count; ++turn) turns_[order_[turn].index] = turn;
}

}  // namespace gaslab::impl
