#include "sim/lua/values.h"

#include <array>
#include <cmath>

#include "sim/expr/value_types.h"
#include "sim/lua/portable_math.h"
#include "sim/space/things.h"

namespace gaslab::impl::lua {
namespace {

struct Pusher {
  lua_State* state;

  void operator()(std::monostate /*nothing*/) const { lua_pushnil(state); }
  void operator()(Number number) const { pushNumber(state, number); }
  void operator()(bool condition) const { lua_pushboolean(state, condition); }
  void operator()(std::string_view text) const { pushText(state, text); }
  void operator()(Point point) const {
    lua_createtable(state, 0, 2);
    pushNumber(state, point.x);
    lua_setfield(state, -2, "x");
    pushNumber(state, point.y);
    lua_setfield(state, -2, "y");
  }
  /// Only to be read: `act` takes it by the name of its variable.
  void operator()(ThingId id) const {
    const Sim& sim = Visit::current().sim;
    const Thing& thing = sim.world.things[id];
    Visit::current().evaluator.observeSpace();
    (*this)(bodyOf(sim.world, id).position);
    lua_pushboolean(state, thing.alive);
    lua_setfield(state, -2, "alive");
    pushUnit(state, thing.owner);
    lua_setfield(state, -2, "owner");
    pushText(state, sim.model[thing.name]);
    lua_setfield(state, -2, "name");
  }
  /// Likewise.
  void operator()(SpecId id) const {
    const Sim& sim = Visit::current().sim;
    const Spec& spec = sim.world.specs[id];
    lua_createtable(state, 0, 5);
    pushText(state, sim.model[spec.effect].name);
    lua_setfield(state, -2, "effect");
    pushUnit(state, spec.source);
    lua_setfield(state, -2, "source");
    pushNumber(state, spec.level);
    lua_setfield(state, -2, "level");
    pushText(state, spec.ability ? std::string_view(sim.model[spec.ability].name) : "");
    lua_setfield(state, -2, "ability");
    (*this)(spec.origin);
    lua_setfield(state, -2, "origin");
  }
  void operator()(const Values& list) const {
    charge(std::ssize(list.items) * kCostOfCall);
    lua_createtable(state, static_cast<int>(list.items.size()), 0);
    lua_Integer position = 0;
    for (const Cell item : list.items) {
      pushValue(state, list.type, item);
      lua_rawseti(state, -2, ++position);
    }
  }
  void operator()(const std::vector<UnitId>& units) const {
    if (units.size() <= 1) return pushUnit(state, units.empty() ? UnitId{} : units.front());
    charge(std::ssize(units));
    lua_createtable(state, static_cast<int>(units.size()), 0);
    lua_Integer position = 0;
    for (const UnitId unit : units) {
      pushUnit(state, unit);
      lua_rawseti(state, -2, ++position);
    }
  }
};

std::optional<Number> coordinateAt(lua_State* state, int table, const char* name, int position) {
  lua_pushstring(state, name);
  if (lua_rawget(state, table) == LUA_TNIL) {
    lua_pop(state, 1);
    lua_rawgeti(state, table, position);
  }
  const auto coordinate = lua_type(state, -1) == LUA_TNUMBER ? std::optional(numberAt(state, -1)) : std::nullopt;
  lua_pop(state, 1);
  return coordinate;
}

Expr pointOrGroupAt(lua_State* state, int table) {
  const std::optional<Number> x = coordinateAt(state, table, "x", 1);
  const std::optional<Number> y = coordinateAt(state, table, "y", 2);
  if (x && y) return Expr::of(ValueType::Point, Cell::of(withinWorld(Point{*x, *y})));
  std::vector<UnitId> units;
  charge(slotsOf(state, table) * kCostOfCall);
  while (lua_rawgeti(state, table, static_cast<lua_Integer>(units.size()) + 1) == LUA_TLIGHTUSERDATA) {
    units.push_back(unitAt(state, -1));
    lua_pop(state, 1);
  }
  lua_pop(state, 1);
  std::size_t entries = 0;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) ++entries;
  if (entries != units.size()) return {};
  return Expr::of(ValueType::Units, makeGroup(Visit::current().sim.world, units));
}

Cell listAt(lua_State* state, int table, ValueType type, std::string_view what) {
  std::vector<Cell> items;
  for (; lua_rawgeti(state, table, std::ssize(items) + 1) != LUA_TNIL; lua_pop(state, 1)) {
    if (items.size() == kMaxListItems) refuse(state, Msg::ListTooLong, kMaxListItems);
    charge(kCostOfEngineCall);
    items.push_back(valueAt(state, lua_gettop(state), itemTypeOf(type), what));
  }
  lua_pop(state, 1);
  return makeList(Visit::current().sim.world, type, items);
}

std::uint32_t indexFrom(lua_State* state, const Lookup& lookup, std::string_view name, const auto& knownNames) {
  if (lookup.found()) return lookup.index;
  if (!lookup.rivals.empty()) refuseName(state, Msg::LuaAmbiguousName, name, lookup.rivals);
  refuseName(state, Msg::LuaUnknownName, name, knownNames());
}

}  // namespace

void pushNumber(lua_State* state, Number number) {
  if (number.millionths % Number::kScale == 0) return lua_pushinteger(state, number.millionths / Number::kScale);
  lua_pushnumber(state, floatOf(number));
}

