// One value of each type of field.
#include <array>
#include <cmath>

#include "core/text.h"
#include "language/expr/late_compile.h"
#include "sim/lua/fields.h"

namespace gaslab::impl::lua {
namespace {

/// The type that a field takes, and another that will do.
std::pair<ValueType, ValueType> typesFor(Expects expects, ValueType given) {
  using enum ValueType;
  switch (expects) {
    case Expects::Number:
    case Expects::Span: return {Number, Number};
    case Expects::Condition: return {Condition, Condition};
    case Expects::Name: return {Text, Text};
    case Expects::Place: return {Point, Units};
    case Expects::Units: return {Units, Units};
    case Expects::Aim: return {Units, Point};
    case Expects::Items: return {Units, isList(given) ? given : Units};
    case Expects::Things: return {Thing, given == Things ? Things : Units};
    case Expects::UnitsOrFlag: return {Units, given == Thing ? Thing : Condition};
    case Expects::Team: return {Team, Team};
    case Expects::Any: break;
  }
  return {Unknown, given == Event ? Unknown : given};
}

template <class Value>
void store(void* place, Value value) {
  *static_cast<Value*>(place) = std::move(value);
}

}  // namespace

/// A string means what it would in YAML: an expression, unless the field takes a name.
Expr FieldReader::readText(int index, Expects expects, std::string_view what) {
  const std::string_view text = nameAt(state_, index, what);
  if (text.starts_with('$')) return visit_.compile(state_, text);
  if (expects == Expects::Name || expects == Expects::Any) return constantAt(state_, index);
  if (expects == Expects::Span && isSameWord(text, "Infinite")) return Expr::of(ValueType::Number, Cell::of(kLargest));
  return visit_.compile(state_, text);
}

Expr FieldReader::readExpression(int index, Expects expects, std::string_view what) {
  const bool isText = lua_type(state_, index) == LUA_TSTRING;
  const bool isEndless = expects == Expects::Span && lua_tonumber(state_, index) == HUGE_VAL;
  if (isEndless) return Expr::of(ValueType::Number, Cell::of(kLargest), visit_.here());
  Expr expr = isText ? readText(index, expects, what) : constantAt(state_, index);
  expr.source = visit_.here();
  const auto [wanted, tolerated] = typesFor(expects, expr.type);
  if (!expr.given() || (expr.type != wanted && expr.type != tolerated)) {
    refuse(state_, Msg::LuaWrongType, what, kindOf(wanted),
           isText ? say(kindOf(expr.type)).text : kindAt(state_, index));
  }
  if (expects == Expects::Place && expr.type == ValueType::Units) {
    if (expr.isConstant()) expr.code.push_back({.value = expr.constant});
    expr.code.push_back({.code = OpCode::PositionOf, .source = expr.source});
    expr.type = ValueType::Point;
  }
  return expr;
}

TagId FieldReader::readTag(int index, std::string_view what) {
  const std::string_view name = nameAt(state_, index, what);
  const TagId tag = model_.findTag(name);
  if (!tag) refuse(state_, Msg::LuaUnknownText, printable(name));
  return tag;
}

/// One tag or query, or a list of them.
std::vector<QueryTerm> FieldReader::readTerms(int index, std::string_view what, bool isExact, int depth) {
  std::vector<QueryTerm> terms;
  const auto add = [&](int item) {
    charge(kCostOfEngineCall);
    QueryTerm term =
        isMapAt(item) ? readInnerQuery(item, what, isExact, depth) : QueryTerm{readTag(item, what), isExact};
    if (term.given()) terms.push_back(std::move(term));
  };
  const lua_Unsigned count = lua_istable(state_, index) ? lua_rawlen(state_, index) : 0;
  if (count == 0) add(index);
  for (lua_Unsigned i = 1; i <= count; ++i) {
    lua_rawgeti(state_, index, static_cast<lua_Integer>(i));
    add(lua_gettop(state_));
    lua_pop(state_, 1);
  }
  return terms;
}

QueryTerm FieldReader::readInnerQuery(int index, std::string_view what, bool isExact, int depth) {
  if (depth > kMaxQueryDepth) refuse(state_, Msg::QueryTooDeep, kMaxQueryDepth);
  luaL_checkstack(state_, LUA_MINSTACK, nullptr);
  const std::vector<std::string> words{"Exact", "All", "Any", "None"};
  const std::vector<std::string> keys = keysAt(index, what);
  for (const std::string& key : keys) {
    if (std::ranges::none_of(words, [&](const std::string& word) { return isSameWord(word, key); }))
      refuseName(state_, Msg::LuaUnknownField, key, words);
  }
  QueryTerm term;
  const std::array<std::vector<QueryTerm>*, 4> parts{nullptr, &term.all, &term.any, &term.none};
  // `Exact` is read first, as the rest go by it.
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto key = std::ranges::find_if(keys, [&](const std::string& each) { return isSameWord(words[i], each); });
    if (key == keys.end()) continue;
    pushText(state_, *key);
    lua_rawget(state_, index);
    if (parts.at(i))
      *parts.at(i) = readTerms(lua_gettop(state_), *key, isExact, depth + 1);
    else
      isExact = valueAt(state_, lua_gettop(state_), ValueType::Condition, *key).condition();
    lua_pop(state_, 1);
  }
  return term;
}

