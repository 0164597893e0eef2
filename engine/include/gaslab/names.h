// The kinds of thing that a project names.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace gaslab {

enum class NameKind {
  DamageType,
  Calculation,
  Action,
  Cue,
  Effect,
  Ability,
  Projectile,
  Area,
  Branch,
  Preset,
  Scenario,
  Tag,
  Attribute,
  AttributeSet,
  UnitVariable,
  // From here on, a name means something only inside one definition.
  Variable,
  TableEntry,
  DamageEntry,
  Parameter,
  Unit,
  Label,
};

GASLAB_WORDS(NameKind, "damageType", "calculation", "action", "cue", "effect", "ability", "projectile", "area",
             "branch", "preset", "scenario", "tag", "attribute", "attributeSet", "unitVariable", "variable",
             "tableEntry", "damageEntry", "parameter", "unit", "label")

}  // namespace gaslab
