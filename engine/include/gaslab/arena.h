// What to draw from above when a tick is over. Angles are degrees anticlockwise from +x.
#pragma once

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

  GASLAB_FIELDS(unit, x, y, facing, alive, bars, shield, casting, effects, motion, toX, toY, radius, timeScale,
                isHidden, statuses)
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

  GASLAB_FIELDS(name, look, owner, x, y, heading, radius, event)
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

  GASLAB_FIELDS(kind, name, look, owner, shape, event)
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

enum class FlashKind { Damage, Heal, Absorb, Cue, LastingCue, Search, Failed, Death, Missed };
GASLAB_WORDS(FlashKind, "damage", "heal", "absorb", "cue", "lastingCue", "search", "failed", "death", "missed")

/// Something that happened within the last second; a lasting cue stays for as long as it plays.
struct ArenaFlash {
  FlashKind kind = FlashKind::Damage;
  Tick tick = 0;
  UnitIndex unit = 0;
  Number amount;
  /// A damage type, a cue's text, or the ability that failed.
  std::string text;
  Look look;
  /// For a search.
  std::optional<Shape> shape;
  EventId event = 0;

  GASLAB_FIELDS(kind, tick, unit, amount, text, look, shape, event)
};

struct ArenaFrame {
  Tick tick = 0;
  std::vector<ArenaUnit> units;
  std::vector<ArenaProjectile> projectiles;
  std::vector<ArenaZone> zones;
  std::vector<ArenaFlash> flashes;
  std::vector<ArenaWall> walls;

  GASLAB_FIELDS(tick, units, projectiles, zones, flashes, walls)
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