void FieldReader::readQuery(int index, const Field& field, TagQuery& query) {
  QueryTerm root;
  if (isMapAt(index))
    root = readInnerQuery(index, field.name, false, 1);
  else
    (field.name.ends_with("RequiredTags") ? root.all : root.any) = readTerms(index, field.name, false, 2);
  query = TagQuery::of(std::move(root), visit_.here());
}

std::uint8_t FieldReader::readChoice(int index, const Field& field) {
  const std::string_view word = nameAt(state_, index, field.name);
  const auto choice =
      std::ranges::find_if(field.choices, [&](std::string_view each) { return isSameWord(each, word); });
  if (choice == field.choices.end()) {
    refuseName(state_, Msg::LuaUnknownName, word, {field.choices.begin(), field.choices.end()});
  }
  return static_cast<std::uint8_t>(choice - field.choices.begin());
}

int FieldReader::readInteger(int index, const Field& field) {
  const bool isBounded = field.least != field.most;
  const int least = isBounded ? field.least : std::numeric_limits<int>::min();
  const int most = isBounded ? field.most : std::numeric_limits<int>::max();
  int isWhole = 0;
  const lua_Integer value = lua_tointegerx(state_, index, &isWhole);
  if (!isWhole || value < least || value > most) refuse(state_, Msg::LuaNeedsWhole, field.name, least, most);
  return static_cast<int>(value);
}

DamageEntry FieldReader::readDamageEntry(int index, std::string_view what) {
  const std::string_view name = nameAt(state_, index, what);
  std::vector<std::string> known;
  for (ScopeId scope = visit_.script.scope; scope; scope = model_[scope].parent) {
    for (const TableEntry& entry : model_[scope].damage) {
      known.push_back(entry.name);
      if (entry.name != name) continue;
      LateExpression late = compileLate(model_, scope, entry.value, visit_.here());
      if (late.error) raiseError(state_, *late.error);
      const bool isModified = model_.modifiedStats.contains(name);
      return {
          {std::move(late.expr)}, entry.type, isModified ? model_[scope].ability : AbilityId{}, model_.findText(name)};
    }
  }
  refuseName(state_, Msg::LuaUnknownName, name, known);
}

void FieldReader::readValue(int index, const Field& field, void* value) {
  const std::string_view what = field.name;
  switch (field.type) {
    case FieldType::Flag: return store(value, valueAt(state_, index, ValueType::Condition, what).condition());
    case FieldType::Text: return store(value, printable(nameAt(state_, index, what)));
    case FieldType::Integer: return store(value, readInteger(index, field));
    case FieldType::Choice: return store(value, readChoice(index, field));
    case FieldType::Expression: return store(value, readExpression(index, field.expects, what));
    case FieldType::Key: return store(value, textIdAt(state_, index, what));
    case FieldType::Tag: return store(value, readTag(index, what));
    case FieldType::TagQuery: return readQuery(index, field, *static_cast<TagQuery*>(value));
    case FieldType::Attribute: return store(value, attributeAt(state_, index, what));
    case FieldType::DamageEntry: return store(value, readDamageEntry(index, what));
    case FieldType::Record: return readRecord(index, std::array{Part{field.record(), value}});
    case FieldType::UnitVariable: {
      const std::string_view name = nameAt(state_, index, what);
      if (!model_.findUnitVariable(name)) refuseName(state_, Msg::LuaUnknownVariable, name, {});
      return store(value, model_.findUnitVariable(name));
    }
    case FieldType::Reference:
      if (nameAt(state_, index, what).starts_with('$')) {
        if (field.keeps == ValueType::Spec) {
          Expr spec = readExpression(index, Expects::Any, what);
          if (spec.type == ValueType::Spec) return store(value, Reference{kNoIndex, std::move(spec), visit_.here()});
        }
        return store(value, Reference{kNoIndex, readExpression(index, Expects::Name, what), visit_.here()});
      }
      return store(value, Reference{definitionAt(state_, index, field.kind, what), {}, visit_.here()});
    default: refuse(state_, Msg::LuaFieldUnavailable, what);
  }
}

}  // namespace gaslab::impl::lua
