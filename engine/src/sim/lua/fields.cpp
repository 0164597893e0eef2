// Which fields were given, and whether they may stand together.
#include "sim/lua/fields.h"

#include "core/text.h"
#include "core/vectors.h"

namespace gaslab::impl::lua {
namespace {

std::vector<std::string> fieldNames(std::span<const FieldReader::Part> parts) {
  std::vector<std::string> names;
  for (const FieldReader::Part& part : parts) {
    for (const Field& field : part.record.fields) names.emplace_back(field.name);
  }
  return names;
}

/// A default is YAML, and those of actions are all single words or numbers.
void pushDefault(lua_State* state, const Field& field) {
  const std::string text(field.fallback);
  if (field.type == FieldType::Flag) return lua_pushboolean(state, text == "true");

  if (lua_stringtonumber(state, text.c_str()) == 0) pushText(state, text);
}

}  // namespace

std::vector<std::string> FieldReader::keysAt(int index, std::string_view what) {
  charge(slotsOf(state_, index) * kCostOfEngineCall);
  std::vector<std::string> keys;
  for (lua_pushnil(state_); lua_next(state_, index) != 0; lua_pop(state_, 1)) {
    if (lua_type(state_, -2) != LUA_TSTRING) refuse(state_, Msg::LuaNeedsMap, what);
    keys.emplace_back(nameAt(state_, -2, what));
  }
  sortBy(keys);
  return keys;
}

bool FieldReader::isMapAt(int index) {
  if (!lua_istable(state_, index) || lua_rawlen(state_, index) != 0) return false;
  pushText(state_, "x");
  const bool isPoint = lua_rawget(state_, index) == LUA_TNUMBER;
  lua_pop(state_, 1);
  return !isPoint;
}

std::vector<FieldReader::Given> FieldReader::pushGiven(int index, std::span<const Part> parts) {
  const Record& first = parts.front().record;
  if (lua_isnoneornil(state_, index)) return {};
  if (!isMapAt(index)) {
    const auto part = std::ranges::find_if(parts, [](const Part& each) { return each.record.boldField(); });
    if (part == parts.end()) refuse(state_, Msg::LuaNeedsMap, first.name);
    return {{part->record.boldField(), part->object, index}};
  }
  std::vector<Given> given;
  for (const std::string& key : keysAt(index, first.name)) {
    const auto part = std::ranges::find_if(parts, [&](const Part& each) { return each.record.find(key); });
    if (part == parts.end()) refuseName(state_, Msg::LuaUnknownField, key, fieldNames(parts));
    const Field* field = part->record.find(key);
    if (std::ranges::count(given, field, &Given::field) > 0) refuse(state_, Msg::LuaFieldTwice, field->name);
    luaL_checkstack(state_, LUA_MINSTACK, nullptr);
    pushText(state_, key);
    lua_rawget(state_, index);
    given.push_back({field, part->object, lua_gettop(state_)});
  }
  return given;
}

void FieldReader::checkConstraints(const Record& record, const std::vector<Given>& given) {
  const auto isGiven = [&](std::string_view name) {
    return std::ranges::any_of(given, [&](const Given& each) { return each.field->name == name; });
  };
  for (const Constraint& constraint : record.constraints) {
    const std::vector<std::string> names(constraint.fields.begin(), constraint.fields.end());
    const auto count = std::ranges::count_if(names, isGiven);
    if (constraint.kind != Constraint::Kind::Needs) {
      if (count > 1) refuse(state_, Msg::LuaOnlyOneOf, record.name, joined(names));
      if (count == 0 && constraint.kind == Constraint::Kind::ExactlyOne) {
        refuse(state_, Msg::LuaNeedsOneOf, record.name, joined(names));
      }
    } else if (count == 1 && isGiven(names.front())) {
      refuse(state_, Msg::LuaNeedsOneOf, names.front(), joined({names.begin() + 1, names.end()}));
    }
  }
}

void FieldReader::pushDefaults(const Part& part, std::vector<Given>& given) {
  for (const Field& field : part.record.fields) {
    if (std::ranges::count(given, &field, &Given::field) > 0) continue;
    if (field.fallback.empty()) {
      if (field.isRequired) refuse(state_, Msg::LuaNeedsField, part.record.name, field.name);
      continue;
    }
    luaL_checkstack(state_, LUA_MINSTACK, nullptr);
    pushDefault(state_, field);
    given.push_back({&field, part.object, lua_gettop(state_)});
  }
}

void FieldReader::readRecord(int index, std::span<const Part> parts) {
  const int top = lua_gettop(state_);
  std::vector<Given> given = pushGiven(index, parts);
  for (const Part& part : parts) checkConstraints(part.record, given);
  for (const Part& part : parts) {
    pushDefaults(part, given);
    if (!part.record.sourceOffset) continue;
    *reinterpret_cast<Source*>(static_cast<char*>(part.object) + *part.record.sourceOffset) = visit_.here();
  }
  // What a variable may be depends on the other fields.
  for (const Given& each : given) {
    if (each.field->type != FieldType::Variable) readField(each.index, *each.field, each.object);
  }
  for (const Given& each : given) {
    if (each.field->type == FieldType::Variable) readVariable(each, given);
  }
  lua_settop(state_, top);
}

void FieldReader::readField(int index, const Field& field, void* object) {
  void* member = field.in(object);
  if (field.type == FieldType::Entry) return readEntries(index, field, member);
  const bool isSeveral = field.isList && lua_istable(state_, index) &&
                         (lua_rawlen(state_, index) > 0 || keysAt(index, field.name).empty());
  if (!isSeveral) return readValue(index, field, field.makeRoom ? field.makeRoom(member, 1) : member);
  // The length of a table with holes can be far more than it holds.
  const auto count = std::min<lua_Unsigned>(lua_rawlen(state_, index), kBudget);
  charge(static_cast<std::int64_t>(count) * kCostOfEngineCall);
  char* items = static_cast<char*>(field.makeRoom(member, static_cast<std::size_t>(count)));
  for (std::size_t i = 0; i < count; ++i) {
    lua_rawgeti(state_, index, static_cast<lua_Integer>(i) + 1);
    readValue(lua_gettop(state_), field, items + i * field.stride);
    lua_pop(state_, 1);
  }
}

void FieldReader::readEntries(int index, const Field& field, void* member) {
  if (!lua_istable(state_, index)) refuse(state_, Msg::LuaNeedsMap, field.name);
  const std::vector<std::string> keys = keysAt(index, field.name);
  char* entry = static_cast<char*>(field.makeRoom(member, keys.size()));
  for (const std::string& key : keys) {
    *reinterpret_cast<Source*>(entry + field.sourceOffset) = visit_.here();
    pushText(state_, key);
    readField(lua_gettop(state_), *field.key, entry);
    lua_rawget(state_, index);
    readField(lua_gettop(state_), *field.value, entry);
    lua_pop(state_, 1);
    entry += field.stride;
  }
}

void FieldReader::readVariable(const Given& name, const std::vector<Given>& given) {
  const auto find = [&](std::string_view word) {
    return std::ranges::find(given, word, [](const Given& each) { return each.field->name; });
  };
  const std::string_view text = nameAt(state_, name.index, name.field->name);
  Variable variable;
  ValueType type = ValueType::Unknown;
  if (find("Unit") == given.end() && !text.empty()) variable = model_.findVariable(visit_.script.scope, text);
  if (variable.given()) {
    type = model_[variable].type;
  } else if (const UnitVariableId id = model_.findUnitVariable(text)) {
    variable.slot = id.index;
    type = model_[id].initial.type;
  } else {
    refuseName(state_, Msg::LuaUnknownVariable, text, {});
  }
  const auto value = find("Value");
  const ValueType assigned =
      value == given.end() ? name.field->keeps : static_cast<const Expr*>(value->field->in(value->object))->type;
  if (assigned != type) refuse(state_, Msg::LuaWrongType, text, kindOf(type), kindOf(assigned));
  *static_cast<Variable*>(name.field->in(name.object)) = variable;
}

}  // namespace gaslab::impl::lua
