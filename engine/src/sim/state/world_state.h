#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/message.h"
#include "core/random.h"
#include "sim/space/grid.h"
#include "sim/space/unit_tree.h"
#include "sim/state/ability.h"
#include "sim/state/roster.h"
#include "sim/state/sequence.h"
#include "sim/state/space.h"
#include "sim/state/timer_wheel.h"
#include "sim/state/unit.h"

namespace gaslab::impl {

/// A unit with a rotation.
struct Rotator {
  UnitId unit;
  /// Its rotation wants it nearer to the end of `walk`.
  bool walking = false;
  Leg walk;

  GASLAB_STATE((unit, walking, walk), ())
};

/// How often something happened to a unit, or for how long.
struct Count {
  int times = 0;
  Tick since = 0;
  Tick total = 0;

  GASLAB_STATE((times, since, total), ())
};

/// All the state there is: ids and numbers, never an address. Copying it is a snapshot.
struct WorldState {
  Tick tick = 0;
  /// Whether `tick` has begun; only set-up comes before tick 0.
  bool started = false;
  /// It has begun and not ended, as between a game's calls.
  bool isMidTick = false;
  Random dice;
  Random presentationDice;
  Age nextAge = 1;

  /// By slot. One that is in no use is not `present`, and not in the roster.
  StableVector<Unit> units;
  Roster roster;
  /// A row for each unit.
  std::vector<Attribute> attributes;
  std::vector<std::uint64_t> tagBits;
  /// Of the units that are present.
  Grid grid;
  UnitTree tree;
  /// At least as long as any unit's step this tick: how much further a projectile must look.
  Number longestStep;
  TimerWheel timers;
  std::vector<Watch> timeWatchers;
  std::vector<Watch> spaceWatchers;
  std::map<AttributeRef, Ratio> ratios;

  Pool<Effect, kCacheLine> effects;
  Pool<HeldModifier> heldModifiers;

  Pool<Sequence> sequences;
  Pool<Projectile> projectiles;
  Pool<Zone> zones;
  Pool<Move> moves;
  /// These are shared freely, and collected once nothing refers to them.
  Pool<Cast> casts;
  Pool<Frame> frames;
  Pool<Payload> payloads;
  Pool<AbilitySlot> slots;
  Pool<List<UnitId>> groups;
  Pool<List<TagId>> tagLists;
  std::uint64_t collectAt = 0;

  /// Oldest first.
  std::vector<ProjectileId> projectileOrder;
  std::vector<ZoneId> zoneOrder;
  std::vector<MoveId> moveOrder;
  /// In order of initiative.
  std::vector<Rotator> rotators;
  /// Oldest first. The dead may have been dropped.
  std::vector<UnitId> summons;
  /// By the preset's key, or 0 for none.
  std::map<std::uint64_t, int> summonsMade;
  /// The numbers that a scenario's own units have taken, with names such as `Wolf#1`.
  std::set<std::pair<std::uint64_t, int>> takenNumbers;

  std::vector<ChainLink> links;

  // The rest is kept for people and for the limits, and is no part of the hash.
  /// By the key of what is counted.
  std::map<std::tuple<UnitId, Tally, std::uint64_t>, Count> counts;
  std::int64_t steps = 0;
  /// The step at which the limits are next looked at.
  std::int64_t nextAudit = 0;
  std::int64_t wastedSteps = 0;
  std::uint32_t events = 0;
  std::uint32_t unitsListed = 0;
  /// The file, line and code of each run error so far.
  std::set<std::tuple<std::uint32_t, int, Msg>> reported;

  GASLAB_INLINE Unit& operator[](UnitId unit) {
    GASLAB_ASSERT(units[unit.index].serial != kNoIndex);
    return units[unit.index];
  }
  GASLAB_INLINE const Unit& operator[](UnitId unit) const {
    GASLAB_ASSERT(units[unit.index].serial != kNoIndex);
    return units[unit.index];
  }
  /// Nobody, if that unit has not appeared or is forgotten.
  UnitId unitOfSerial(std::uint32_t serial) const { return unitWith(serial, &Unit::serial); }
  UnitId unitListedAs(ListedId listed) const { return unitWith(listed, &Unit::listed); }
  /// For a member that rises with age.
  template <class Key>
  UnitId unitWith(Key number, Key Unit::* member) const {
    const auto numberOf = [&](UnitId unit) { return (*this)[unit].*member; };
    const auto found = std::ranges::lower_bound(roster.oldestFirst, number, {}, numberOf);
    return found != roster.oldestFirst.end() && numberOf(*found) == number ? *found : UnitId{};
  }
  GASLAB_INLINE Effect& operator[](InstanceId id) { return effects[id]; }
  GASLAB_INLINE AbilitySlot& operator[](SlotId id) { return slots[id]; }
  GASLAB_INLINE Cast& operator[](CastId id) { return casts[id]; }
  GASLAB_INLINE Frame& operator[](FrameId id) { return frames[id]; }
  GASLAB_INLINE Payload& operator[](PayloadId id) { return payloads[id]; }
  GASLAB_INLINE Sequence& operator[](SequenceId id) { return sequences[id]; }

  GASLAB_STATE((tick, started, isMidTick, dice, nextAge, weak(units), weak(roster), weak(attributes), longestStep,
                weak(ratios), effects, sequences, projectiles, zones, moves, projectileOrder, zoneOrder, moveOrder,
                rotators, summons, summonsMade, takenNumbers, links),
               (presentationDice, rebuilt(tagBits), rebuilt(grid), rebuilt(tree), weak(timers), weak(timeWatchers),
                weak(spaceWatchers), weak(heldModifiers), weak(casts), weak(frames), weak(payloads), weak(slots),
                weak(groups), weak(tagLists), collectAt, weak(counts), steps, nextAudit, wastedSteps, events,
                unitsListed, weak(reported)))
};

/// Resets a pooled item, letting the listed vectors keep their memory.
template <class Item, class... Lists>
GASLAB_INLINE void resetKeeping(Item& item, Item fresh, Lists Item::*... lists) {
  (((fresh.*lists).swap(item.*lists), (fresh.*lists).clear()), ...);
  item = std::move(fresh);
}

}  // namespace gaslab::impl
