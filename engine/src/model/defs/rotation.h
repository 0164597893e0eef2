#pragma once

#include "model/describe.h"
#include "model/parts.h"

namespace gaslab::impl {

struct RotationDef {
  Source source;
  Ref<AbilityDef> ability;
  AimExpr walk, flee;
  Condition when;
  UnitsExpr target;

  static void describe(Schema<RotationDef>& s) {
    s.about("Rotation entry", "A line of a unit's priority list.");
    s.field("Cast", &RotationDef::ability, "The ability.").bold();
    s.field("Walk", &RotationDef::walk, "A place or a unit to walk to, in place of a cast.");
    s.field("Flee", &RotationDef::flee, "A place or a unit to walk away from.");
    s.field("When", &RotationDef::when, "Only if this holds. `$TARGET` is whom it would be aimed at.");
    s.field("Target", &RotationDef::target, "Whom to aim at, in place of the ability's `Targeting`.");
    s.exactlyOneOf({"Cast", "Walk", "Flee"});
    s.needs("Target", {"Cast"});
  }
};

}  // namespace gaslab::impl
