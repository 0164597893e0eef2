// How an operator, function, built-in or member is declared: once, with its help and its code.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <optional>
#include <string>
#include "model/cell.h"

namespace gaslab::impl {

class Evaluator;

struct Call {
  /// A member's subject comes first.
  std::span<const Cell> args;
  Arithmetic& math;
  /// Null while constants are folded.
  Evaluator* evaluator = nullptr;
  /// A unit's member: that unit.
  UnitId unit;

  Number number(std::size_t index) const { return args[index].number(); }
};

/// From Tag on, the argument is a bare name, which becomes an id.
/// An Item is of the type of its list's items.
enum class ParameterType : std::uint8_t {
  Number,
  Condition,
  Place,
  Units,
  Item,
  Tag,
  Effect,
  Ability,
  Attribute,
  Cue,
  Key
};

struct Parameter {
  std::string_view name;
  ParameterType type = ParameterType::Number;
  /// Only a last one can be.
  bool isOptional = false;
};

enum class FunctionKind : std::uint8_t {
  Operator,
  Function,
  Builtin,
  UnitMember,
  GroupMember,
  EventMember,
  PointMember,
  ListMember,
  ThingMember,
  SpecMember,
  TextMember
};

/// Nothing for a type that has no members. Units have those of a group, and of a list, too.
inline std::optional<FunctionKind> membersOf(ValueType type) {
  if (isList(type)) return FunctionKind::ListMember;
  switch (type) {
    case ValueType::Units: return FunctionKind::UnitMember;
    case ValueType::Event: return FunctionKind::EventMember;
    case ValueType::Point: return FunctionKind::PointMember;
    case ValueType::Thing: return FunctionKind::ThingMember;
    case ValueType::Spec: return FunctionKind::SpecMember;
    case ValueType::Text: return FunctionKind::TextMember;
    default: return std::nullopt;
  }
}

/// What a project has to keep, or keep count of, for a feature to work; nothing is kept for a project that never asks.
enum class Tally : std::uint8_t { None, Hits, Cues, Casts, Uptime, Specs, StartingEvents };

struct FunctionSpec {
  FunctionKind kind = FunctionKind::Function;
  std::string_view name;
  std::vector<Parameter> parameters;
  ValueType result = ValueType::Number;
  std::string_view help;
  /// Null for the forms that the compiler lays out itself, such as `if`.
  Cell (*run)(Call&) = nullptr;
  /// It reads nothing but its arguments, so it can be folded.
  bool pure = false;
  /// Its last parameter may repeat.
  bool variadic = false;
  bool compares = false;
  bool random = false;
  /// Only for `Expect` and `Measures`, as what it reads is no part of the simulation's state.
  bool observes = false;
  Tally tally = Tally::None;
  /// For a list's member: what it gives is one of the items. If not, a result of Unknown is a list like its own.
  bool givesItem = false;
  /// For a group's member: its argument is worked out for each unit, and it is given all the results.
  bool goesThrough = false;
  /// A project's or a game's own of this name is meant in its place.
  bool yields = false;
  /// For one that a game registered: its definition.
  const void* extension = nullptr;

  /// `min(a, b, ...)`, or the name alone if it takes nothing.
  std::string signature() const {
    std::string list;
    for (const Parameter& parameter : parameters)
      list.append(list.empty() ? "" : ", ").append(parameter.name).append(parameter.isOptional ? "?" : "");
    return std::string(name) + (list.empty() ? "" : '(' + list + (variadic ? ", ...)" : ")"));
  }
};

}  // namespace gaslab::impl
