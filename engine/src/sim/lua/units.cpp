// A unit has the members that it has in an expression, and `get` and `name`.
#include <array>

#include "sim/lua/library.h"
#include "sim/lua/values.h"

namespace gaslab::impl::lua {
namespace {

UnitId subjectOf(lua_State* state, std::string_view member) {
  const UnitId unit = unitAt(state, 1);
  if (!unit) refuse(state, Msg::LuaNeedsColon, member);
  return unit;
}

/// Pushes a unit variable or an attribute, if the name means one.
bool pushNamedValue(lua_State* state, UnitId unit, std::string_view name) {
  const Visit& visit = Visit::current();
  const Model& model = visit.sim.model;
  if (const UnitVariableId variable = model.findUnitVariable(name)) {
    const Cell value = visit.perform({.code = OpCode::UnitVariable, .index = variable.index}, {Cell::of(unit)});
    pushValue(state, model[variable].initial.type, value);
    return true;
  }
  const Lookup attribute = model.findAttribute(name);
  if (!attribute.rivals.empty()) refuseName(state, Msg::LuaAmbiguousName, name, attribute.rivals);
  if (!attribute.found()) return false;
  pushNumber(state, visit.perform({.code = OpCode::Attribute, .index = attribute.index}, {Cell::of(unit)}).number());
  return true;
}

std::vector<std::string> valueNames(const Model& model) {
  std::vector<std::string> names = model.attributeNames();
  for (const auto& variable : model.unitVariables.items) names.push_back(variable->name);
  return names;
}

int getByName(lua_State* state) {
  const UnitId unit = subjectOf(state, "get");
  const std::string_view name = nameAt(state, 2, "get");
  if (pushNamedValue(state, unit, name)) return 1;
  refuseName(state, Msg::LuaUnknownName, name, valueNames(Visit::current().sim.model));
}

/// Nothing for a tag that the project never mentions, which no unit can have.
std::optional<Cell> argumentFor(lua_State* state, const FunctionSpec& member) {
  const std::string_view what = member.name;
  switch (member.parameters.front().type) {
    case ParameterType::Item:
    case ParameterType::Number: return valueAt(state, 2, ValueType::Number, what);
    case ParameterType::Condition: return valueAt(state, 2, ValueType::Condition, what);
    case ParameterType::Place: return valueAt(state, 2, ValueType::Point, what);
    case ParameterType::Units: return valueAt(state, 2, ValueType::Units, what);
    case ParameterType::Effect: return Cell{definitionAt(state, 2, DefKind::Effect, what)};
    case ParameterType::Ability: return Cell{definitionAt(state, 2, DefKind::Ability, what)};
    case ParameterType::Attribute: return Cell{attributeAt(state, 2, what).index};
    case ParameterType::Cue:
    case ParameterType::Key: return Cell::of(textIdAt(state, 2, what));
    case ParameterType::Tag: break;
  }
  const TagId tag = Visit::current().sim.model.findTag(nameAt(state, 2, what));
  return tag ? std::optional(Cell{tag.index}) : std::nullopt;
}

int callMember(lua_State* state) {
  const auto& member = *static_cast<const FunctionSpec*>(lua_touserdata(state, lua_upvalueindex(1)));
  const Cell unit = Cell::of(subjectOf(state, member.name));
  const std::optional<Cell> argument = argumentFor(state, member);
  const Op call{.code = OpCode::UnitCall, .function = &member};
  const Visit& visit = Visit::current();
  // Only a source ever comes second.
  const bool hasSource = member.parameters.size() > 1 && !lua_isnone(state, 3);
  Cell result;
  if (argument && hasSource)
    result = visit.perform(call, {unit, *argument, valueAt(state, 3, ValueType::Units, member.name)});
  else if (argument)
    result = visit.perform(call, {unit, *argument});
  pushValue(state, member.result, result);
  return 1;
}

void pushMember(lua_State* state, UnitId unit, const FunctionSpec& member) {
  if (member.parameters.empty()) {
    const Op call{.code = OpCode::UnitCall, .function = &member};
    return pushValue(state, member.result, Visit::current().perform(call, {Cell::of(unit)}));
  }
  lua_pushlightuserdata(state, const_cast<FunctionSpec*>(&member));
  lua_pushcclosure(state, callMember, 1);
}

int pushUnitName(lua_State* state) {
  pushText(state, Visit::current().sim.nameOf(unitAt(state, 1)));
  return 1;
}

[[noreturn]] void refuseMember(lua_State* state, std::string_view name) {
  const Model& model = Visit::current().sim.model;
  std::vector<std::string> names = valueNames(model);
  names.insert(names.end(), {"get", "name"});
  for (const FunctionSpec& each : model.registry->functions()) {
    if (each.kind == FunctionKind::UnitMember && !each.observes) names.emplace_back(each.name);
  }
  refuseName(state, Msg::LuaUnknownMember, name, names);
}

int indexUnit(lua_State* state) {
  static constexpr LibraryFunction kGet{"get", getByName};
  const UnitId unit = unitAt(state, 1);
  // It is also a list of one, as a group may be of any size.
  if (lua_type(state, 2) == LUA_TNUMBER) {
    pushUnit(state, lua_tointeger(state, 2) == 1 ? unit : UnitId{});
    return 1;
  }
  const std::string_view name = nameAt(state, 2, "unit[...]");
  const FunctionSpec* member = Visit::current().sim.model.registry->findFunction(FunctionKind::UnitMember, name);
  if (member && member->yields && pushNamedValue(state, unit, name)) return 1;
  if (member && !member->observes) {
    pushMember(state, unit, *member);
  } else if (name == "get") {
    pushFunction(state, kGet);
  } else if (name == "name") {
    pushUnitName(state);
  } else if (!pushNamedValue(state, unit, name)) {
    refuseMember(state, name);
  }
  return 1;
}

int lengthOfUnit(lua_State* state) {
  lua_pushinteger(state, 1);
  return 1;
}

int refuseToChangeUnit(lua_State* state) { refuse(state, Msg::LuaUnitIsReadOnly); }

}  // namespace

void openUnits(lua_State* state) {
  static constexpr std::array<LibraryFunction, 4> kBehaviour{{
      {"__index", indexUnit},
      {"__newindex", refuseToChangeUnit},
      {"__len", lengthOfUnit},
      {"__tostring", pushUnitName},
  }};
  lua_pushlightuserdata(state, nullptr);
  pushLibrary(state, kBehaviour);
  lua_setmetatable(state, -2);
  lua_pop(state, 1);
  const Context& context = Visit::current().evaluator.context;
  for (const auto& [name, unit] :
       {std::pair("self", context.self), {"target", context.target}, {"other", context.event.other}}) {
    pushUnit(state, unit);
    lua_setfield(state, -2, name);
  }
}

}  // namespace gaslab::impl::lua
