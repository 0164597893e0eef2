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

  GASLAB_FIELDS(name, team, present, alive, level, position, facing, owner, radius, timeScale)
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

  GASLAB_FIELDS(instance, name, source, level, stacks, remaining, active, hidden)
};

struct AbilityView {
  bool granted = false;
  bool active = false;
  Number level;
  /// Until it is ready, or with `Charges`, until the next comes back.
  Number cooldown;
  /// Absent for an ability without `Charges`.
  std::optional<int> charges;

  GASLAB_FIELDS(granted, active, level, cooldown, charges)
};

struct ProjectileView {
  /// The same for all of its flight, and no other projectile's in this world.
  std::uint64_t serial = 0;
  std::string_view name;
  /// Its `EffectName`.
  std::string_view look;
  UnitId owner;
  Point position;

  GASLAB_FIELDS(serial, name, look, owner, position)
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
