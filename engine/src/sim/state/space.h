// Projectiles, areas and moves.
#pragma once

#include <vector>

#include "sim/state/effect.h"

namespace gaslab::impl {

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
};

struct Projectile {
  Id<ProjectileDef> def;
  Context context;
  /// For a tracking one; nobody once it has died.
  UnitId target;
  Point position;
  Leg leg;
  /// For a directional one.
  Point heading;
  Number radius;
  int pierce = 0;
  Tick start = 0;
  std::vector<UnitId> hit;
  EventRef event;
};

struct Member {
  UnitId unit;
  InstanceId held;
  /// For one that has left an aura, when it stops lingering.
  Tick until = kNever;
};

/// An area, or an effect's aura.
struct Zone {
  Id<AreaDef> area;
  Context context;
  Point position;
  Point facing;
  UnitId follows;
  /// As it was last worked out.
  Figure figure;
  /// In order of initiative.
  std::vector<Member> members;
  bool open = true;
  Rhythm rhythm;
  Tick expiresAt = kNever;
  /// What rounding took from that.
  std::int32_t endRest = 0;
  Age age = 0;
  EventRef event;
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
};

}  // namespace gaslab::impl
