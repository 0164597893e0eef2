// A unit when a tick is over. Times are in seconds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/explain.h"
#include "gaslab/fields.h"
#include "gaslab/project.h"

namespace gaslab {

struct AttributeState {
  /// Bare, or `Set.Name` where the bare name means another.
  std::string name;
  Number base;
  Number current;
  std::optional<Number> max;

  GASLAB_FIELDS(name, base, current, max)
};

struct VariableState {
  std::string name;
  std::string value;
  /// The same, with its numbers rounded for reading.
  std::string brief;

  GASLAB_FIELDS(name, value, brief)
};

struct EffectState {
  std::string name;
  Look look;
  std::optional<UnitIndex> source;
  Number level;
  int stacks = 1;
  /// Absent if it has no end.
  std::optional<Number> remaining;
  bool active = true;
  std::optional<Number> shield;
  std::vector<VariableState> variables;
  /// Why it is inactive.
  std::vector<Check> checks;
  /// The event that added it.
  std::optional<EventId> event;
  std::optional<Place> place;

  GASLAB_FIELDS(name, look, source, level, stacks, remaining, active, shield, variables, checks, event, place)
};

enum class Targeting : std::uint8_t { Enemy, Ally, Point, Self };
GASLAB_WORDS(Targeting, "Enemy", "Ally", "Point", "Self")

struct AbilityState {
  std::string name;
  Look look;
  Number level;
  Targeting targeting = Targeting::Enemy;
  bool passive = false;
  bool hidden = false;
  bool active = false;
  Number cooldown;
  /// Absent for an ability without `Charges`.
  std::optional<int> charges;
  std::optional<int> maxCharges;
  /// The effect that grants it; empty if it is the unit's own.
  std::string grantedBy;
  /// The timeline clips that are open.
  std::vector<std::string> clips;
  std::vector<VariableState> variables;
  /// The cast that is running.
  std::optional<EventId> event;
  std::optional<Place> place;
  /// Each of its numbers that an effect modifies, with why.
  std::vector<Check> changes;

  GASLAB_FIELDS(name, look, level, targeting, passive, hidden, active, cooldown, charges, maxCharges, grantedBy, clips,
                variables, event, place, changes)
};

/// A line of a `Rotation`, and what stands in its way.
struct RotationEntry {
  std::string ability;
  std::vector<Check> checks;
  std::optional<Place> place;

  GASLAB_FIELDS(ability, checks, place)
};

struct UnitState {
  /// False before a summon appears and after it goes; all the lists are empty then.
  bool present = false;
  bool alive = false;
  Number level;
  Number x;
  Number y;
  std::vector<AttributeState> attributes;
  /// One entry for each grant, sorted by tag.
  std::vector<TagGrant> tags;
  std::vector<EffectState> effects;
  std::vector<AbilityState> abilities;
  /// Without those of the prelude that still have its value.
  std::vector<VariableState> variables;
  /// Whether a cast keeps its rotation waiting.
  bool busy = false;
  std::vector<RotationEntry> rotation;

  GASLAB_FIELDS(present, alive, level, x, y, attributes, tags, effects, abilities, variables, busy, rotation)
};

}  // namespace gaslab
