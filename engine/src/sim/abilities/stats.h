// An ability's numbers, as the `ModifyAbilities` of its owner's effects leave them.
#pragma once

#include <vector>

#include "gaslab/explain.h"
#include "sim/effects/effects.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// One of an ability's fields, or else an entry of its tables.
struct Stat {
  UnitId unit;
  AbilityId ability;
  AbilityField field = AbilityField::None;
  TextId entry;
};

bool isModified(const Sim& sim, const Stat& stat);
/// What is read on the way is watched for `dependent`, if that is given.
Number adjusted(Sim& sim, const Stat& stat, Number base, AttributeRef dependent = {});
Number adjustedField(Sim& sim, const Context& context, AbilityField field, const Expr& written, Number base);

/// The value of what is written in a field of the context's ability.
inline Number statOf(Sim& sim, const Context& context, AbilityField field, const Expr& written, Number base) {
  return sim.model.modifiedStats.empty() ? base : adjustedField(sim, context, field, written, base);
}

/// The attribute that pays a line of the context's ability's cost.
AttributeId payerOf(const Sim& sim, const Context& context, AttributeId written);

/// For an effect that has come, gone or changed: its holder's abilities may have other levels now.
void followAbilityModifiers(Sim& sim, const Instance& instance);

/// Each number of the context's ability that is modified, with what it comes to and why. It changes nothing.
std::vector<Check> explainStats(Sim& sim, const Context& context);

}  // namespace gaslab::impl
