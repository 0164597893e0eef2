// What a world tells its game. A string_view lasts as long as the project or any of its worlds.
#pragma once

#include <functional>
#include <optional>

#include "gaslab/event.h"
#include "gaslab/fields.h"
#include "gaslab/host/values.h"

namespace gaslab::host {

/// A line of the sandbox's log: about units, casts, cooldowns, grants, effects, damage, healing, projectiles, areas and
/// moves. `Signal` is an event that `SendEvent` sent.
struct Event {
  EventKind kind = EventKind::Spawn;
  Tick tick = 0;
  /// Who it happened to: the caster of a cast, the holder of an effect, the victim of damage.
  UnitId unit;
  /// The other party, if there is one: a cast's target, an effect's or damage's source.
  OrNothing<UnitId> other;
  /// The name of the ability, effect, damage type, projectile, area or signal.
  std::string_view subject;
  /// Of damage, healing or a signal; a cast's level; an effect's or cooldown's seconds; stacks or charges.
  Number amount;
  /// For `Damage`, `Heal` and `Death`: the ability behind it, even through an effect, and that effect. Either may be
  /// empty.
  std::string_view ability;
  std::string_view effect;
  bool critical = false;

  GASLAB_FIELDS(kind, tick, unit, other, subject, amount, ability, effect, critical)
};

enum class CuePhase : std::uint8_t { Instant, Start, End };
GASLAB_WORDS(CuePhase, "Instant", "Start", "End")

struct Cue {
  CuePhase phase = CuePhase::Instant;
  Tick tick = 0;
  std::string_view name;
  /// Whom it plays on.
  UnitId unit;
  UnitId source;
  /// Pairs an End with its Start. 0 for an Instant.
  std::uint64_t serial = 0;
  /// Those of the cue's definition, and over them those of the action.
  CueValues parameters;

  GASLAB_FIELDS(phase, tick, name, unit, source, serial, parameters)
};

/// One grant of a tag came or went.
struct TagChange {
  UnitId unit;
  TagId tag;
  std::string_view name;
  bool added = false;
  /// Grants of this very tag now: it is new at 1 if `added`, and gone at 0.
  int count = 0;

  GASLAB_FIELDS(unit, tag, name, added, count)
};

struct AttributeChange {
  UnitId unit;
  AttributeId attribute;
  std::string_view name;
  Number baseBefore;
  Number base;
  Number currentBefore;
  Number current;

  GASLAB_FIELDS(unit, attribute, name, baseBefore, base, currentBefore, current)
};

/// A base value that damage, healing, a cost, an instant modifier or `setBase` is about to change.
struct PendingChange {
  UnitId unit;
  AttributeId attribute;
  Number from;
  /// Before `Min` and `Max` apply.
  Number to;

  GASLAB_FIELDS(unit, attribute, from, to)
};

/// A `Dash` is a unit's own timed `Move`, and a `Push` another's. A `Teleport` is anyone's that takes no time.
enum class MoveKind : std::uint8_t { Walk, Dash, Push, Teleport };
GASLAB_WORDS(MoveKind, "Walk", "Dash", "Push", "Teleport")

/// The straight line that a unit is about to go along: one tick's worth, or all of a teleport.
struct PendingMove {
  UnitId unit;
  MoveKind kind = MoveKind::Walk;
  Point from;
  Point to;
  Number radius;
  /// Who moves it, and with which ability, if any.
  UnitId source;
  std::string_view ability;
  /// The project has it pass walls, as a leap, a blink or a phased unit does. It may still be kept from ending in one.
  bool throughWalls = false;

  GASLAB_FIELDS(unit, kind, from, to, radius, source, ability, throughWalls)
};

/// What a game's wall does to a move.
struct Obstacle {
  /// Where the unit's middle gets to.
  Point at;
  /// The move goes on from there, with the rest of its way shifted as much. Otherwise it ends, and its `OnWall` runs.
  bool slides = false;

  GASLAB_FIELDS(at, slides)
};

/// The straight line that a projectile is about to fly along in this tick.
struct PendingFlight {
  std::uint64_t serial = 0;
  std::string_view name;
  UnitId owner;
  Point from;
  Point to;
  Number radius;
  /// It is a `Tracking` one, which the engine's walls let pass unless they say otherwise.
  bool tracking = false;

  GASLAB_FIELDS(serial, name, owner, from, to, radius, tracking)
};

/// Any may be empty, and then costs nothing.
struct Listeners {
  // These four are called in the order that things happened, once the command or tick is over. They may ask anything
  // and give commands, whose news joins the end of the queue. An exception passes out of the call that was delivering,
  // whose work stands; the rest of the queue is delivered after the next command or tick.
  std::function<void(const Event&)> onEvent;
  std::function<void(const Cue&)> onCue;
  std::function<void(const TagChange&)> onTag;
  std::function<void(const AttributeChange&)> onAttribute;

  // The rest are called on the spot, and may ask, but not command. They are among the rules, so every peer and every
  // replay needs the same. An exception is a run error, and leaves the change as it is.
  /// Returns the base to use in place of `to`.
  std::function<Number(const PendingChange&)> adjustBase;
  /// Returns nothing if the way is clear. The engine's walls then have their say. `setPosition` does not call it.
  std::function<std::optional<Obstacle>(const PendingMove&)> adjustMove;
  /// Returns where it meets a wall, if it does. It hits whoever is before that point, and then is `Blocked` and ends.
  std::function<std::optional<Point>(const PendingFlight&)> blockFlight;
};

}  // namespace gaslab::host
