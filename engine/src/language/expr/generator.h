// Type-checks a parsed expression, and lays it out as flat code. Tables and calculations are written out in place.
#pragma once

#include <vector>

#include "language/notes.h"

namespace gaslab::impl {

/// Tables and calculations that use one another can grow without end.
inline constexpr int kMaxGeneratedTerms = 20'000;
inline constexpr int kMaxGeneratorDepth = 600;
/// Each argument's type takes four bits of one word.
inline constexpr std::size_t kMaxParameters = 16;

class Generator {
 public:
  Generator(Linker& linker, Setting setting) : linker_(linker), model_(linker.model), setting_(std::move(setting)) {}

  /// With `Expects::Any`, `wanted` is the type that it must have, if that is known.
  Expr generate(const Syntax& syntax, Expects expects, ValueType wanted = ValueType::Unknown);
  /// Checks a calculation's formula, whatever its arguments may be.
  void check(const CalculationDef& calculation);
  int terms() const { return terms_; }
  /// A term left no code, perhaps for an error that was reported elsewhere. What was generated has a type, but cannot
  /// run.
  bool hasGaps() const { return hasGaps_; }

 private:
  using Kind = Syntax::Kind;
  /// What a piece of code leaves on the stack. A constant is exactly one operation.
  struct Value {
    ValueType type = ValueType::Unknown;
    bool isConstant = false;
  };
  /// A calculation's argument: on the stack of the code that pushed it, or else compiled anew wherever it is read.
  struct Binding {
    std::string_view name;
    const Syntax* syntax = nullptr;
    ValueType type = ValueType::Unknown;
    const std::vector<Op>* code = nullptr;
    std::uint32_t slot = 0;
  };
  /// A table entry or calculation that is being written out.
  struct Expansion {
    const void* subject = nullptr;
    ScopeId scope;
    std::vector<Binding> bindings;
    const Expansion* caller = nullptr;
  };

  /// The `past` that is being written out.
  struct Past {
    /// Where its seconds are on the stack, and the most that they can be.
    std::uint32_t slot = 0;
    Number seconds;
  };

  // generator.cpp
  /// `hint` only decides how a list is read.
  Value emit(const Syntax& syntax, ValueType hint = ValueType::Unknown);
  Value emitAs(const Syntax& syntax, ValueType wanted);
  Value dispatch(const Syntax& syntax, ValueType hint);
  Value emitFor(const Syntax& syntax, Expects expects, ValueType wanted);
  /// Turns what has been emitted into a value of another type, if it will do for one.
  bool convert(Value value, ValueType wanted, Source source);
  Value emitOneOf(const Syntax& syntax, std::initializer_list<ValueType> types, ValueType hint);
  Value list(const Syntax& syntax, ValueType hint);
  Value curve(const Syntax& syntax);
  /// Leaves one of several values: `jumps` are the operations that lead to them, in turn.
  Value alternatives(std::span<const Syntax> choices, std::span<const std::optional<std::size_t>> jumps,
                     ValueType hint);
  Value constant(ValueType type, Cell value, Source source);
  std::size_t add(const Op& op);
  void landJump(std::size_t jump);
  static Expr packaged(std::vector<Op> code, Value value, Source source);
  template <class... Arguments>
  Value fail(Source source, Msg code, const Arguments&... arguments) {
    return failWith(source, say(code, arguments...));
  }
  Value failWith(Source source, Message message);

