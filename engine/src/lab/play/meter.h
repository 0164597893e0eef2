#pragma once

#include "gaslab/play.h"
#include "lab/fight/witness.h"

namespace gaslab::impl::play {

class Meter final : public Witness {
 public:
  /// Whose damage it counts, with that of its summons.
  UnitId player;

  DamageMeter read() const;
  void afterTick() override {}

 private:
  void landed(UnitId source, UnitId target, const EventInfo& info, Number amount) override;
  void missed(UnitId /*unit*/, TextId /*subject*/, EventRef /*event*/, int /*change*/) override {}

  std::vector<MeterLine> lines_;
  Tick first_ = 0;
  Tick last_ = 0;
};

}  // namespace gaslab::impl::play
