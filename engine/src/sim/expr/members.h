// What the files that declare members share.
#pragma once

#include "model/registry.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {

inline Sim& simOf(const Call& call) { return call.evaluator->sim; }
inline const Unit& observed(const Call& call, Topic topic) { return call.evaluator->observe(call.unit, topic); }

/// An ability, an effect or a damage type as a value: its name, or `''` for none.
template <class Def>
Cell nameValue(const Call& call, Id<Def> id) {
  return id ? Cell::of(simOf(call).model[id].nameText) : Cell{};
}

class MemberList {
 public:
  MemberList(Registry& registry, FunctionKind kind) : registry_(registry), kind_(kind) {}

  FunctionSpec& operator()(std::string_view name, std::vector<Parameter> parameters, ValueType result,
                           std::string_view help, Cell (*run)(Call&)) const {
    return registry_.add({kind_, name, std::move(parameters), result, help, run});
  }

 private:
  Registry& registry_;
  FunctionKind kind_;
};

}  // namespace gaslab::impl
