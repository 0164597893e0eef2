#include "sim/lua/library.h"

#include <array>
#include <numbers>

#include "sim/lua/portable_math.h"
#include "sim/lua/visit.h"

namespace gaslab::impl::lua {
namespace {

int callCharged(lua_State* state) {
  const auto& function = *static_cast<const LibraryFunction*>(lua_touserdata(state, lua_upvalueindex(1)));
  charge(kCostOfCall + lua_gettop(state));
  if (function.cost) charge(function.cost(state));
  const int results = function.run(state);
  charge(results);
  return results;
}

/// Calls the first argument with the rest, and leaves whether that went well before its results or its error.
bool callProtected(lua_State* state, int function) {
  const Scoped<int> deeper = Machine::running()->descend();
  const Scoped<bool> english = composeInEnglish();
  const bool succeeded = lua_pcall(state, lua_gettop(state) - function, LUA_MULTRET, 0) == LUA_OK;
  luaL_checkstack(state, 2, nullptr);
  lua_pushboolean(state, succeeded);
  lua_insert(state, function);
  return succeeded;
}

int protectedCall(lua_State* state) {
  luaL_checkany(state, 1);
  callProtected(state, 1);
  return lua_gettop(state);
}

/// With no `debug` library, a handler cannot tell that it runs after the stack has unwound.
int handledCall(lua_State* state) {
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_pushvalue(state, 2);
  lua_remove(state, 2);
  lua_insert(state, 1);
  if (!callProtected(state, 2)) {
    const Scoped<int> deeper = Machine::running()->descend();
    const Scoped<bool> english = composeInEnglish();
    lua_pushvalue(state, 1);
    lua_insert(state, -2);
    lua_pcall(state, 1, 1, 0);
  }
  return lua_gettop(state) - 1;
}

int convertToText(lua_State* state) {
  luaL_checkany(state, 1);
  pushAsText(state, 1);
  return 1;
}

}  // namespace

lua_CFunction stockFunction(lua_CFunction open, const char* name) {
  const PlainState scratch = newPlainState();
  lua_pushcfunction(scratch.get(), open);
  lua_call(scratch.get(), 0, 1);
  lua_getfield(scratch.get(), -1, name);
  return lua_tocfunction(scratch.get(), -1);
}

void pushFunction(lua_State* state, const LibraryFunction& function) {
  lua_pushlightuserdata(state, const_cast<LibraryFunction*>(&function));
  lua_pushcclosure(state, callCharged, 1);
}

void addFunctions(lua_State* state, std::span<const LibraryFunction> functions) {
  for (const LibraryFunction& function : functions) {
    pushFunction(state, function);
    lua_setfield(state, -2, function.name);
  }
}

void pushLibrary(lua_State* state, std::span<const LibraryFunction> functions) {
  lua_createtable(state, 0, static_cast<int>(functions.size()));
  addFunctions(state, functions);
}

std::int64_t costOfTexts(lua_State* state) {
  std::int64_t bytes = 0;
  for (int i = lua_gettop(state); i > 0; --i) {
    if (lua_type(state, i) == LUA_TSTRING) bytes += static_cast<std::int64_t>(lua_rawlen(state, i));
  }
  return bytes / kBytesPerInstruction;
}

void pushAsText(lua_State* state, int index) {
  if (lua_istable(state, index) || lua_isfunction(state, index)) {
    lua_pushstring(state, luaL_typename(state, index));
  } else {
    luaL_tolstring(state, index, nullptr);
  }
}

void openBasics(lua_State* state) {
  const auto stock = [](const char* name) { return stockFunction(luaopen_base, name); };
  static const std::array<LibraryFunction, 11> kFunctions{{
      {"assert", stock("assert")},
      {"error", stock("error")},
      {"ipairs", stock("ipairs")},
      {"next", sortedNext},
      {"pairs", sortedPairs},
      {"pcall", protectedCall},
      {"select", stock("select")},
      {"tonumber", stock("tonumber"), costOfTexts},
      {"tostring", convertToText},
      {"type", stock("type")},
      {"xpcall", handledCall},
  }};
  addFunctions(state, kFunctions);
  pushText(state, LUA_VERSION);
  lua_setfield(state, -2, "_VERSION");
}

namespace {

int giveFloat(lua_State* state, double value) {
  charge(kCostOfEngineCall);
  lua_pushnumber(state, value);
  return 1;
}

template <double (*Function)(double)>
int ofFloat(lua_State* state) {
  return giveFloat(state, Function(luaL_checknumber(state, 1)));
}

int takeLogarithm(lua_State* state) {
  const double value = luaL_checknumber(state, 1);
  return giveFloat(state, lua_isnoneornil(state, 2) ? logarithm(value) : logarithm(value, luaL_checknumber(state, 2)));
}

int takeArcTangent(lua_State* state) {
  const double y = luaL_checknumber(state, 1);
  return giveFloat(state, arcTangent(y, luaL_optnumber(state, 2, 1)));
}

int roll(lua_State* state) {
  Random& dice = Visit::current().dice();
  const int count = lua_gettop(state);
  if (count == 0) {
    lua_pushnumber(state, floatOf(dice.between(kZero, kOne)));
    return 1;
  }
  const lua_Integer low = count == 1 ? 1 : luaL_checkinteger(state, 1);
  const lua_Integer high = luaL_checkinteger(state, std::min(count, 2));
  if (high < low) refuse(state, Msg::LuaEmptyInterval, low, high);
  const std::uint64_t choices = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
  const std::uint64_t drawn = choices == 0 ? dice.next() : dice.below(choices);
  const std::uint64_t result = static_cast<std::uint64_t>(low) + drawn;
  lua_pushinteger(state, static_cast<lua_Integer>(result));
  return 1;
}

}  // namespace

void openMath(lua_State* state) {
  const auto exact = [](const char* name) { return LibraryFunction{name, stockFunction(luaopen_math, name)}; };
  static const std::array<LibraryFunction, 22> kFunctions{{
      exact("abs"),
      exact("ceil"),
      exact("deg"),
      exact("floor"),
      exact("fmod"),
      exact("max"),
      exact("min"),
      exact("modf"),
      exact("rad"),
      exact("tointeger"),
      exact("type"),
      exact("ult"),
      {"acos", ofFloat<arcCosine>},
      {"asin", ofFloat<arcSine>},
      {"atan", takeArcTangent},
      {"cos", ofFloat<cosine>},
      {"exp", ofFloat<exponential>},
      {"log", takeLogarithm},
      {"random", roll},
      {"sin", ofFloat<sine>},
      {"sqrt", ofFloat<squareRoot>},
      {"tan", ofFloat<tangent>},
  }};
  pushLibrary(state, kFunctions);
  lua_pushnumber(state, std::numbers::pi);
  lua_setfield(state, -2, "pi");
  lua_pushnumber(state, std::numeric_limits<double>::infinity());
  lua_setfield(state, -2, "huge");
  lua_pushinteger(state, LUA_MAXINTEGER);
  lua_setfield(state, -2, "maxinteger");
  lua_pushinteger(state, LUA_MININTEGER);
  lua_setfield(state, -2, "mininteger");
  lua_setfield(state, -2, "math");
}

}  // namespace gaslab::impl::lua
