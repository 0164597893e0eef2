#pragma once

#include "sim/state/attribute.h"
#include "sim/state/space.h"

namespace gaslab::impl {

struct TagCount {
  TagId tag;
  /// Grants of this very tag, and of it or any tag under it.
  int exact = 0;
  int total = 0;

  GASLAB_STATE((tag, exact, total), ())
};

/// One of a unit's instances. Its definition stands beside it, so that finding a stack visits no other instance.
struct OwnedEffect {
  InstanceId id;
  EffectId def;

  // NOLINTNEXTLINE(google-explicit-constructor): most who walk a unit's effects want only their ids.
  operator InstanceId() const { return id; }

  GASLAB_STATE((id, def), ())
};

struct FixedTag {
  TagId tag;
  EventRef event;
  Source source;

  GASLAB_STATE((tag), (event, source))
};

struct Listener {
  enum class Kind : std::uint8_t { EffectTrigger, AbilityTrigger, Shield, Waiter, Activation };

  Kind kind = Kind::Waiter;
  TagId event;
  int priority = 0;
  Age age = 0;
  std::uint32_t trigger = 0;
  InstanceId instance;
  CastId cast;
  SequenceId sequence;

  GASLAB_STATE((kind, event, priority, age, trigger, instance, cast, sequence), ())
};

struct OwnedAbility {
  AbilityId ability;
  SlotId slot;

  GASLAB_STATE((ability, slot), ())
};

/// Where a unit's loadout is written.
struct Origin {
  PresetId preset;
  Id<ScenarioDef> scenario;
  std::uint32_t entry = 0;
  /// Its number among those of the same name, or 0.
  int number = 0;

  GASLAB_STATE((preset, scenario, entry, number), ())
};

/// For `Expect` and `Measures`. The simulation never reads it.
struct UnitRecord {
  Number damageDealt;
  Number damageTaken;
  Number healingDone;
  Tick aliveSince = 0;
  Tick aliveBefore = 0;

  GASLAB_STATE((damageDealt, damageTaken, healingDone, aliveSince, aliveBefore), ())
};

/// What every application touches comes first.
struct alignas(kCacheLine) Unit : Body {
  bool present = false;
  bool alive = false;
  /// A bit for each Topic that some attribute watches.
  std::uint8_t watchedTopics = 0;
  /// Active effects that grant immunities; and effects, casts and moves that react to its tags.
  int immunities = 0;
  int tagWatchers = 0;
  TextId team;
  /// Oldest first.
  SmallVector<OwnedEffect, 4> effects;
  SmallVector<TagCount, 3> tags;
  Number level = kOne;
  /// As it is now, and as it is written.
  Number radius, ownRadius;
  /// By key, and then oldest first.
  std::vector<Watch> watchers;
  /// In the order that they hear.
  std::vector<Listener> listeners;

  std::vector<OwnedAbility> abilities;
  /// The active ones, oldest first.
  std::vector<CastId> casts;
  std::vector<FixedTag> fixedTags;
  std::vector<Cell> variables;
  MoveId move;
  /// Where it stood before it last stepped, so that nothing can pass through a projectile.
  Point steppedFrom;
  Tick steppedAt = -1;

  Origin origin;
  UnitId owner;
  /// How many summoners stand behind it.
  int generation = 0;
  EventRef death;
  Age age = 0;
  /// How many units appeared before it. Unlike its id, which is a slot, no other unit ever has this.
  std::uint32_t serial = kNoIndex;
  /// Its place among a recording's units.
  ListedId listed;
  /// For a summon, when it goes. Once any unit has gone, when it may be forgotten.
  Deadline until;
  EventRef spawn;
  UnitRecord record;

  GASLAB_STATE((baseOf<Body>(*this), present, alive, immunities, tagWatchers, effects, tags, team, level, radius,
                ownRadius, listeners, abilities, casts, fixedTags, Cells<UnitVariables>{variables, kUnitVariables},
                move, steppedFrom, steppedAt, origin, owner, generation, age, serial, until),
               (watchedTopics, weak(watchers), listed, spawn, death, record))
};
#ifdef GASLAB_GNU
static_assert(sizeof(Unit) <= 7 * kCacheLine, "Every unit of every world would take another line of the cache.");
#endif

}  // namespace gaslab::impl
