// What a world answers with. Times are in seconds. A string_view lasts as long as the project or any of its worlds.
#pragma once

#include <optional>

#include "gaslab/arena.h"
#include "gaslab/fields.h"
#include "gaslab/host/values.h"

namespace gaslab::host {

enum class CastResult : std::uint8_t {
  Success,
  FailHasActivated,
  FailTagRequirement,
  FailCost,
  FailCooldown,
  FailOtherReason,
  /// It waits, as the ability's `Buffer` lets it. A `Cast` or `CastFailed` event then tells what came of it.
  Buffered,
};
GASLAB_WORDS(CastResult, "Success", "FailHasActivated", "FailTagRequirement", "FailCost", "FailCooldown",
             "FailOtherReason", "Buffered")

struct Applied {
  /// False if the effect was refused.
  bool landed = false;
  /// The instance that a lasting effect added or joined, if that is still there.
  OrNothing<InstanceId> instance;

  GASLAB_FIELDS(landed, instance)
};

struct UnitView {
  std::string name;
  std::string team;
  /// False once it is removed, or for a summon, has expired.
  bool present = false;
  bool alive = false;
  Number level;
  Point position;
  /// Degrees anticlockwise from +x.
  Number facing;
  /// Its summoner, if it has one.
  OrNothing<UnitId> owner;
  Number radius;
  /// The rate of its clock, with that of the areas around it: the speed to animate it at.
  Number timeScale;
  /// Whether it may go where its player says: it is alive, and not immobile, stopped in time, in a dash or a push, or
  /// steered by an effect such as fear.
  bool canMove = false;
  /// A cast holds it still, as one that only waits for input does not.
  bool busy = false;
  /// What its active shields have left.
  Number shield;

  GASLAB_FIELDS(name, team, present, alive, level, position, facing, owner, radius, timeScale, canMove, busy, shield)
};

struct EffectView {
  InstanceId instance;
  std::string_view name;
  UnitId source;
  Number level;
  int stacks = 1;
  /// Absent if it has no end.
  std::optional<Number> remaining;
  bool active = true;
  /// It is not meant to be shown.
  bool hidden = false;
  EffectId effect;
  Look look;
  /// The whole of which `remaining` is left, and never less than that.
  std::optional<Number> duration;
  /// What it has left. Absent for an effect without `Shield`.
  std::optional<Number> shield;

  GASLAB_FIELDS(instance, name, source, level, stacks, remaining, active, hidden, effect, look, duration, shield)
};

struct CostView {
  AttributeId attribute;
  std::string_view name;
  Number amount;

  GASLAB_FIELDS(attribute, name, amount)
};

/// Its numbers are as effects now leave them. One that is not `granted` has none but `cooldown`.
struct AbilityView {
  bool granted = false;
  bool active = false;
  Number level;
  /// Until it is ready, or with `Charges`, until the next comes back.
  Number cooldown;
  /// Absent for an ability without `Charges`.
  std::optional<int> charges;
  AbilityId ability;
  std::string_view name;
  Look look;
  Targeting targeting = Targeting::Enemy;
  /// It belongs on a hotbar: it is not hidden, passive or started by an event.
  bool hasButton = false;
  /// It is one to hold, and then `release`.
  bool hearsRelease = false;
  /// The whole of which `cooldown` is left, and never less than that.
  Number fullCooldown;
  std::optional<int> maxCharges;
  /// Between edges. Absent for an ability without `Range`.
  std::optional<Number> range;
  std::vector<CostView> costs;
  bool affordable = false;
  /// With its usual aim, it would pass every check but range.
  bool ready = false;

  GASLAB_FIELDS(granted, active, level, cooldown, charges, ability, name, look, targeting, hasButton, hearsRelease,
                fullCooldown, maxCharges, range, costs, affordable, ready)
};

struct CastView {
  AbilityId ability;
  std::string_view name;
  CastPhase phase = CastPhase::Working;
  /// That of its present wait or its timeline, if that has an end: what a cast bar shows.
  std::optional<ArenaTimer> timer;
  OrNothing<UnitId> target;
  Point point;
  /// It is not meant to be shown.
  bool hidden = false;

  GASLAB_FIELDS(ability, name, phase, timer, target, point, hidden)
};

/// A check that a cast would fail.
struct Reason {
  /// What `activate` gives if this is the first.
  CastResult result = CastResult::FailOtherReason;
  /// Its `code`, such as `CheckRange`, and its `args` are for a game that has its own words.
  Message message;
  /// The effects and abilities that grant the tags in its way.
  std::vector<std::string> causes;

  GASLAB_FIELDS(result, message, causes)
};

struct ProjectileView {
  /// The same for all of its flight, and no other projectile's in this world.
  std::uint64_t serial = 0;
  std::string_view name;
  /// Its `EffectName`.
  std::string_view look;
  UnitId owner;
  Point position;
  /// Degrees anticlockwise from +x.
  Number facing;
  Number radius;

  GASLAB_FIELDS(serial, name, look, owner, position, facing, radius)
};

struct AreaView {
  std::uint64_t serial = 0;
  std::string_view name;
  UnitId owner;
  Shape shape;

  GASLAB_FIELDS(serial, name, owner, shape)
};

struct WallView {
  WallId wall;
  Point from;
  Point to;
  /// Who raised it, and with which ability. Neither, for a scenario's or a game's.
  OrNothing<UnitId> owner;
  std::string_view name;

  GASLAB_FIELDS(wall, from, to, owner, name)
};

}  // namespace gaslab::host
