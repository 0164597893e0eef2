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
#include "sim/state/spec.h"
#include "sim/state/timer_wheel.h"
#include "sim/state/unit.h"

namespace gaslab::impl {

/// A unit with a rotation, or with orders.
struct Rotator {
  UnitId unit;
  /// Its rotation wants it nearer to the end of `walk`.
  bool walking = false;
  Leg walk;
  /// An effect may have a rotation for it.
  bool isSteered = false;
  /// While `walk` leads round a wall: where it was bound when it found that way, and the walls' `wallChanges` then.
  std::optional<Point> detourTo;
  Age detourAt = 0;
  /// Where it has been told to walk.
  std::optional<Point> destination;
  /// Its own rotation is set aside.
  bool isControlled = false;

  GASLAB_STATE((unit, walking, walk, isSteered, detourTo, detourAt, destination, isControlled), ())
};

/// How often something happened to a unit, or for how long.
struct Count {
  int times = 0;
  Tick since = 0;
  Tick total = 0;

  GASLAB_STATE((times, since, total), ())
};

/// A client's command on its way to the server.
struct Posted {
  /// Its place in the script, and how often it has been given before.
  std::uint32_t command = 0;
  std::uint32_t repeat = 0;
  Tick heard = 0;

  GASLAB_STATE((command, repeat, heard), ())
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
  /// At least that of any unit: how much further a search must look.
  Number largestRadius;
  /// Two for each unit, if the project has clocks: its own, and that of its cooldowns.
  std::vector<Clock> clocks;
  /// A row for each unit, by the model's memories.
  std::vector<std::vector<PastValue>> history;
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
  Pool<Values> lists;
  Pool<Thing> things;
  Pool<Spec> specs;
  Pool<EventInfo> startingEvents;
  std::uint64_t collectAt = 0;

  /// Oldest first.
  std::vector<ProjectileId> projectileOrder;
  std::vector<ZoneId> zoneOrder;
  std::vector<MoveId> moveOrder;
  std::vector<Wall> walls;
  Age wallChanges = 0;
  /// The areas that have a `TimeScale`, and the effects that `Follow` anything or have an `OngoingCondition`.
  std::vector<ZoneId> timedZones;
  std::vector<InstanceId> followers;
  /// One for a unit at most.
  std::vector<BufferedCast> buffered;
  /// Units that an effect has begun to steer since the rotations last chose.
  std::vector<UnitId> newlySteered;
  /// In order of initiative.
  std::vector<Rotator> rotators;
  /// Oldest first. The dead may have been dropped.
  std::vector<UnitId> summons;
  /// By the preset's key, or 0 for none.
  std::map<std::uint64_t, int> summonsMade;
  /// The numbers that a scenario's own units have taken, with names such as `Wolf#1`.
  std::set<std::pair<std::uint64_t, int>> takenNumbers;

  std::vector<ChainLink> links;

  // The rest is kept for people, for the script and for the limits, and is no part of the hash.
  /// In the order that they were sent, which is that in which they are heard.
  std::vector<Posted> posted;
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
  static std::size_t placeOf(ClockRef clock) {
    return std::size_t{clock.unit.index} * 2 + (clock.pace == Pace::Cooldown ? 1 : 0);
  }
  Clock& operator[](ClockRef clock) { return clocks[placeOf(clock)]; }
  const Clock& operator[](ClockRef clock) const { return clocks[placeOf(clock)]; }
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
                largestRadius, weak(clocks), weak(history), weak(ratios), effects, sequences, projectiles, zones, moves,
                projectileOrder, zoneOrder, moveOrder, walls, wallChanges, timedZones, followers, buffered,
                newlySteered, rotators, summons, summonsMade, takenNumbers, links),
               (presentationDice, rebuilt(tagBits), rebuilt(grid), rebuilt(tree), weak(timers), weak(timeWatchers),
                weak(spaceWatchers), weak(heldModifiers), weak(casts), weak(frames), weak(payloads), weak(slots),
                weak(groups), weak(tagLists), weak(lists), weak(things), weak(specs), weak(startingEvents), collectAt,
                posted, weak(counts), steps, nextAudit, wastedSteps, events, unitsListed, weak(reported)))
};

/// Resets a pooled item, letting the listed vectors keep their memory.
template <class Item, class... Lists>
GASLAB_INLINE void resetKeeping(Item& item, Item fresh, Lists Item::*... lists) {
  (((fresh.*lists).swap(item.*lists), (fresh.*lists).clear()), ...);
  item = std::move(fresh);
}

}  // namespace gaslab::impl
