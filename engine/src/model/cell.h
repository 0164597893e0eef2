// The values of expressions.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/fixed.h"
#include "core/geometry.h"
#include "core/message.h"
#include "core/ticks.h"
#include "model/ids.h"

namespace gaslab::impl {

/// A unit is a group of one, so the two share a type. Unknown fits anywhere: it keeps one error from causing more.
/// A thing is a projectile, an area or a wall. An ability or an effect is the text of its name.
enum class ValueType : std::uint8_t {
  Unknown,
  Number,
  Condition,
  Text,
  Point,
  Units,
  Team,
  Event,
  Thing,
  /// An effect that has been prepared.
  Spec,
  /// `list()`, which will do for a list of any type.
  EmptyList,
  Numbers,
  Conditions,
  Texts,
  Points,
  Things,
};

/// What a type is called. sim/expr/value_types.cpp has how it behaves.
struct ValueTypeNames {
  /// In the language's schema.
  std::string_view word;
  Msg noun;
  Msg nounInLua;
  /// For a list.
  ValueType item = ValueType::Unknown;
};
inline constexpr auto kValueTypes = std::to_array<ValueTypeNames>({
    {"any", Msg::TypeNumber, Msg::LuaKindValue},
    {"number", Msg::TypeNumber, Msg::LuaKindNumber},
    {"condition", Msg::TypeCondition, Msg::LuaKindCondition},
    {"text", Msg::TypeText, Msg::LuaKindText},
    {"point", Msg::TypePoint, Msg::LuaKindPoint},
    {"units", Msg::TypeUnits, Msg::LuaKindUnits, ValueType::Units},
    {"team", Msg::TypeTeam, Msg::LuaKindTeam},
    {"event", Msg::TypeEvent, Msg::LuaKindValue},
    {"thing", Msg::TypeThing, Msg::TypeThing},
    {"spec", Msg::TypeSpec, Msg::TypeSpec},
    {"list", Msg::TypeList, Msg::TypeList},
    {"numbers", Msg::TypeNumbers, Msg::TypeNumbers, ValueType::Number},
    {"conditions", Msg::TypeConditions, Msg::TypeConditions, ValueType::Condition},
    {"texts", Msg::TypeTexts, Msg::TypeTexts, ValueType::Text},
    {"points", Msg::TypePoints, Msg::TypePoints, ValueType::Point},
    {"things", Msg::TypeThings, Msg::TypeThings, ValueType::Thing},
});
inline const ValueTypeNames& namesOf(ValueType type) { return kValueTypes.at(static_cast<std::size_t>(type)); }

/// A group is a list of units too, but is kept in its own way.
inline bool isList(ValueType type) { return type >= ValueType::EmptyList; }
inline ValueType itemTypeOf(ValueType list) { return namesOf(list).item; }
/// Unknown if there are no lists of that.
inline ValueType listTypeOf(ValueType item) {
  const auto found = std::ranges::find(kValueTypes, item, &ValueTypeNames::item);
  return found == kValueTypes.end() ? ValueType::Unknown : static_cast<ValueType>(found - kValueTypes.begin());
}

enum class Team : std::uint8_t { Enemy, Ally, All };
inline constexpr std::array<std::string_view, 3> kTeamNames{"$ENEMY", "$ALLY", "$ALL"};

/// Any value. Types are settled when a project loads, so it carries none. All zeros is 0, false, '' and nobody.
struct Cell {
  /// For a group or a list, how many items it has.
  std::int64_t first = 0;
  /// For a group of one, that unit; for a larger one, where the world keeps its list. For a number, its
  /// rest while an expression is worked out, and 0 anywhere else.
  std::int64_t second = 0;

  static Cell of(Number number) { return {number.millionths}; }
  static Cell of(Fine fine) { return {fine.rounded.millionths, fine.rest}; }
  static Cell of(bool condition) { return {condition ? 1 : 0}; }
  static Cell of(Point point) { return {point.x.millionths, point.y.millionths}; }
  static Cell of(Team team) { return {static_cast<std::int64_t>(team)}; }
  static Cell of(UnitId unit) { return unit ? Cell{1, unit.index} : Cell{}; }
  static Cell of(TextId text) { return {text ? text.index : 0}; }
  static Cell of(Deadline when) { return {when.onClock}; }
  static Cell whole(std::int64_t count) { return of(Number::whole(count)); }

  Number number() const { return {first}; }
  Fine fine() const { return {{first}, second}; }
  bool condition() const { return first != 0; }
  Point point() const { return {{first}, {second}}; }
  Deadline deadline() const { return {static_cast<Tick>(first)}; }
  Team team() const { return static_cast<Team>(first); }
  template <class Subject>
  Id<Subject> id() const {
    return {static_cast<std::uint32_t>(first)};
  }
  TextId text() const { return id<InternedText>(); }

  bool operator==(const Cell&) const = default;
};

}  // namespace gaslab::impl