// A unit is its serial, so that two of them are equal, and one can be a table's key.
void pushUnit(lua_State* state, UnitId unit) {
  if (!unit) return lua_pushnil(state);
  const std::size_t serial = Visit::current().sim.world[unit].serial;
  lua_pushlightuserdata(state, reinterpret_cast<void*>(serial));  // NOLINT(performance-no-int-to-ptr)
}

UnitId unitAt(lua_State* state, int index) {
  if (!lua_islightuserdata(state, index)) return {};
  const auto serial = reinterpret_cast<std::size_t>(lua_touserdata(state, index));
  return Visit::current().sim.world.unitOfSerial(static_cast<std::uint32_t>(serial));
}

void pushValue(lua_State* state, ValueType type, Cell value) {
  std::visit(Pusher{state}, plainOf(Visit::current().sim, type, value));
}

Number numberAt(lua_State* state, int index) {
  const double value = lua_tonumber(state, index);
  if (std::isnan(value)) refuse(state, Msg::LuaNotANumber);
  // The largest number stands for "no end", and must survive the trip to a float and back.
  if (std::fabs(value) == floatOf(kLargest)) return value > 0 ? kLargest : kSmallest;
  if (const std::optional<Number> near = nearestNumber(value)) {
    return lua_isinteger(state, index) ? Number::whole(lua_tointeger(state, index)) : *near;
  }
  const Visit& visit = Visit::current();
  visit.sim.failOn(Fault::Overflow, visit.here());
  return value > 0 ? kLargest : kSmallest;
}

Expr constantAt(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: return Expr::of(ValueType::Number, Cell::of(numberAt(state, index)));
    case LUA_TBOOLEAN: return Expr::of(ValueType::Condition, Cell::of(lua_toboolean(state, index) != 0));
    case LUA_TSTRING: return Expr::of(ValueType::Text, Cell::of(textIdAt(state, index, "")));
    case LUA_TTABLE: return pointOrGroupAt(state, lua_absindex(state, index));
    case LUA_TNIL:
    case LUA_TLIGHTUSERDATA: return Expr::of(ValueType::Units, Cell::of(unitAt(state, index)));
    default: return {};
  }
}

Cell valueAt(lua_State* state, int index, ValueType type, std::string_view what) {
  if (const UnitId unit = unitAt(state, index); unit && type == ValueType::Point) {
    return Visit::current().perform({.code = OpCode::PositionOf}, {Cell::of(unit)});
  }
  if (isList(type) && lua_istable(state, index)) return listAt(state, lua_absindex(state, index), type, what);
  if ((type == ValueType::Thing || type == ValueType::Spec) && lua_isnoneornil(state, index)) return {};
  const bool isText = lua_type(state, index) == LUA_TSTRING;
  if (isText && type == ValueType::Team) {
    const auto team = std::ranges::find(kTeamNames, textAt(state, index));
    if (team != kTeamNames.end()) return Cell::of(static_cast<Team>(team - kTeamNames.begin()));
  }
  const Expr value = isText && type != ValueType::Text ? Expr{} : constantAt(state, index);
  if (!value.given() || value.type != type) refuse(state, Msg::LuaWrongType, what, kindOf(type), kindAt(state, index));
  return value.constant;
}

Msg kindOf(ValueType type) { return namesOf(type).nounInLua; }

std::string kindAt(lua_State* state, int index) {
  if (lua_isnoneornil(state, index)) return "nil";
  return say(Msg::LuaKindNamed, lua_islightuserdata(state, index) ? "unit" : luaL_typename(state, index)).text;
}

std::string_view nameAt(lua_State* state, int index, std::string_view what) {
  if (lua_type(state, index) != LUA_TSTRING)
    refuse(state, Msg::LuaWrongType, what, Msg::LuaKindText, kindAt(state, index));
  const std::string_view name = textAt(state, index);
  charge(static_cast<std::int64_t>(name.size()));
  return name;
}

TextId textIdAt(lua_State* state, int index, std::string_view what) {
  const std::string_view text = nameAt(state, index, what);
  const TextId id = Visit::current().sim.model.findText(text);
  if (!id) refuse(state, Msg::LuaUnknownText, printable(text));
  return id;
}

AttributeId attributeAt(lua_State* state, int index, std::string_view what) {
  const Model& model = Visit::current().sim.model;
  const std::string_view name = nameAt(state, index, what);
  return {indexFrom(state, model.findAttribute(name), name, [&] { return model.attributeNames(); })};
}

std::uint32_t definitionAt(lua_State* state, int index, DefKind kind, std::string_view what) {
  const Visit& visit = Visit::current();
  const Model& model = visit.sim.model;
  const AbilityId within = visit.evaluator.context.ability;
  const std::string_view name = nameAt(state, index, what);
  return indexFrom(state, model.find(kind, name, within), name, [&] { return model.namesOf(kind, within); });
}

void refuseName(lua_State* state, Msg code, std::string_view name, const std::vector<std::string>& known) {
  const std::string shown = printable(name);
  charge(static_cast<std::int64_t>(known.size() * (shown.size() + 1)));
  refuse(state, code, shown, suggestion(shown, known));
}

}  // namespace gaslab::impl::lua
