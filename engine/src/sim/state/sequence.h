// Running actions, and their variables.
#pragma once

#include <vector>

#include "core/ticks.h"
#include "sim/state/attribute.h"
#include "sim/state/clock.h"

namespace gaslab::impl {

/// Something that goes when a cast or an effect does: stacks of an effect, a durational cue, or a thing.
struct Attachment {
  InstanceId instance;
  EventRef cue;
  /// A `CueDurational`, which stops when its effect goes inactive.
  bool whileActive = false;
  ThingId thing;

  bool isEmpty() const { return !instance && !cue && !thing; }
  GASLAB_STATE((instance, whileActive, thing), (cue))
};

/// The variables of one run of a scope, and what that run has started.
struct Frame {
  ScopeId scope;
  FrameId parent;
  bool open = true;
  std::vector<Cell> values;
  std::vector<Watch> watchers;
  std::vector<SequenceId> sequences;
  std::vector<Attachment> attachments;

  GASLAB_STATE((scope, parent, open, Cells<ScopeId>{values, scope}, sequences, attachments), (weak(watchers)))
};

struct Loop {
  int count = 0;
  Cell group;
  UnitId outerIt;
  int outerIndex = 0;
  ValuesId outerList;
  int outerPlace = 0;

  GASLAB_STATE((count, group, outerIt, outerIndex, outerList, outerPlace), ())
};

struct SequenceFields {
  Cursor cursor;
  /// The frame whose end stops it, if any does.
  FrameId owner;
  /// A sequence that is waiting for it.
  SequenceId parent;
  Age age = 0;
  ClockRef clock;
  Deadline wakeAt;
  /// When a `Timeout` is up.
  Deadline deadline;
  /// Sequences and moves that it is waiting for.
  int blockers = 0;
  /// The triggers that led to it, which matter only within `chainTick`.
  std::uint32_t chain = kNoIndex;
  Tick chainTick = 0;
  bool running = false;
  bool waiting = false;
  bool listening = false;
  bool stopped = false;
  /// Its effect is gone, so it stops at its next wait.
  bool endsAtWait = false;
  EventRef cause;
  /// The record of its latest action, and whether that has yet to be closed.
  EventRef action;
  InstructionId actionAt;
  bool actionWaits = false;

  GASLAB_STATE((cursor, owner, parent, age, clock, wakeAt, deadline, blockers, chain, chainTick, running, waiting,
                listening, stopped, endsAtWait),
               (cause, action, actionAt, actionWaits))
};

/// Running actions: a program counter and what it can see.
struct Sequence : SequenceFields {
  Context context;
  std::vector<Loop> loops;

  GASLAB_STATE((baseOf<SequenceFields>(*this), context, loops), ())
};

/// A trigger that fired this tick, and the one that led to it.
struct ChainLink {
  Age owner = 0;
  std::uint32_t trigger = 0;
  std::uint32_t parent = kNoIndex;
  int depth = 1;

  GASLAB_STATE((owner, trigger, parent, depth), ())
};

}  // namespace gaslab::impl
