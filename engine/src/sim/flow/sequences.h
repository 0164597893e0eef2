// Runs lists of actions.
#pragma once

#include "sim/flow/act.h"

namespace gaslab::impl {

struct SequenceOptions {
  /// The frame whose end stops it. Without one it runs to its own end.
  FrameId owner;
  /// A sequence that waits for it.
  SequenceId parent;
  /// Receives its id before it runs.
  SequenceId* id = nullptr;
  bool endsAtWait = false;
};

void runRoutine(Sim& sim, Routine routine, const Context& context, const SequenceOptions& options);

/// Runs it at once, until it first waits.
GASLAB_INLINE void startSequence(Sim& sim, Routine routine, const Context& context,
                                 const SequenceOptions& options = {}) {
  if (routine.given()) runRoutine(sim, routine, context, options);
}

/// Starts a sequence that ends with the acting one's cast or effect.
void startBranch(Act& act, Routine routine, const Context& context, bool waitForIt);

/// Runs an instruction that a script made up for each of its units, and delivers what that raised.
void performAction(Sim& sim, SequenceId id, const Instruction& instruction);

void wakeSequence(Sim& sim, SequenceId id);
/// Says that a move which the sequence was waiting for is over.
void unblockSequence(Sim& sim, SequenceId id);
void offerEvent(Sim& sim, const Listener& listener, const EventInfo& info);
void startListening(Sim& sim, SequenceId id, const TagList& events);
void stopListening(Sim& sim, SequenceId id);

/// Stops the sequences that a frame owns. One that is running stops at once, or if `lettingRun`, at its next wait.
void stopSequences(Sim& sim, FrameId owner, bool lettingRun);

}  // namespace gaslab::impl
