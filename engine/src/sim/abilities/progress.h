// How far a cast has got, for whatever shows that. Nothing here changes a world that is being inspected.
#pragma once

#include "gaslab/arena.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// A total that is worked out afresh may have shrunk since the wait began.
inline ArenaTimer timerOf(Number left, Number total) { return {std::max(total - left, kZero), std::max(total, left)}; }

/// Its main sequence, or the one that this is waiting for.
const Sequence* leadingSequence(WorldState& world, const Cast& cast);
/// That of the wait that it is in, if that has an end.
std::optional<ArenaTimer> timerOfWait(Sim& sim, const Sequence& sequence);
ArenaTimer timerOfTimeline(const Sim& sim, const Cast& cast, Deadline end);

struct CastProgress {
  CastPhase phase = CastPhase::Working;
  std::optional<ArenaTimer> timer;
};

CastProgress progressOf(Sim& sim, CastId id);

}  // namespace gaslab::impl
