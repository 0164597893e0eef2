// Running actions, and their variables.
#pragma once

#include <vector>

#include "core/ticks.h"
#include "sim/state/attribute.h"

namespace gaslab::impl {

/// Something that goes when a cast or an effect does: stacks of an effect, or a durational cue.
struct Attachment {
  InstanceId instance;
  EventRef cue;
  /// A `CueDurational`, which stops when its effect goes inactive.
  bool whileActive = false;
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
};

struct Loop {
  int count = 0;
  Cell group;
  UnitId outerIt;
  int outerIndex = 0;
};

struct SequenceFields {
  Cursor cursor;
  /// The frame whose end stops it, if any does.
  FrameId owner;
  /// A sequence that is waiting for it.
  SequenceId parent;
  Age age = 0;
  Tick wakeAt = kNever;
  /// When a `Timeout` is up.
  Tick deadline = kNever;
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
};

/// Running actions: a program counter and what it can see.
struct Sequence : SequenceFields {
  Context context;
  std::vector<Loop> loops;
};

}  // namespace gaslab::impl
