// What an expression or an action can see: who, where, at what level, and with which variables.
#pragma once

#include <vector>

#include "core/pool.h"
#include "model/cell.h"

namespace gaslab::impl {

struct AbilitySlot;
struct Cast;
struct Effect;
struct Frame;
struct HeldModifier;
struct Move;
struct Payload;
struct Projectile;
struct Sequence;
struct Spec;
struct Thing;
struct Zone;

/// A group of units, or an event's tags. Items are never changed or removed, so any number of values can share one.
template <class Item>
struct List {
  std::vector<Item> items;

  GASLAB_STATE((items), ())
};

/// Values whose types `owner` gives: those of a scope's variables, of an effect's snapshots, or of the unit variables.
template <class Owner>
struct Cells {
  std::vector<Cell>& cells;
  const Owner& owner;
};
struct UnitVariables {};
inline constexpr UnitVariables kUnitVariables;

/// The items of a list. They never change, so any number of values can share them.
struct Values {
  ValueType type = ValueType::Number;
  std::vector<Cell> items;

  GASLAB_STATE((type, Cells<ValueType>{items, type}), ())
};

using CastId = Handle<Cast>;
using FrameId = Handle<Frame>;
/// It needs no generation, as the one link to a modifier goes when that does.
using HeldId = Id<HeldModifier>;
using InstanceId = Handle<Effect>;
using GroupId = Handle<List<UnitId>>;
using TagsId = Handle<List<TagId>>;
using MoveId = Handle<Move>;
using PayloadId = Handle<Payload>;
using ProjectileId = Handle<Projectile>;
using SequenceId = Handle<Sequence>;
using SlotId = Handle<AbilitySlot>;
using SpecId = Handle<Spec>;
using ThingId = Handle<Thing>;
using ValuesId = Handle<Values>;
using ZoneId = Handle<Zone>;

/// When something was made, relative to everything else. The oldest goes first.
using Age = std::uint64_t;

struct EventInfo {
  TagId name;
  UnitId other;
  Number amount;
  Number raw;
  Number excess;
  /// What is behind it, for `$EVENT.hasTag`.
  AbilityId ability;
  EffectId effect;
  DamageTypeId damageType;
  TagsId tags;
  /// For an ability's events, its cast. For what its caster deals, kills or sends, the cast that did it.
  CastId cast;
  /// For `Dealing` and `Taking`: the damage or healing that `SetAmount` changes.
  Age strike = 0;
  /// The ability at the root of it, even through an effect; the level of what is behind it; and its projectile or area.
  AbilityId origin;
  Number level;
  ThingId thing;

  GASLAB_STATE((name, other, amount, raw, excess, ability, effect, damageType, tags, cast, strike, origin, level,
                thing),
               ())
};

/// Where a shape is centred unless it says otherwise.
enum class Anchor : std::uint8_t { Caster, Holder, Point };

struct Context {
  UnitId self;
  UnitId target;
  UnitId holder;
  UnitId it;
  Point point;
  /// That of the projectile or area, if one is the anchor.
  Point facing;
  Number level = kOne;
  Number result;
  /// What its effect's shield had left, for handlers that outlive the effect.
  Number shield;
  /// `$SKILL_TARGET`
  Cell found;
  int stacks = 1;
  int index = 0;
  /// `$BEAT`, in millionths.
  std::int32_t beat = Number::kScale;
  /// `$IT` in a loop through a list: the list, and the place in it.
  ValuesId loopList;
  int loopPlace = 0;
  /// The projectile or area whose actions these are.
  ThingId thing;
  Tick start = 0;
  AbilityId ability;
  EffectId effect;
  Anchor anchor = Anchor::Caster;
  /// There is no target because the cast was aimed at a place.
  bool aimedAtPoint = false;
  bool searched = false;
  /// Whether `target` and `point` are the cast's own, which a recast replaces.
  bool followsCast = false;
  /// It comes of one of its cast's triggers, which must not keep one another going once the cast is over.
  bool isReply = false;
  /// `$TRIGGERED`, while a cast is only being checked.
  bool isTriggered = false;
  /// The innermost variables.
  FrameId frame;
  /// That of the cast or effect whose end `UntilEnd` waits for.
  FrameId activity;
  PayloadId payload;
  CastId cast;
  InstanceId instance;
  EventInfo event;

  /// The cast whose triggers hear what this does, even once it is over.
  CastId doer() const { return isReply ? CastId{} : cast; }

  /// The same, as a projectile, an area or a hit sees it.
  Context aimedAt(UnitId unit) const {
    Context aimed = *this;
    aimed.target = unit;
    aimed.followsCast = false;
    return aimed;
  }

  GASLAB_STATE((self, target, holder, it, point, facing, level, result, shield, found, stacks, index, beat, loopList,
                loopPlace, thing, start, ability, effect, anchor, aimedAtPoint, searched, followsCast, isReply,
                isTriggered, frame, activity, payload, cast, instance, event),
               ())
};

}  // namespace gaslab::impl
