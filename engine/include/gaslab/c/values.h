// Numbers, ids, and the values that pass between a game and its project.
#pragma once

#include "gaslab/c/base.h"

GASLAB_BEGIN_C

/// The simulation's only kind of number: a count of millionths, the same on every platform.
typedef int64_t gaslab_Number;
#define GASLAB_ONE INT64_C(1000000)

/// Halves go away from 0, what is out of range gives the furthest number on its side, and NaN gives 0.
GASLAB_API gaslab_Number gaslab_nearest(double value);

typedef struct gaslab_Point {
  gaslab_Number x;
  gaslab_Number y;
} gaslab_Point;

/// In a result it is never NULL, it lasts as long as the context, and equal names are the same pointer.
typedef const char* gaslab_Name;

// Peers with the same files and commands get the same ids. These are good in every world of one project.
/// An ability.
typedef struct gaslab_AbilityId {
  uint64_t value;
} gaslab_AbilityId;
/// An attribute.
typedef struct gaslab_AttributeId {
  uint64_t value;
} gaslab_AttributeId;
/// A set of attributes.
typedef struct gaslab_AttributeSetId {
  uint64_t value;
} gaslab_AttributeSetId;
/// An effect's definition.
typedef struct gaslab_EffectId {
  uint64_t value;
} gaslab_EffectId;
/// A kind of unit.
typedef struct gaslab_PresetId {
  uint64_t value;
} gaslab_PresetId;
/// A tag, or an event.
typedef struct gaslab_TagId {
  uint64_t value;
} gaslab_TagId;

// These belong to one world, and to its snapshots and saves.
/// A unit.
typedef struct gaslab_UnitId {
  uint64_t value;
} gaslab_UnitId;
/// A lasting effect on a unit.
typedef struct gaslab_InstanceId {
  uint64_t value;
} gaslab_InstanceId;
/// An effect that is ready to be applied.
typedef struct gaslab_PreparedId {
  uint64_t value;
} gaslab_PreparedId;
/// A wall.
typedef struct gaslab_WallId {
  uint64_t value;
} gaslab_WallId;

/// What a value holds.
typedef int32_t gaslab_ValueKind;
enum {
  GASLAB_VALUE_NUMBER,
  GASLAB_VALUE_FLAG,
  GASLAB_VALUE_TEXT,
  GASLAB_VALUE_POINT,
  GASLAB_VALUE_UNITS,
  GASLAB_VALUE_EFFECT,
  /// Numbers, flags, texts or points, without names. A game cannot pass one in.
  GASLAB_VALUE_LIST,
};

/// An argument, a variable or a cue's parameter. Only the fields of its kind count.
typedef struct gaslab_Value {
  gaslab_Name name;
  gaslab_ValueKind kind;
  bool flag;
  gaslab_Number number;
  /// One that is passed in must be one that the project mentions.
  gaslab_Name text;
  gaslab_Point point;
  gaslab_EffectId effect;
  const gaslab_UnitId* units;
  size_t unitCount;
  const struct gaslab_Value* items;
  size_t itemCount;
} gaslab_Value;

/// What the engine says.
typedef struct gaslab_Message {
  /// The wording may change between releases.
  const char* text;
  /// With its arguments, it is for a game that has its own words.
  gaslab_Name code;
  const char* const* args;
  size_t argCount;
} gaslab_Message;

GASLAB_END_C
