// Projectiles, areas, walls and moves.
#pragma once

#include <vector>

#include "sim/state/effect.h"

namespace gaslab::impl {

/// Where a unit, a projectile or an area is.
struct Body {
  Point position;
  Point facing = kEast;

  GASLAB_STATE((position, facing), ())
};

/// A straight run at a steady speed. Counting from its start, never from the last step, keeps rounding from adding up.
struct Leg {
  Point from;
  Point to;
  Number length;
  Number speed;
  /// Ticks of its own time.
  Number steps;

  static Leg between(Point from, Point to, Number speed) { return {from, to, distanceBetween(from, to), speed}; }
  Number travelled(TickRate rate) const {
    return std::min(length, scaled(speed, steps.millionths, rate.perSecond * Number::kScale));
  }
  bool arrived(TickRate rate) const {
    return Wide{speed.millionths} * steps.millionths >= Wide{length.millionths} * rate.perSecond * Number::kScale;
  }
  Point position(TickRate rate) const {
    return arrived(rate) ? to : Axes(from, to - from).toWorld({travelled(rate), kZero});
  }

  GASLAB_STATE((from, to, length, speed, steps), ())
};

/// A projectile, an area or a wall as a value. It outlasts what it stands for, and then has where that was last.
struct Thing : Body {
  TextId name;
  UnitId owner;
  AbilityId ability;
  bool alive = true;
  /// A wall has neither.
  ProjectileId projectile;
  ZoneId zone;

  GASLAB_STATE((baseOf<Body>(*this), name, owner, ability, alive, projectile, zone), ())
};

struct Projectile : Body {
  Id<ProjectileDef> def;
  Context context;
  /// For a tracking one; nobody once it has died.
  UnitId target;
  Leg leg;
  /// For a directional one, which flies the way that it faces.
  Number radius;
  int pierce = 0;
  Tick start = 0;
  std::vector<UnitId> hit;
  /// How often it has been redirected.
  int turns = 0;
  EventRef event;

  GASLAB_STATE((baseOf<Body>(*this), def, context, target, leg, radius, pierce, start, hit, turns), (event))
};

struct Member {
  UnitId unit;
  InstanceId held;
  /// For one that has left an aura, when it stops lingering.
  Deadline until;

  GASLAB_STATE((unit, held, until), ())
};

/// An area, or an effect's aura.
struct Zone : Body {
  Id<AreaDef> area;
  Context context;
  UnitId follows;
  /// In place of a unit.
  ThingId leader;
  Number timeScale = kOne;
  Number projectileTimeScale = kOne;
  /// As it was last worked out.
  Figure figure;
  /// In order of initiative.
  std::vector<Member> members;
  bool open = true;
  Rhythm rhythm;
  Deadline expiresAt;
  /// What rounding took from that.
  std::int32_t endRest = 0;
  Age age = 0;
  EventRef event;

  GASLAB_STATE((baseOf<Body>(*this), area, context, follows, leader, timeScale, projectileTimeScale, figure, members,
                open, rhythm, expiresAt, endRest, age),
               (event))
};

/// What a wall stops.
enum class Stops : std::uint8_t { Units, Shots, Homing, Sight };
constexpr std::uint8_t bitOf(Stops what) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(what)); }
inline constexpr std::uint8_t kUsualStops = bitOf(Stops::Units) | bitOf(Stops::Shots) | bitOf(Stops::Sight);

struct Wall {
  Point from;
  Point to;
  std::uint8_t stops = kUsualStops;
  /// Whose units and shots, as its owner sees them. A scenario's has no owner.
  Team team = Team::All;
  UnitId owner;
  AbilityId ability;
  Deadline until;
  /// The sides of a ring share one.
  ThingId thing;
  /// Nothing if it stops projectiles of every kind.
  TagsId shotTags;
  Routine onBlock;
  /// For `onBlock`.
  Context context;
  Age age = 0;
  EventRef event;

  GASLAB_STATE((from, to, stops, team, owner, ability, until, thing, shotTags, onBlock, context, age), (event))
};

struct Move {
  UnitId unit;
  Context context;
  Leg leg;
  /// If it was given a duration rather than a speed.
  Tick ticks = 0;
  Tick start = 0;
  Routine onHit;
  Number radius;
  Team team = Team::Enemy;
  std::vector<UnitId> touched;
  SequenceId waiter;
  Routine onWall;
  bool passesWalls = false;
  bool untilEnd = false;
  /// For one that follows a unit: it stays at `offset` from it, or within `leash`, or else closes in at its speed.
  UnitId leader;
  Point offset;
  std::optional<Number> leash;
  EventRef event;

  bool isOwn() const { return unit == context.self; }

  GASLAB_STATE((unit, context, leg, ticks, start, onHit, radius, team, touched, waiter, onWall, passesWalls, untilEnd,
                leader, offset, leash),
               (event))
};

}  // namespace gaslab::impl
