#pragma once

#include <limits>

#include "core/scoped.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// While one lasts, evaluating leaves the world's future alone: it rolls from a copy of the stream, and takes no steps.
class Inspection {
 public:
  enum class Errors : std::uint8_t { Reported, Muted };

  Inspection(Sim& sim, Errors errors) : Inspection(sim, errors, *sim.dice) {}
  Inspection(Sim& sim, Errors errors, Random from)
      : copy_(from),
        dice_(sim.dice, &copy_),
        muted_(sim.muted, errors == Errors::Muted),
        steps_(sim.world.steps, sim.world.steps),
        nextAudit_(sim.world.nextAudit, std::numeric_limits<std::int64_t>::max()) {}

 private:
  Random copy_;
  Scoped<Random*> dice_;
  Scoped<bool> muted_;
  Scoped<std::int64_t> steps_;
  Scoped<std::int64_t> nextAudit_;
};

}  // namespace gaslab::impl
