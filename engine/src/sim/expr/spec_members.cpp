#include "sim/effects/specs.h"
#include "sim/expr/builtins.h"
#include "sim/expr/members.h"

namespace gaslab::impl {
namespace {

/// Reading from none gives nothing, as a variable has none until it is set.
const Spec& specOf(const Call& call) {
  static const Spec kNone{};
  const SpecId id = specIn(call.args[0]);
  return id ? simOf(call).world.specs[id] : kNone;
}

Cell appliedSpec(Call& call) {
  const PayloadId payload = call.evaluator->context.payload;
  return payload ? cellOf(simOf(call).world[payload].spec) : Cell{};
}

Cell callerValueOfSpec(Call& call) {
  const std::vector<CallerValue>& callers = specOf(call).callers;
  const auto found = std::ranges::find(callers, call.args[1].text(), &CallerValue::key);
  return found == callers.end() ? Cell{} : Cell::of(found->value);
}

}  // namespace

void addSpecMembers(Registry& registry) {
  using T = ValueType;
  const MemberList builtin(registry, FunctionKind::Builtin);
  builtin("SPEC", {}, T::Spec, "In an effect: the spec that it was applied from, or `$NO_SPEC`.", appliedSpec).yields =
      true;
  builtin("NO_SPEC", {}, T::Spec, "No spec: the starting value of a variable that is to hold one.", [](Call&) {
    return Cell{};
  }).yields = true;
  const MemberList add(registry, FunctionKind::SpecMember);
  add("effect", {}, T::Text, "Its effect. It goes wherever a name goes.",
      [](Call& c) { return nameValue(c, specOf(c).effect); });
  add("source", {}, T::Units, "Its instigator: the `$SELF` that prepared it, whoever applies it.",
      [](Call& c) { return Cell::of(specOf(c).source); });
  add("level", {}, T::Number, "Its level.", [](Call& c) { return Cell::of(specOf(c).level); });
  add("ability", {}, T::Text, "The ability that prepared it; `''` with none.",
      [](Call& c) { return nameValue(c, specOf(c).ability); });
  add("origin", {}, T::Point, "Where the projectile or area that prepared it was then; or else its source.",
      [](Call& c) { return Cell::of(specOf(c).origin); });
  add("causer", {}, T::Thing, "The projectile or area that prepared it, if any did.",
      [](Call& c) { return cellOf(specOf(c).thing); });
  add("setByCaller", {{"Name", ParameterType::Key}}, T::Number, "The value that it was given under that name, or 0.",
      callerValueOfSpec);
}

}  // namespace gaslab::impl
