// What to draw from above when a tick is over. Angles are degrees anticlockwise from +x.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/state.h"

namespace gaslab {

enum class ShapeKind { Circle, Box, Cone };
GASLAB_WORDS(ShapeKind, "circle", "box", "cone")

struct Shape {
  ShapeKind kind = ShapeKind::Circle;
  /// A circle's or box's middle, or a cone's tip.
  Number x;
  Number y;
  Number facing;
  Number radius;
  /// A box's size along and across its facing.
  Number length;
  Number width;
  /// A cone's whole opening.
  Number angle;

  GASLAB_FIELDS(kind, x, y, facing, radius, length, width, angle)
};

struct ArenaEffect {
  std::string name;
  Look look;
  int stacks = 1;
  bool active = true;

  GASLAB_FIELDS(name, look, stacks, active)
};

enum class Motion { Still, Walk, Dash, Pushed };
GASLAB_WORDS(Motion, "still", "walk", "dash", "pushed")

/// How far something that takes time has got, in seconds of its own clock.
struct ArenaTimer {
  Number elapsed;
  Number total;

  GASLAB_FIELDS(elapsed, total)
};

/// `Charge` waits for a release or a second press, and `Recovery` is a last wait, after the work is done.
enum class CastPhase { Working, Charge, Recovery };
GASLAB_WORDS(CastPhase, "working", "charge", "recovery")

struct ArenaCast {
  std::string name;
  Look look;
  CastPhase phase = CastPhase::Working;
  /// That of its present wait or its timeline, if that has an end.
  std::optional<ArenaTimer> timer;
  /// It has the asset tag `Attack`.
  bool isAttack = false;

  GASLAB_FIELDS(name, look, phase, timer, isAttack)
};

/// The states that the genre has a look for. `Hurting` and `Mending` are damage and healing over time.
enum class ConditionKind {
  Stunned,
  Asleep,
  Airborne,
  Frozen,
  Rooted,
  Silenced,
  Disarmed,
  Slowed,
  Hasted,
  Feared,
  Charmed,
  Taunted,
  Invulnerable,
  Unstoppable,
  Hurting,
  Mending,
};
GASLAB_WORDS(ConditionKind, "stunned", "asleep", "airborne", "frozen", "rooted", "silenced", "disarmed", "slowed",
             "hasted", "feared", "charmed", "taunted", "invulnerable", "unstoppable", "hurting", "mending")

struct ArenaCondition {
  ConditionKind kind = ConditionKind::Stunned;
  /// For `Hurting` and `Mending`, those of the effect.
  std::string name;
  Look look;

  GASLAB_FIELDS(kind, name, look)
};

struct ArenaUnit {
  UnitIndex unit = 0;
  Number x;
  Number y;
  Number facing;
  bool alive = true;
  /// Health, if the unit has any, and then each other attribute that has a `Max`.
  std::vector<AttributeState> bars;
  Number shield;
  /// Its active abilities, passives aside.
  std::vector<std::string> casting;
  std::vector<ArenaEffect> effects;
  Motion motion = Motion::Still;
  /// Where that motion leads.
  Number toX;
  Number toY;
  Number radius;
  /// The rate of its clock.
  Number timeScale;
  /// Enemies cannot aim at it.
  bool isHidden = false;
  /// Its tags that are declared with an icon, unless one of its effects shows that already.
  std::vector<ArenaEffect> statuses;
  /// More about each of `casting`.
  std::vector<ArenaCast> casts;
  std::vector<ArenaCondition> conditions;
  /// How high to draw it, in a knock-up or a leap. The rules know no height.
  Number height;

  GASLAB_FIELDS(unit, x, y, facing, alive, bars, shield, casting, effects, motion, toX, toY, radius, timeScale,
                isHidden, statuses, casts, conditions, height)
};

struct ArenaProjectile {
  std::string name;
  Look look;
  UnitIndex owner = 0;
  Number x;
  Number y;
  Number heading;
  /// 0 for a tracking one.
  Number radius;
  std::optional<EventId> event;
  Number speed;
  /// Since it was launched.
  Number seconds;

  GASLAB_FIELDS(name, look, owner, x, y, heading, radius, event, speed, seconds)
};

enum class ZoneKind { Area, Aura };
GASLAB_WORDS(ZoneKind, "area", "aura")

struct ArenaZone {
  ZoneKind kind = ZoneKind::Area;
  std::string name;
  Look look;
  UnitIndex owner = 0;
  Shape shape;
  std::optional<EventId> event;
  /// For an area with an end.
  std::optional<ArenaTimer> timer;
  /// It does nothing until its time is up, so it is a warning of that.
  bool isTelegraph = false;

