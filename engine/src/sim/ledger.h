#pragma once

#include "model/ability_def.h"
#include "sim/context.h"

namespace gaslab::impl {

/// Hears the few things that a batch counts, at a fraction of a trace's cost. It must leave the world alone.
class Ledger {
 public:
  Ledger() = default;
  Ledger(const Ledger&) = delete;
  Ledger& operator=(const Ledger&) = delete;
  virtual ~Ledger() = default;

  /// Damage or healing, without its excess.
  virtual void struck(UnitId source, const EventInfo& info, Number amount) = 0;
  virtual void tried(UnitId caster, AbilityId ability, Result result) = 0;
  virtual void cancelled(UnitId caster, AbilityId ability) = 0;
  virtual void switched(UnitId holder, EffectId effect, bool active) = 0;
  virtual void diedOrRevived() = 0;
};

}  // namespace gaslab::impl
