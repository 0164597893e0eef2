#pragma once

#include "core/source.h"
#include "gaslab/event.h"
#include "model/ids.h"

namespace gaslab::impl {

using EventRef = Id<struct EventSubject>;
/// A unit of a recording, which outlasts its slot in the world.
using ListedId = Id<struct UnitStart>;

/// One thing that happened. What `subject`, `a` and `b` hold depends on its kind:
///
/// | Kind                        | subject     | a                       | b            | variant              |
/// |-----------------------------|-------------|-------------------------|--------------|----------------------|
/// | Command                     | see below   |                         | 1 if a game's| its Verb             |
/// | Rotation                    | ability     | the entry's number      |              |                      |
/// | Action, ActionEnd           | instruction |                         |              | 1 if it waits        |
/// | Trigger, Signal             | tag         | the amount              |              |                      |
/// | Cast and its like           | ability     | the level               |              | CastFailed: Result   |
/// | Cooldown                    | ability     | seconds left            |              |                      |
/// | Charges                     | ability     | how many are ready      |              |                      |
/// | ClipStart, ClipEnd          | ability     | the clip's index        |              |                      |
/// | EffectAdded, EffectRefreshed| effect      | seconds left            |              |                      |
/// | EffectStacks, EffectBeat    | effect      | stacks                  |              |                      |
/// | Attribute                   | attribute   | base                    | current      |                      |
/// | Tag                         | tag         | its count               |              | 1 if gained          |
/// | Damage                      | damage type | the amount              | the raw one  | see below            |
/// | Absorb                      | effect      | the amount              | what is left |                      |
/// | Shield                      | effect      | the change              | what is left |                      |
/// | Search                      |             | how many it found       |              | 1 with a MaxCount    |
/// | Move                        |             | x                       | y            |                      |
/// | Buffered                    | ability     | the longest wait        |              |                      |
/// | Missed, Redirect, Blocked   | projectile  |                         |              | Missed: 1 if a push  |
/// | Wall, WallEnd               | ability     |                         |              |                      |
/// | Clock                       |             | the unit's rate         | of cooldowns |                      |
/// | Cue, CueStart, CueEnd       | text        |                         | its Size     |                      |
///
/// The subject of a script's command is its place in the script, and that of a game's is what it names.
/// The variant of damage has the bits `kCriticalBlow` and `kCloseBlow`.
template <class Who>
struct Happening {
  EventKind kind = EventKind::Spawn;
  std::uint8_t variant = 0;
  Who unit;
  Who other;
  std::uint32_t subject = kNoIndex;
  /// What it belongs to: the record that opened its cast, instance, clip or wait, or its attribute's last change.
  EventRef of;
  Tick tick = 0;
  Source source;
  Number a;
  Number b;
  EventRef cause;

  template <class Subject>
  Id<Subject> about() const {
    return {subject};
  }
  Happening<ListedId> naming(ListedId first, ListedId second) const {
    return {kind, variant, first, second, subject, of, tick, source, a, b, cause};
  }
};

inline constexpr std::uint8_t kCriticalBlow = 1, kCloseBlow = 2;

/// As the rules tell of it.
using Note = Happening<UnitId>;
/// As a trace keeps it.
using TraceRecord = Happening<ListedId>;

}  // namespace gaslab::impl