  // generator_names.cpp
  ScopeId scope() const { return expansion_ ? expansion_->scope : setting_.scope; }
  Value variable(const Syntax& syntax, ValueType hint);
  std::optional<Value> knownVariable(const Syntax& syntax, ValueType hint);
  std::optional<Value> ownValue(const Syntax& syntax);
  Value argument(const Binding& binding, ValueType hint);
  bool isInScenario() const;
  std::optional<Value> summonName(const Syntax& syntax);
  Value bareName(const Syntax& syntax);
  std::optional<Value> definitionName(const Syntax& syntax);
  Value tableEntry(const Syntax& syntax, ScopeId scope, const TableEntry& entry, ValueType hint);
  Value memberOfUnits(const Syntax& syntax, Value subject);
  UnitId scenarioUnit(std::string_view name) const;
  std::vector<std::string> visibleNames(Source place) const;
  Value expand(Expansion expansion, const Syntax& body, const Syntax& use, ValueType hint);
  Value member(const Syntax& syntax);
  std::optional<Value> setMember(const Syntax& syntax);
  Value unitMember(const Syntax& syntax, std::string_view name);
  Value unknownMember(const Syntax& syntax, std::initializer_list<FunctionKind> kinds);

  // generator_calls.cpp
  Value call(const Syntax& syntax, ValueType hint);
  Value form(const Syntax& syntax, ValueType hint);
  Value operand(const Syntax& syntax, bool mayBePoint, bool takesPlace);
  Value arithmetic(const Syntax& syntax, const FunctionSpec& ofNumbers, ValueType hint);
  Value apply(const Syntax& syntax, const FunctionSpec& function, bool isConstant);
  Value logic(const Syntax& syntax);
  Value equality(const Syntax& syntax);
  Value conditional(const Syntax& syntax, ValueType hint);
  Value match(const Syntax& syntax, ValueType hint);
  Value snapshot(const Syntax& syntax, ValueType hint);
  Value calculation(const Syntax& syntax, const CalculationDef& def, ValueType hint);
  Value emitArgument(const Syntax& syntax, const ParameterDef& parameter);
  Value standIn(const Syntax& syntax, const CalculationDef& def, Value result);
  /// A member's subject has been emitted already.
  Value invoke(const Syntax& syntax, const FunctionSpec& function, std::optional<Value> subject = std::nullopt);
  Value nameArgument(const Syntax& syntax, const FunctionSpec& function, ParameterType type);
  std::optional<Value> folded(const Syntax& syntax, const FunctionSpec& function, std::size_t count);
  bool hasArity(const Syntax& syntax, const FunctionSpec& function, std::size_t count);

  // generator_lists.cpp
  Value newList(const Syntax& syntax, ValueType hint);
  Value append(const Syntax& syntax, ValueType hint);
  Value listMember(const Syntax& syntax, const FunctionSpec& function, ValueType list);
  /// Returns the type of a list of it.
  ValueType emitItem(const Syntax& syntax, ValueType list);
  Value groupWalk(const Syntax& syntax, const FunctionSpec& function);
  std::optional<Value> loopItem(const Syntax& syntax);
  void callOnList(const FunctionSpec* function, ValueType type, std::size_t count, Source source);

  // generator_tables.cpp
  std::optional<Value> tableValue(const Syntax& syntax, ValueType hint);
  /// The tables; and in a cell, the columns beside it.
  void addTableNames(Source place, std::vector<std::string>& names) const;

  // generator_past.cpp
  Value past(const Syntax& syntax, ValueType hint);
  /// Adds an operation that reads a unit; inside `past`, with the recall that stands in for it.
  void addRead(const Op& read, ValueType type, std::span<const Syntax> arguments = {}, bool areFixed = true);
  void refuseInPast(const Syntax& syntax);

  Linker& linker_;
  const Model& model_;
  Setting setting_;
  std::vector<Op>* code_ = nullptr;
  /// How many cells the code so far leaves on the stack.
  std::uint32_t height_ = 0;
  const Expansion* expansion_ = nullptr;
  const Past* past_ = nullptr;
  /// Where the outermost table that is being written out is named.
  Source tableUse_;
  int depth_ = 0;
  int terms_ = 0;
  bool hasGaps_ = false;
  /// In the argument of `.where` and its like, where `$IT` is a unit of the group.
  bool isInWalk_ = false;
};

}  // namespace gaslab::impl
