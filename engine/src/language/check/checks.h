#pragma once

#include "language/check/project_checks.h"
#include "language/check/reviser.h"
#include "language/facts.h"
#include "language/load/loader.h"
#include "model/defs/space.h"
#include "model/syntax.h"

namespace gaslab::impl {

// What an action would do that is almost surely not what was meant, or cannot do where it stands.

/// `mayWait` says whether its sequence may have waited before it, and is brought up to date.
void checkAction(const Site& site, const Instruction& instruction, const Fields& fields, bool& mayWait);
/// For one that an action sets, and nothing declares.
void checkNewVariable(Loader& loader, const Assignment& assignment);

// Actions that would reach nobody, or not those whom they were meant for.

void checkAim(const Site& site, const Instruction& instruction, const Fields& fields);
/// For a `Circle`, which is around the caster unless it says otherwise.
void checkCentre(const Site& site, const Pair& written, const Fields& fields);
/// An `OnEnd` that starts by hitting `$TARGET` was meant for those inside.
void checkAreaEnd(const Site& site, const AreaDef& area);
void checkCatchers(const Site& site, const AbilityDef& ability);

// Conditions that could never hold, or never fail, where they stand.

/// For an ability's `Condition`, or the `When` of a rotation's entry for it.
void noteDistances(const Site& site, const Node* condition, AbilityId ability);
/// Lets a search find the dead if only they can meet its `Where`.
void settleSearch(const Site& site, const Fields& fields, bool& findsDead);
/// For an area, an aura or a projectile, which meets only the living.
void checkFilter(const Site& site, const Fields& fields);

// What cannot work in an effect, and what probably was not meant.

/// The fields that an instant effect cannot have.
std::span<const std::string_view> lastingFields();
/// By which fields it has.
void checkEffectFields(const Site& site, const Fields& fields, const EffectDef& def);
void checkStackingFields(const Site& site, const Fields& fields, const StackingDef& stacking);
/// Once its expressions are compiled. Without an effect, it is an action's.
void checkModifier(const Site& site, const ModifierDef& modifier, const EffectDef* effect);
/// Once its expressions are compiled.
void checkEffectValues(const Site& site, const Fields& fields, const EffectDef& def);

// Numbers in a notation from elsewhere, which would read here as arithmetic: `12/10`, `50-80`, `1,000` and `1.5f`.

void checkNotation(const Reviser& reviser, Problems& problems, const Syntax& whole, Quantity quantity);

// Numbers have a kind (a time, a share, an amount), and one that is written as another kind is a slip.

/// For an expression that has compiled. What needs the whole project is left in its file's facts, for `checkValues`.
void checkNumbers(Loader& loader, const Deferred& deferred);

// Which attributes a project ever gives a value to, and the modifiers that scale one which it does not.

/// By attribute: somewhere that the project gives it a value, or changes it.
std::vector<Source> giversOf(const Review& review, bool withScaling = true);
void checkScalingOfNothing(const Review& review);

// Whether the numbers that a field is given are of the kind that it takes. `checkValues` is in project_checks.h.

std::vector<AttributeKind> attributeKindsOf(const Model& model, AllFacts facts);
/// False if it suits its field whatever the rest of the project says, so that no later load need look at it.
bool needsProject(const WrittenValue& value);
/// Why a file could not give an attribute this starting value, if it could not.
std::optional<Message> whyNoStart(const Model& model, AttributeId attribute, Number value, bool isPercentage);

}  // namespace gaslab::impl
