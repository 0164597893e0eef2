// What a game asks for. Every field has a default, so a designated initialiser names only those that matter.
#pragma once

#include <optional>

#include "gaslab/fields.h"
#include "gaslab/host/values.h"

namespace gaslab::host {

struct WorldDef {
  /// By default the scenario's, or 1.
  std::optional<std::uint64_t> seed;
  /// The world starts with this written scenario's units and rules, and plays its `Script`. By default it is empty.
  std::string scenario;
  /// Whether it keeps its commands, for `World::log`.
  bool keepsLog = false;
  /// Handed to the game's own actions, calculations and searches.
  void* userData = nullptr;

  GASLAB_FIELDS(seed, scenario, keepsLog, userData)
};

struct StartingValue {
  AttributeId attribute;
  Number value;

  GASLAB_FIELDS(attribute, value)
};

/// What is given here wins over the preset.
struct UnitDef {
  PresetId preset;
  /// Any name. By default the preset's, or `Blue`.
  std::string team;
  std::optional<Number> level;
  Point position;
  /// Degrees anticlockwise from +x.
  Number facing;
  /// By default the preset's, or all of them.
  std::optional<std::vector<AttributeSetId>> attributeSets;
  std::vector<StartingValue> attributes;
  std::optional<Number> radius;

  GASLAB_FIELDS(preset, team, level, position, facing, attributeSets, attributes, radius)
};

/// With no target and no point, a cast is aimed as its ability's `Targeting` says.
struct CastDef {
  UnitId target;
  std::optional<Point> point;
  /// Values for the ability's variables. A text must be one that the project mentions.
  Values arguments;

  GASLAB_FIELDS(target, point, arguments)
};

struct EffectDef {
  EffectId effect;
  /// By default its target; a prepared effect must have one.
  UnitId source;
  /// By default the source's.
  std::optional<Number> level;
  /// Seconds, in place of the effect's own `Duration`.
  std::optional<Number> duration;
  /// How many times it is applied.
  int stacks = 1;
  /// Numbers for its `setByCaller`.
  Values setByCaller;

  GASLAB_FIELDS(effect, source, level, duration, stacks, setByCaller)
};

}  // namespace gaslab::host
