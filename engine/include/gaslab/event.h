#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/diagnostic.h"
#include "gaslab/fields.h"

namespace gaslab {

/// A unit's index in `RunSummary::units`.
using UnitIndex = std::int32_t;
/// Events count up from 0, in the order that they happened.
using EventId = std::int32_t;

/// Later releases may add kinds, at the end.
enum class EventKind : std::uint8_t {
  Spawn,
  Despawn,
  Command,
  Rotation,
  Action,
  ActionEnd,
  Trigger,
  Signal,
  Cast,
  CastFailed,
  Recast,
  CastEnded,
  CastCancelled,
  Cooldown,
  Charges,
  AbilityGranted,
  AbilityRemoved,
  ClipStart,
  ClipEnd,
  EffectExecuted,
  EffectAdded,
  EffectRefused,
  EffectStacks,
  EffectRefreshed,
  EffectOverflow,
  EffectActivated,
  EffectDeactivated,
  EffectBeat,
  EffectExpired,
  EffectRemoved,
  ModifierSkipped,
  Attribute,
  Tag,
  Damage,
  Absorb,
  Heal,
  Death,
  Revive,
  Search,
  Projectile,
  ProjectileHit,
  ProjectileEnd,
  Area,
  AreaEnter,
  AreaExit,
  AreaBeat,
  AreaEnd,
  Move,
  Cue,
  CueStart,
  CueEnd,
  Error,
  Buffered,
  Missed,
  Redirect,
  Blocked,
  Wall,
  WallEnd,
  Clock,
  Shield,
};
GASLAB_WORDS(EventKind, "Spawn", "Despawn", "Command", "Rotation", "Action", "ActionEnd", "Trigger", "Signal", "Cast",
             "CastFailed", "Recast", "CastEnded", "CastCancelled", "Cooldown", "Charges", "AbilityGranted",
             "AbilityRemoved", "ClipStart", "ClipEnd", "EffectExecuted", "EffectAdded", "EffectRefused", "EffectStacks",
             "EffectRefreshed", "EffectOverflow", "EffectActivated", "EffectDeactivated", "EffectBeat", "EffectExpired",
             "EffectRemoved", "ModifierSkipped", "Attribute", "Tag", "Damage", "Absorb", "Heal", "Death", "Revive",
             "Search", "Projectile", "ProjectileHit", "ProjectileEnd", "Area", "AreaEnter", "AreaExit", "AreaBeat",
             "AreaEnd", "Move", "Cue", "CueStart", "CueEnd", "Error", "Buffered", "Missed", "Redirect", "Blocked",
             "Wall", "WallEnd", "Clock", "Shield")

std::string_view nameOf(EventKind kind);
std::optional<EventKind> eventKindNamed(std::string_view name);

struct TraceEvent {
  EventId id = 0;
  Tick tick = 0;
  EventKind kind = EventKind::Spawn;
  std::optional<EventId> cause;
  /// Who it happened to: the caster of a cast, the holder of an effect, the victim of damage.
  std::optional<UnitIndex> unit;
  /// The other party: a cast's target, an effect's or damage's source.
  std::optional<UnitIndex> other;
  /// The ability, effect, tag, attribute, cue, action or damage type concerned.
  std::string subject;
  Number amount;
  /// It tells of an effect or a cooldown that has no end, whose `amount` is then 0.
  bool isEndless = false;
  Message message;
  std::optional<Place> place;

  GASLAB_FIELDS(id, tick, kind, cause, unit, other, subject, amount, isEndless, message, place)
};

struct EventFilter {
  /// Events that have this unit as either party.
  std::optional<UnitIndex> unit;
  /// Absent: every kind.
  std::optional<std::vector<EventKind>> kinds;
  /// Part of the message, in any letter case.
  std::string text;
};

/// Matching events in order, as two columns.
struct EventIndex {
  std::vector<EventId> ids;
  std::vector<Tick> ticks;
};

}  // namespace gaslab
