// Units appear, as a scenario's or as summons, and summons go.
#pragma once

#include <span>

#include "sim/attributes/starting_values.h"
#include "sim/sim.h"

namespace gaslab::impl {

struct Spawn {
  Origin origin;
  TextId team;
  Point position;
  Point facing = kEast;
  /// For a summon.
  UnitId owner;
  std::span<const StartingValue> attributes;
  /// For a unit that a game adds, which may have no preset: what stands in place of a scenario's entry.
  const Loadout* own = nullptr;
  /// Unless its loadouts have one.
  Number level = kOne;
};

const std::vector<RotationDef>& rotationOf(const Model& model, const Origin& origin);
/// Its scenario entry, or a summon's preset.
const About& aboutOf(const Model& model, const Origin& origin);

/// Makes room for just so many, where their number is known.
void reserveUnits(Sim& sim, std::uint32_t count);
/// Gives it its attributes, fixed tags and abilities. It then needs `wearEffects`, `startPassives` and
/// `finishStarting`.
UnitId addUnit(Sim& sim, const Spawn& spawn);
void wearEffects(Sim& sim, UnitId unit);
// One of a loadout's `Items`, and one of its `Effects`.
void wearItem(Sim& sim, UnitId unit, EffectId item, Source source);
void wearEffect(Sim& sim, UnitId unit, EffectId worn, Source source);
/// All four, for a unit that appears by itself.
UnitId spawnUnit(Sim& sim, const Spawn& spawn);
/// The next number for a unit that is named after its preset.
int nextNumberOf(Sim& sim, PresetId preset);
/// Gives the trace, if there is one, the values that the unit's curves start from.
void recordStart(Sim& sim, UnitId id);

struct Summoning {
  PresetId preset;
  UnitId summoner;
  Point position;
  std::span<const StartingValue> attributes;
  Number level;
  Number lifetime = kLargest;
  /// For this summoner and preset.
  std::optional<int> limit;
  Source source;
  /// What the summoner says of it, over its preset.
  const Loadout* own = nullptr;
};

/// Nobody, with a run error, if there are too many.
UnitId summon(Sim& sim, const Summoning& summoning);
/// Takes a summon out of the world, without a death.
void dismiss(Sim& sim, UnitId unit);
/// For one that has been revived.
void countAsSummon(WorldState& world, UnitId unit);

}  // namespace gaslab::impl
