// What a world could not take along into changed files.
#pragma once

#include <string>

#include "gaslab/diagnostic.h"
#include "gaslab/host/values.h"

namespace gaslab::host {

enum class LossKind : std::uint8_t {
  Attribute,
  Tag,
  Variable,
  Ability,
  Effect,
  Cast,
  /// Actions that were waiting, of a cast that is over, an effect, a projectile, an area or a scenario.
  Actions,
  Projectile,
  Area,
  Wall,
  Move,
  Preset,
  Prepared,
  Cue,
  Script,
  Log,
  TickRate,
};
GASLAB_WORDS(LossKind, "Attribute", "Tag", "Variable", "Ability", "Effect", "Cast", "Actions", "Projectile", "Area",
             "Wall", "Move", "Preset", "Prepared", "Cue", "Script", "Log", "TickRate")

/// Something that a world had, and that `load` or `reload` could not carry over.
struct Loss {
  LossKind kind = LossKind::Attribute;
  /// As the earlier files had it.
  std::string name;
  /// Whose it was, if it was any one unit's.
  OrNothing<UnitId> unit;
  Message message;

  GASLAB_FIELDS(kind, name, unit, message)
};

}  // namespace gaslab::host
