// Projectiles, areas and moves.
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
  int steps = 0;

  static Leg between(Point from, Point to, Number speed) { return {from, to, distanceBetween(from, to), speed}; }
  Number travelled(TickRate rate) const { return std::min(length, scaled(speed, steps, rate.perSecond)); }
  bool arrived(TickRate rate) const {
    return Wide{speed.millionths} * steps >= Wide{length.millionths} * rate.perSecond;
  }
  Point position(TickRate rate) const {
    return arrived(rate) ? to : Axes(from, to - from).toWorld({travelled(rate), kZero});
  }

  GASLAB_STATE((from, to, length, speed, steps), ())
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
  EventRef event;

  GASLAB_STATE((baseOf<Body>(*this), def, context, target, leg, radius, pierce, start, hit), (event))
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

  GASLAB_STATE((baseOf<Body>(*this), area, context, follows, figure, members, open, rhythm, expiresAt, endRest, age),
               (event))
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
  EventRef event;

  bool isOwn() const { return unit == context.self; }

  GASLAB_STATE((unit, context, leg, ticks, start, onHit, radius, team, touched, waiter), (event))
};

}  // namespace gaslab::impl
