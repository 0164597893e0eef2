#pragma once

#include "sim/state/attribute.h"

namespace gaslab::impl {

struct TagCount {
  TagId tag;
  /// Grants of this very tag, and of it or any tag under it.
  int exact = 0;
  int total = 0;
};

/// One of a unit's instances. Its definition stands beside it, so that finding a stack visits no other instance.
struct OwnedEffect {
  InstanceId id;
  EffectId def;

  // NOLINTNEXTLINE(google-explicit-constructor): most who walk a unit's effects want only their ids.
  operator InstanceId() const { return id; }
};

struct FixedTag {
  TagId tag;
  EventRef event;
  Source source;
};

struct Listener {
  enum class Kind : std::uint8_t { EffectTrigger, AbilityTrigger, Shield, Waiter };

  Kind kind = Kind::Waiter;
  TagId event;
  int priority = 0;
  Age age = 0;
  std::uint32_t trigger = 0;
  InstanceId instance;
  CastId cast;
  SequenceId sequence;
};

struct OwnedAbility {
  AbilityId ability;
  SlotId slot;
};

/// Where a unit's loadout is written.
struct Origin {
  PresetId preset;
  Id<ScenarioDef> scenario;
  std::uint32_t entry = 0;
  /// Its number among those of the same name, or 0.
  int number = 0;
};

/// For `Expect` and `Measures`. The simulation never reads it.
struct UnitRecord {
  Number damageDealt;
  Number damageTaken;
  Number healingDone;
  Tick aliveSince = 0;
  Tick aliveBefore = 0;
};

/// Units are never reused, so their order is their age. What every application touches comes first.
struct alignas(kCacheLine) Unit {
  bool present = true;
  bool alive = true;
  /// A bit for each Topic that some attribute watches.
  std::uint8_t watchedTopics = 0;
  /// Active effects that grant immunities; and effects, casts and moves that react to its tags.
  int immunities = 0;
  int tagWatchers = 0;
  /// Oldest first.
  SmallVector<OwnedEffect, 4> effects;
  SmallVector<TagCount, 3> tags;
  TextId team;
  Number level = kOne;
  Point position;
  std::vector<Watch> watchers;
  /// In the order that they hear.
  std::vector<Listener> listeners;

  std::vector<OwnedAbility> abilities;
  /// The active ones, oldest first.
  std::vector<CastId> casts;
  std::vector<FixedTag> fixedTags;
  std::vector<Cell> variables;
  Point facing = kEast;
  MoveId move;
  /// Where it stood before it last stepped, so that nothing can pass through a projectile.
  Point steppedFrom;
  Tick steppedAt = -1;

  Origin origin;
  UnitId owner;
  /// How many summoners stand behind it.
  int generation = 0;
  Age age = 0;
  EventRef spawn;
  EventRef death;
  UnitRecord record;
};

}  // namespace gaslab::impl
