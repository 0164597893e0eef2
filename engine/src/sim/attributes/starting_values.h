// Attributes' starting values. A pool is an attribute whose bounds can move, as those of health can. While its unit
// starts out, its starting value follows them, so that a unit which wears more health does not begin wounded.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

struct StartingValue {
  AttributeId attribute;
  Number value;
};

/// The starting values of the unit that is appearing, by attribute. One that is not given is the set's.
struct NewUnit {
  std::vector<const Expr*> starts;
};

/// For an attribute that is being worked out for the first time.
Number firstValue(Sim& sim, AttributeRef ref, Attribute& state);
/// For one that `isStarting`.
Number presentStart(Sim& sim, AttributeRef ref, Attribute& state);
/// Once a unit has its starting effects and passives. Call `settle` afterwards.
void finishStarting(Sim& sim, UnitId unit);

/// What the attributes that can follow its level would start at now.
std::vector<StartingValue> startsOf(Sim& sim, UnitId unit);
/// Moves each base by as much as its starting value has moved, so that what it has gained since is kept.
void followStarts(Sim& sim, UnitId unit, std::vector<StartingValue> starts);
/// By attribute, what the files would have it start at now. Nothing for one that they leave to a formula, to dice, to
/// a game or to a summoner.
std::vector<std::optional<Number>> writtenStarts(Sim& sim, UnitId unit);

}  // namespace gaslab::impl
