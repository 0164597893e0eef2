// An ability on a unit, and its casts.
#pragma once

#include <vector>

#include "core/ticks.h"
#include "model/defs/effect.h"
#include "sim/state/context.h"
#include "trace/trace.h"

namespace gaslab::impl {

struct Grant {
  /// Absent: the unit's level.
  std::optional<Number> level;
  /// Nothing for the unit's own.
  EffectId effect;
  InstanceId instance;
  GrantRemoval removal = GrantRemoval::None;

  GASLAB_STATE((level, effect, instance, removal), ())
};

/// What a unit remembers of an ability. It stays when the last grant goes, so that regranting skips no cooldown.
struct AbilitySlot {
  AbilityId ability;
  UnitId unit;
  std::vector<Grant> grants;
  /// The newest, if its casts overlap.
  CastId active;
  FrameId kept;
  /// With charges, when the next comes back.
  Deadline readyAt{0};
  /// What rounding took from that.
  std::int32_t readyRest = 0;
  int spentCharges = 0;
  /// The cast that last spent a charge.
  EventRef spentBy;
  Age age = 0;
  /// That of its unit's own latest cast of it, or 0.
  Age lastCast = 0;
  /// Its `WhileOwned`.
  InstanceId held;

  GASLAB_STATE((ability, unit, grants, active, kept, readyAt, readyRest, spentCharges, age, lastCast, held), (spentBy))
};

struct Clip {
  Deadline from{0};
  Deadline to{0};
  bool open = false;
  InstanceId held;
  EventRef event;
  std::vector<EventRef> cues;

  GASLAB_STATE((from, to, open, held), (event, cues))
};

/// One activation of an ability. It is kept for as long as anything that it made refers to it.
struct Cast {
  AbilityId ability;
  SlotId slot;
  UnitId unit;
  UnitId target;
  Point point;
  Number level;
  Tick start = 0;
  Age age = 0;
  bool aimedAtPoint = false;
  bool active = false;
  /// It has no cost or cooldown.
  bool free = false;
  /// It runs beside its slot's own cast, and raises no events of abilities.
  bool isCopy = false;
  bool isTriggered = false;
  /// Whether its main actions and timeline keep a rotation waiting.
  bool occupies = false;
  /// It cannot end yet merely because nothing of it is running.
  bool starting = false;
  bool inTimeline = false;
  /// It was released before anything of it waited for that.
  bool isLetGo = false;
  SequenceId main;
  FrameId frame;
  GroupId hit;
  Deadline timelineEnd{0};
  Deadline timelineNext;
  Age timelineAge = 0;
  std::vector<Clip> clips;
  /// For a passive: the effects that it has applied with no end, some of which may have gone.
  std::vector<InstanceId> holdings;
  /// The event that started it, as its `ActivatedBy` says.
  Handle<EventInfo> startedBy;
  EventRef event;

  GASLAB_STATE((ability, slot, unit, target, point, level, start, age, aimedAtPoint, active, free, isCopy, isTriggered,
                occupies, starting, inTimeline, isLetGo, main, frame, hit, timelineEnd, timelineNext, timelineAge,
                clips, startedBy),
               (holdings, event))
};

/// A command that waits, as its ability's `Buffer` lets it.
struct BufferedCast {
  UnitId unit;
  AbilityId ability;
  UnitId target;
  std::optional<Point> point;
  /// The variables that it passes, and a frame with their values.
  std::vector<Variable> passed;
  FrameId frame;
  Deadline until;
  EventRef event;

  GASLAB_STATE((unit, ability, target, point, passed, frame, until), (event))
};

}  // namespace gaslab::impl
