// `var`: a calculation's arguments, then variables, table entries and the unit variables of `self`.
#include <array>

#include "sim/flow/frames.h"
#include "sim/lua/library.h"
#include "sim/lua/values.h"

namespace gaslab::impl::lua {
namespace {

[[noreturn]] void refuseVariable(lua_State* state, const Visit& visit, std::string_view name) {
  const Model& model = visit.sim.model;
  std::vector<std::string> names = visit.script.parameters;
  for (ScopeId scope = visit.script.scope; scope; scope = model[scope].parent) {
    for (const VariableDef& variable : model[scope].variables) names.push_back(variable.name);
    for (const TableEntry& entry : model[scope].data) names.push_back(entry.name);
  }
  for (const auto& variable : model.unitVariables.items) names.push_back(variable->name);
  std::erase(names, "");
  refuseName(state, Msg::LuaUnknownVariable, name, names);
}

std::string_view variableName(lua_State* state) {
  const std::string_view name = nameAt(state, 2, "var[...]");
  // The engine's own variables have no name.
  if (name.empty()) refuseVariable(state, Visit::current(), name);
  return name;
}

int readVariable(lua_State* state) {
  const Visit& visit = Visit::current();
  const Model& model = visit.sim.model;
  const std::string_view name = variableName(state);
  const std::vector<std::string>& parameters = visit.script.parameters;
  const auto position = static_cast<std::size_t>(std::ranges::find(parameters, name) - parameters.begin());
  if (position < std::min(parameters.size(), visit.arguments.size())) {
    pushValue(state, visit.arguments[position].type, visit.arguments[position].constant);
  } else if (const Variable variable = model.findVariable(visit.script.scope, name); variable.given()) {
    const Op read{.code = OpCode::Variable, .index = variable.slot, .value = {variable.scope.index}};
    pushValue(state, model[variable].type, visit.perform(read));
  } else if (visit.sim.model.hasTableEntry(visit.script.scope, name) || model.findUnitVariable(name)) {
    const Expr expr = visit.compile(state, "${" + std::string(name) + '}');
    pushValue(state, expr.type, visit.evaluator.run(expr));
  } else {
    refuseVariable(state, visit, name);
  }
  return 1;
}

int writeVariable(lua_State* state) {
  const Visit& visit = Visit::current();
  if (!visit.act) refuse(state, Msg::LuaCalculationChanges);
  const Model& model = visit.sim.model;
  const Context& context = visit.evaluator.context;
  const std::string_view name = variableName(state);
  const std::string what = "var." + std::string(name);
  if (const Variable variable = model.findVariable(visit.script.scope, name); variable.given()) {
    assign(visit.sim, context.frame, variable, valueAt(state, 3, model[variable].type, what));
  } else if (visit.sim.model.hasTableEntry(visit.script.scope, name)) {
    refuse(state, Msg::LuaTableIsReadOnly, name);
  } else if (const UnitVariableId own = model.findUnitVariable(name); own && context.self) {
    assignOnUnit(visit.sim, context.self, own, valueAt(state, 3, model[own].initial.type, what));
  } else {
    refuseVariable(state, visit, name);
  }
  return 0;
}

}  // namespace

void openVariables(lua_State* state) {
  static constexpr std::array<LibraryFunction, 2> kBehaviour{
      {{"__index", readVariable}, {"__newindex", writeVariable}}};
  lua_newtable(state);
  pushLibrary(state, kBehaviour);
  lua_setmetatable(state, -2);
  lua_setfield(state, -2, "var");
}

}  // namespace gaslab::impl::lua
