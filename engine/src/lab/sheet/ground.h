// A caster and a dummy, alone in a world.
#pragma once

#include "host/session.h"
#include "sim/units.h"

namespace gaslab::impl::sheet {

struct Staging {
  const Model* model = nullptr;
  /// Nothing for a plain unit.
  PresetId preset;
  /// The caster is given the first, and does without the second.
  AbilityId with;
  AbilityId without;
  Number level = kOne;
  /// From edge to edge. By default, too far for either to matter to the other.
  Number distance = Number::whole(10'000);
  std::uint64_t seed = 1;
  /// What the dummy starts with.
  std::vector<StartingValue> bareness;
};

/// It gives up on a figure, and says why.
struct Unmeasured : std::exception {
  explicit Unmeasured(Message why) : reason(std::move(why)) {}
  Message reason;
};

/// Whatever plays it throws Unmeasured or Halt if that goes wrong.
class Ground {
 public:
  explicit Ground(const Staging& staging);

  Sim sim;
  UnitId caster;
  UnitId dummy;

  /// From now on the dummy loses no health, and the caster none of that or of what the ability costs.
  void shelter(AbilityId ability);
  void openTick() { session_.openTick(); }
  void closeTick();
  /// Puts both back where they began.
  void regroup();

  /// What the dummy would have lost, and the caster gained.
  Number damage() const;
  Number healing() const { return healing_; }

 private:
  Number adjustBase(AttributeRef ref, Number from, Number to);

  host::Session session_{sim};
  Point post_;
  std::vector<AttributeId> spared_;
  Number damage_;
  Number healing_;
};

/// Zeros for those attributes of a plain unit that lessen the damage that it takes.
std::vector<StartingValue> barenessOf(const Staging& staging);

}  // namespace gaslab::impl::sheet
