#include "sim/state/hash.h"

namespace gaslab::impl {

StateHasher::StateHasher(const Model& project, const WorldState& state, int format)
    : StateVisitor(project, const_cast<WorldState&>(state), {.values = true, .unhashed = false, .format = format}) {
  reached_.reset(world);
}

std::uint64_t StateHasher::finish() {
  walkWorld();
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is worked through.
  for (std::size_t i = 0; i < reached_.waiting.size(); ++i) walkItem(reached_.waiting[i]);
  return hash_.value();
}

void StateHasher::onItem(PoolItem& item) {
  if (item.pool >= kSharedPools) return hash_.add(item.index, item.generation);
  hash_.add(item.index == kNoIndex ? 0 : reached_.meet(item));
}

}  // namespace gaslab::impl
