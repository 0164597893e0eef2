#pragma once

#include "core/hash.h"
#include "sim/state/visitor.h"

namespace gaslab::impl {

/// Hashes what decides the future. Definitions count by their keys, and shared items by the order in which they are
/// met, so neither the order in which a project was loaded nor when garbage was collected can matter.
class StateHasher final : public StateVisitor {
 public:
  /// It changes nothing, though a visitor may. With a format, it hashes what saves of that format had.
  StateHasher(const Model& project, const WorldState& state, int format = std::numeric_limits<int>::max());

  /// Of the world, after whatever else it has been shown.
  std::uint64_t finish();

 private:
  void onNumber(std::uint64_t& number) override { hash_.add(number); }
  void onDefinition(IdSpace space, std::uint32_t& index) override { hash_.add(keyIn(model, space, index)); }
  void onItem(PoolItem& item) override;

  Hasher hash_;
  Reached reached_;
};

inline std::uint64_t hashOf(const Model& model, const WorldState& world) { return StateHasher(model, world).finish(); }

}  // namespace gaslab::impl