  GASLAB_FIELDS(kind, name, look, owner, shape, event, timer, isTelegraph)
};

/// What joins two units for a while: a channel's effect, a pull or a leash.
struct ArenaTether {
  std::string name;
  Look look;
  UnitIndex from = 0;
  UnitIndex to = 0;
  /// It moves `to`.
  bool pulls = false;

  GASLAB_FIELDS(name, look, from, to, pulls)
};

struct ArenaWall {
  Number x;
  Number y;
  Number toX;
  Number toY;
  /// That of the ability that raised it.
  Look look;
  /// Absent for a scenario's.
  std::optional<UnitIndex> owner;
  /// If not, it stops only shots or sight.
  bool stopsUnits = true;
  std::optional<EventId> event;

  GASLAB_FIELDS(x, y, toX, toY, look, owner, stopsUnits, event)
};

enum class FlashKind {
  Damage,
  Heal,
  Absorb,
  Cue,
  LastingCue,
  Search,
  Failed,
  Death,
  Missed,
  Cast,
  /// An effect was put on the unit.
  Applied,
  /// A modifier changed its health, by a signed amount.
  Health,
  /// A dash, a push or a teleport began. Its amount is the seconds that it should take.
  Move,
  /// It was summoned or revived.
  Arrival,
  /// An area ended, or a projectile that had hit nobody.
  Gone,
};
GASLAB_WORDS(FlashKind, "damage", "heal", "absorb", "cue", "lastingCue", "search", "failed", "death", "missed", "cast",
             "applied", "health", "move", "arrival", "gone")

/// How something reached a unit: from nearby, from afar, or by a jump from the unit that a search was made around.
enum class LinkKind { Slash, Beam, Chain };
GASLAB_WORDS(LinkKind, "slash", "beam", "chain")

struct ArenaLink {
  LinkKind kind = LinkKind::Beam;
  UnitIndex from = 0;

  GASLAB_FIELDS(kind, from)
};

struct ArenaPath {
  Number x;
  Number y;
  Number toX;
  Number toY;

  GASLAB_FIELDS(x, y, toX, toY)
};

enum class CueLook : std::uint8_t { Text, Lightning, Beam, Slash, Burst, Ring, Sparkle, Flames, Frost, Smoke };
GASLAB_WORDS(CueLook, "Text", "Lightning", "Beam", "Slash", "Burst", "Ring", "Sparkle", "Flames", "Frost", "Smoke")

struct ArenaCue {
  CueLook look = CueLook::Text;
  Number size;
  /// Whether its text is to be shown.
  bool hasText = true;

  GASLAB_FIELDS(look, size, hasText)
};

/// Something that happened within the last second; a lasting cue stays for as long as it plays.
struct ArenaFlash {
  FlashKind kind = FlashKind::Damage;
  Tick tick = 0;
  UnitIndex unit = 0;
  Number amount;
  /// A damage type, a cue's text, or the ability that failed.
  std::string text;
  Look look;
  /// For a search, and for what is gone.
  std::optional<Shape> shape;
  EventId event = 0;
  /// The other unit concerned, such as whoever dealt it.
  std::optional<UnitIndex> source;
  /// The projectile, area, effect or ability behind it.
  std::string by;
  Look byLook;
  /// Absent if a projectile, an area, a blast or a lasting effect brought it.
  std::optional<ArenaLink> link;
  std::optional<ArenaPath> path;
  std::optional<ArenaCue> cue;
  /// Damage with the tag `Critical`.
  bool isCritical = false;
  /// A search that chooses some of the units in its shape, and so is no blast.
  bool isPick = false;

  GASLAB_FIELDS(kind, tick, unit, amount, text, look, shape, event, source, by, byLook, link, path, cue, isCritical,
                isPick)
};

struct ArenaFrame {
  Tick tick = 0;
  std::vector<ArenaUnit> units;
  std::vector<ArenaProjectile> projectiles;
  std::vector<ArenaZone> zones;
  std::vector<ArenaFlash> flashes;
  std::vector<ArenaWall> walls;
  std::vector<ArenaTether> tethers;
  /// Where a cast will search when its wind-up is over, as things now stand.
  std::vector<ArenaZone> telegraphs;

  GASLAB_FIELDS(tick, units, projectiles, zones, flashes, walls, tethers, telegraphs)
};

/// A box around everywhere that a unit stood, and every area, during a traced run.
struct ArenaBounds {
  Number minX;
  Number minY;
  Number maxX;
  Number maxY;

  GASLAB_FIELDS(minX, minY, maxX, maxY)
};

}  // namespace gaslab
