// Compiled expressions: flat code for a stack machine.
#pragma once

#include <vector>

#include "core/source.h"
#include "model/function.h"

namespace gaslab::impl {

/// Jumps are forward, by `index` operations.
enum class OpCode : std::uint8_t {
  Constant,
  /// `value` ticks, in seconds.
  Ticks,
  Call,
  /// A call whose first argument must be a unit.
  UnitCall,
  /// Compares two values of `type`; `index` is 1 to negate.
  Equal,
  Jump,
  JumpUnless,
  /// Jump, keeping the operand, if it settles the result.
  And,
  Or,
  /// Copies a calculation's argument from `index` cells down the stack.
  Argument,
  /// Drops the `count` arguments under a calculation's result.
  DropArguments,
  /// Takes the level's entry of the `count` jumps that follow.
  ByLevel,
  /// Interpolates between `count` pairs of a level and a value; `index` is its Interpolation.
  Curve,
  /// Slot `index` of the scope in `value`.
  Variable,
  UnitVariable,
  Attribute,
  /// The same, of `$SELF`.
  OwnAttribute,
  /// The effect's snapshot number `index`.
  Snapshot,
  PositionOf,
  /// Runs script `index` with `count` arguments.
  Script,
  /// Turns a text into the id of the definition of kind `index` that it names.
  Resolve,
  /// Applies what modifies the table entry named `index` of the ability in `value`.
  Adjust,
  /// Stands before an operation that reads a unit with `count` arguments, and takes its place with what the memory
  /// whose key is in `value` had as many seconds ago as are `index` cells down the stack.
  Recall,
  /// Runs the `index` operations that follow for each unit of a group, as `$IT`, and gives `function` the group and the
  /// results.
  Each,
  /// Does nothing. It shows that the value before it is from the stand-in of calculation `index`.
  StandIn,
};

struct Op {
  OpCode code = OpCode::Constant;
  ValueType type = ValueType::Unknown;
  std::uint32_t count = 0;
  std::uint32_t index = 0;
  Cell value;
  const FunctionSpec* function = nullptr;
  Source source;
};

struct Expr {
  /// Empty for a constant.
  std::vector<Op> code;
  Cell constant;
  Source source;
  /// Unknown for a field that was left out.
  ValueType type = ValueType::Unknown;
  /// It stands in brackets, so it is meant just as it is written.
  bool isBracketed = false;
  /// What rounding took from a constant number.
  std::int32_t rest = 0;

  static Expr of(ValueType type, Cell constant, Source source = {}) { return {{}, constant, source, type}; }

  bool given() const { return type != ValueType::Unknown; }
  bool isConstant() const { return code.empty(); }
  /// Whether it is that one built-in and nothing more.
  bool is(std::string_view builtin) const { return code.size() == 1 && mentions(builtin); }
  /// The attribute of `$SELF` that it reads, if it is nothing more.
  AttributeId attribute() const {
    return {code.size() == 1 && code[0].code == OpCode::OwnAttribute ? code[0].index : kNoIndex};
  }
  /// Whether it is `$SELF` or its place, under any spelling.
  bool isSelf() const {
    const bool isAlone = code.size() == 1 || (code.size() == 2 && mentions("position"));
    return isAlone && (mentions("SELF") || mentions("SOURCE"));
  }
  bool mayRoll() const {
    return std::ranges::any_of(
        code, [](const Op& op) { return op.code == OpCode::Script || (op.function && op.function->random); });
  }
  bool mentions(std::string_view builtin) const {
    return std::ranges::any_of(code, [&](const Op& op) { return op.function && op.function->name == builtin; });
  }
};

/// What a field takes. It decides how lists and bare words are read, as well as the type.
enum class Expects : std::uint8_t {
  Number,
  /// A number or `Infinite`.
  Span,
  Condition,
  /// Text, written bare unless it starts with `$`.
  Name,
  Place,
  Units,
  /// Units or a place; it keeps its own type.
  Aim,
  /// A group or a list.
  Items,
  /// Units, a thing or a list of things.
  Things,
  /// Units, a thing, or a condition that stands for the obvious unit.
  UnitsOrFlag,
  Team,
  Any,
};

template <Expects Wanted>
struct Typed : Expr {};

using NumberExpr = Typed<Expects::Number>;
using SpanExpr = Typed<Expects::Span>;
using Condition = Typed<Expects::Condition>;
using NameExpr = Typed<Expects::Name>;
using PlaceExpr = Typed<Expects::Place>;
using UnitsExpr = Typed<Expects::Units>;
using AimExpr = Typed<Expects::Aim>;
using ItemsExpr = Typed<Expects::Items>;
using ThingsExpr = Typed<Expects::Things>;
using TeamExpr = Typed<Expects::Team>;
using AnyExpr = Typed<Expects::Any>;

/// Something that `past` reads of a unit, and that is therefore noted on every tick.
struct MemoryDef {
  std::uint64_t key = 0;
  /// It reads `$SELF`.
  Expr reading;
  /// How far back it is asked about.
  Number seconds;
};

inline constexpr Number kLongestPast = Number::whole(60);

}  // namespace gaslab::impl
