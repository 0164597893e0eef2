#include "sim/abilities/progress.h"

#include "sim/abilities/release.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {
namespace {

/// Null for an action that has none.
const Expr* timeoutOf(const Instruction& instruction) {
  const Field* field = instruction.spec->fields.find("Timeout");
  if (!field || instruction.spec->extension) return nullptr;
  return reinterpret_cast<const SpanExpr*>(static_cast<const char*>(instruction.arguments.get()) + field->offset);
}

/// Nothing unless it is waiting for time to pass, or for an event.
InstructionId waitingAt(const Sequence& sequence) {
  if (!sequence.waiting) return {};
  return sequence.cursor.stage == Stage::Again ? sequence.cursor.at : sequence.actionAt;
}

/// A last wait, unless that is all that the ability does.
bool isRecovering(const AbilityDef& ability, const Sequence& sequence) {
  return sequence.waiting && !sequence.cursor.at && !sequence.parent && sequence.actionAt != ability.mainActions.start;
}

}  // namespace

const Sequence* leadingSequence(WorldState& world, const Cast& cast) {
  SequenceId id = cast.main;
  if (!world.sequences.has(id)) return nullptr;
  // A sequence is younger than its parent, and so stands after it.
  for (const SequenceId other : world[cast.frame].sequences) {
    if (world[other].parent == id) id = other;
  }
  return &world[id];
}

std::optional<ArenaTimer> timerOfWait(Sim& sim, const Sequence& sequence) {
  const InstructionId at = waitingAt(sequence);
  if (!at) return std::nullopt;
  const Instruction& instruction = sim.model[at];
  const bool comesBack = sequence.cursor.stage == Stage::Again;
  const Expr* length = comesBack ? timeoutOf(instruction) : &instruction.duration;
  const Deadline end = comesBack ? sequence.deadline : sequence.wakeAt;
  if (!length || !length->given() || end.isNever()) return std::nullopt;
  return timerOf(sim.secondsUntil(end, sequence.clock), numberOf(sim, sequence.context, *length));
}

ArenaTimer timerOfTimeline(const Sim& sim, const Cast& cast, Deadline end) {
  const Number elapsed = sim.settings.rate.seconds(sim.now() - cast.start);
  return {elapsed, elapsed + sim.secondsUntil(end, sim.clockOf(cast.unit))};
}

CastProgress progressOf(Sim& sim, CastId id) {
  const Cast& cast = sim.world[id];
  CastProgress progress;
  if (const Sequence* sequence = leadingSequence(sim.world, cast)) {
    if (isRecovering(sim.model[cast.ability], *sequence)) progress.phase = CastPhase::Recovery;
    progress.timer = timerOfWait(sim, *sequence);
  } else if (cast.inTimeline) {
    progress.timer = timerOfTimeline(sim, cast, cast.timelineEnd);
  }
  if (awaitsInput(sim, id)) progress.phase = CastPhase::Charge;
  return progress;
}

}  // namespace gaslab::impl
