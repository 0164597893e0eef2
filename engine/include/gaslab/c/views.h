// What a world answers with.
#pragma once

#include "gaslab/c/values.h"

GASLAB_BEGIN_C

/// What came of asking for a cast.
typedef int32_t gaslab_CastResult;
enum {
  GASLAB_CAST_SUCCESS,
  GASLAB_CAST_FAIL_HAS_ACTIVATED,
  GASLAB_CAST_FAIL_TAG_REQUIREMENT,
  GASLAB_CAST_FAIL_COST,
  GASLAB_CAST_FAIL_COOLDOWN,
  GASLAB_CAST_FAIL_OTHER_REASON,
  /// It waits, as the ability's `Buffer` lets it. An event then tells whether it was cast or failed.
  GASLAB_CAST_BUFFERED,
};

/// What came of applying an effect.
typedef struct gaslab_Applied {
  /// False if the effect was refused.
  bool landed;
  /// The instance that a lasting effect added or joined, if that is still there.
  gaslab_InstanceId instance;
} gaslab_Applied;

/// How a project wants something drawn. Either may be empty.
typedef struct gaslab_Look {
  gaslab_Name color;
  gaslab_Name icon;
} gaslab_Look;

/// A unit as it now is.
typedef struct gaslab_UnitView {
  gaslab_Name team;
  /// False once it is removed, or for a summon, has expired.
  bool present;
  bool alive;
  gaslab_Number level;
  gaslab_Point position;
  gaslab_Number facing;
  /// Its summoner, if it has one.
  gaslab_UnitId owner;
  gaslab_Number radius;
  /// The rate of its clock, with that of the areas around it: the speed to animate it at.
  gaslab_Number timeScale;
  /// It is alive, and not immobile, stopped in time, in a dash or a push, or steered by an effect such as fear.
  bool canMove;
  /// A cast holds it still, as one that only waits for input does not.
  bool busy;
  /// What its active shields have left.
  gaslab_Number shield;
} gaslab_UnitView;

/// A lasting effect on a unit.
typedef struct gaslab_EffectView {
  gaslab_InstanceId instance;
  gaslab_EffectId effect;
  gaslab_Name name;
  gaslab_Look look;
  gaslab_UnitId source;
  gaslab_Number level;
  int32_t stacks;
  bool active;
  /// It is not meant to be shown.
  bool hidden;
  bool hasRemaining;
  /// Absent if it has no end.
  gaslab_Number remaining;
  bool hasDuration;
  /// The whole of which that is left.
  gaslab_Number duration;
  bool hasShield;
  /// What it has left. Absent for an effect without `Shield`.
  gaslab_Number shield;
} gaslab_EffectView;

/// What an ability is aimed at.
typedef int32_t gaslab_Targeting;
enum { GASLAB_TARGETING_ENEMY, GASLAB_TARGETING_ALLY, GASLAB_TARGETING_POINT, GASLAB_TARGETING_SELF };

/// An ability, with its numbers as effects now leave them. One that is not granted has none but its cooldown.
typedef struct gaslab_AbilityView {
  gaslab_AbilityId ability;
  gaslab_Name name;
  gaslab_Look look;
  gaslab_Targeting targeting;
  bool granted;
  bool active;
  /// It belongs on a hotbar: it is not hidden, passive or started by an event.
  bool hasButton;
  /// It is one to hold, and then release.
  bool hearsRelease;
  bool affordable;
  /// With its usual aim, it would pass every check but range.
  bool ready;
  gaslab_Number level;
  /// Until it is ready, or with `Charges`, until the next comes back.
  gaslab_Number cooldown;
  /// The whole of which that is left.
  gaslab_Number fullCooldown;
  bool hasCharges;
  /// Absent for an ability without `Charges`.
  int32_t charges;
  bool hasMaxCharges;
  int32_t maxCharges;
  bool hasRange;
  /// Between edges. Absent for an ability without `Range`.
  gaslab_Number range;
} gaslab_AbilityView;

/// One of an ability's costs.
typedef struct gaslab_CostView {
  gaslab_AttributeId attribute;
  gaslab_Name name;
  gaslab_Number amount;
} gaslab_CostView;

/// What a cast is doing.
typedef int32_t gaslab_CastPhase;
enum { GASLAB_PHASE_WORKING, GASLAB_PHASE_CHARGE, GASLAB_PHASE_RECOVERY };

/// How far something that takes time has got, in seconds of its own clock.
typedef struct gaslab_Progress {
  gaslab_Number elapsed;
  gaslab_Number total;
} gaslab_Progress;

/// A cast that is running.
typedef struct gaslab_CastView {
  gaslab_AbilityId ability;
  gaslab_Name name;
  gaslab_CastPhase phase;
  /// It is not meant to be shown.
  bool hidden;
  bool hasTimer;
  /// That of its present wait or its timeline, if that has an end: what a cast bar shows.
  gaslab_Progress timer;
  gaslab_UnitId target;
  gaslab_Point point;
} gaslab_CastView;

/// A check that a cast would fail.
typedef struct gaslab_Reason {
  /// What activating gives if this is the first.
  gaslab_CastResult result;
  gaslab_Message message;
  /// The effects and abilities that grant the tags in its way.
  const char* const* causes;
  size_t causeCount;
} gaslab_Reason;

/// A projectile in flight.
typedef struct gaslab_ProjectileView {
  /// The same for all of its flight, and no other projectile's in this world.
  uint64_t serial;
  gaslab_Name name;
  /// Its `EffectName`.
  gaslab_Name look;
  gaslab_UnitId owner;
  gaslab_Point position;
  gaslab_Number facing;
  gaslab_Number radius;
} gaslab_ProjectileView;

/// The figure that an area has.
typedef int32_t gaslab_ShapeKind;
enum { GASLAB_SHAPE_CIRCLE, GASLAB_SHAPE_BOX, GASLAB_SHAPE_CONE };

/// The ground that an area covers.
typedef struct gaslab_Shape {
  gaslab_ShapeKind kind;
  /// A circle's or box's middle, or a cone's tip.
  gaslab_Number x;
  gaslab_Number y;
  gaslab_Number facing;
  gaslab_Number radius;
  /// A box's size along its facing.
  gaslab_Number length;
  gaslab_Number width;
  /// A cone's whole opening.
  gaslab_Number angle;
} gaslab_Shape;

/// An area that is open.
typedef struct gaslab_AreaView {
  uint64_t serial;
  gaslab_Name name;
  gaslab_UnitId owner;
  gaslab_Shape shape;
} gaslab_AreaView;

/// A straight piece of a wall.
typedef struct gaslab_WallView {
  gaslab_WallId wall;
  gaslab_Point from;
  gaslab_Point to;
  /// Who raised it. Nobody, for a scenario's or a game's.
  gaslab_UnitId owner;
  /// The ability that raised it.
  gaslab_Name name;
} gaslab_WallView;

GASLAB_END_C
