// Operators, functions and calculations.
#include "core/scoped.h"
#include "core/text.h"
#include "language/expr/generator.h"
#include "language/expr/guesses.h"

namespace gaslab::impl {

namespace {

ValueType valueTypeOf(ParameterType type) {
  static constexpr std::array kTypes{ValueType::Number, ValueType::Condition, ValueType::Point, ValueType::Units};
  return kTypes[static_cast<std::size_t>(type)];
}

}  // namespace

Generator::Value Generator::call(const Syntax& syntax, ValueType hint) {
  const std::string& name = syntax.text;
  const Registry& registry = *model_.registry;
  const bool isBinary = syntax.parts.size() == 2;
  if (isBinary && (name == "and" || name == "or")) return logic(syntax);
  if (name == "==" || name == "!=") return equality(syntax);
  const FunctionSpec* builtIn = registry.findFunction(FunctionKind::Function, name);
  if (builtIn && !((builtIn->yields || builtIn->extension) && model_.find(DefKind::Calculation, name).found())) {
    if (builtIn->run) return invoke(syntax, *builtIn);
    return hasArity(syntax, *builtIn, syntax.parts.size()) ? form(syntax, hint) : Value{};
  }
  if (const FunctionSpec* function = registry.findFunction(FunctionKind::Operator, name))
    return function->result == ValueType::Number ? arithmetic(syntax, *function, hint) : invoke(syntax, *function);
  const Lookup own = model_.find(DefKind::Calculation, name);
  if (own.found()) note(linker_.notes, NameKind::Calculation, syntax.source, own.index);
  if (own.found()) return calculation(syntax, model_[Id<CalculationDef>{own.index}], hint);
  if (registry.findFunction(FunctionKind::UnitMember, name)) return fail(syntax.source, Msg::MemberAsFunction, name);
  std::vector<std::string> names = model_.namesOf(DefKind::Calculation);
  for (const FunctionSpec& function : registry.functions()) {
    if (function.kind == FunctionKind::Function) names.emplace_back(function.name);
  }
  return fail(syntax.source, Msg::UnknownName, Msg::KindFunction, name,
              adviceOn(name, names, say(Msg::DefineUnder, "Calculations").text));
}

Generator::Value Generator::form(const Syntax& syntax, ValueType hint) {
  if (syntax.text == "if") return conditional(syntax, hint);
  if (syntax.text == "match") return match(syntax, hint);
  if (syntax.text == "past") return past(syntax, hint);
  if (syntax.text == "list") return newList(syntax, hint);
  return syntax.text == "append" ? append(syntax, hint) : snapshot(syntax, hint);
}

Generator::Value Generator::operand(const Syntax& syntax, bool mayBePoint, bool takesPlace) {
  using enum ValueType;
  Value value = emit(syntax, takesPlace ? Point : Number);
  if (takesPlace && convert(value, Point, syntax.source)) value = {Point};
  if (value.type == Number || value.type == Unknown || (value.type == Point && mayBePoint)) return value;
  fail(syntax.source, Msg::WrongType, nameOf(Number), nameOf(value.type));
  return {Number};
}

/// Of numbers; or of points, which add and subtract, and are scaled by numbers.
Generator::Value Generator::arithmetic(const Syntax& syntax, const FunctionSpec& ofNumbers, ValueType hint) {
  using enum ValueType;
  if (!hasArity(syntax, ofNumbers, syntax.parts.size())) return {Number};
  const bool isSum = syntax.text == "+" || syntax.text == "-";
  const bool wantsPlace = hint == Point && (isSum || syntax.parts.size() == 1 || syntax.parts[0].kind != Kind::ByLevel);
  const Value left = operand(syntax.parts[0], true, wantsPlace);
  std::string name = syntax.text + " point";
  Value right{Number, true};
  if (syntax.parts.size() == 2) {
    // What is not known yet may be a point.
    const bool mayBePoint = left.type != Point && (syntax.text == "*" || (isSum && left.type == Unknown));
    right = left.type == Point && isSum ? emitAs(syntax.parts[1], Point) : operand(syntax.parts[1], mayBePoint, false);
    name = (left.type == Point || isSum ? "point " : "number ") + syntax.text +
           (right.type == Point ? " point" : " number");
  }
  const bool isOfPoints = left.type == Point || right.type == Point;
  return apply(syntax, isOfPoints ? *model_.registry->findFunction(FunctionKind::Operator, name) : ofNumbers,
               left.isConstant && right.isConstant);
}

Generator::Value Generator::logic(const Syntax& syntax) {
  emitAs(syntax.parts[0], ValueType::Condition);
  const std::size_t jump = add({.code = syntax.text == "and" ? OpCode::And : OpCode::Or});
  --height_;
  emitAs(syntax.parts[1], ValueType::Condition);
  landJump(jump);
  return {ValueType::Condition};
}

Generator::Value Generator::equality(const Syntax& syntax) {
  const ValueType left = emit(syntax.parts[0]).type;
  const Value other = emit(syntax.parts[1], left);
  const ValueType right = left != ValueType::Point && convert(other, left, syntax.source) ? left : other.type;
  if (left != right && left != ValueType::Unknown && right != ValueType::Unknown) {
    fail(syntax.source, Msg::CannotCompare, nameOf(left), nameOf(right));
  }
  add({.code = OpCode::Equal, .type = left, .index = syntax.text == "!=" ? 1U : 0U, .source = syntax.source});
  return {ValueType::Condition};
}

Generator::Value Generator::conditional(const Syntax& syntax, ValueType hint) {
  emitAs(syntax.parts[0], ValueType::Condition);
  --height_;
  const std::array<std::optional<std::size_t>, 2> jumps{std::nullopt, add({.code = OpCode::JumpUnless})};
  return alternatives(std::span(syntax.parts).subspan(1), jumps, hint);
}

/// x is worked out once, as it may be a roll, and stays on the stack under the result.
Generator::Value Generator::match(const Syntax& syntax, ValueType hint) {
  const std::vector<Syntax>& parts = syntax.parts;
  if (parts.size() % 2 != 0) return fail(syntax.source, Msg::MatchLacksOtherwise);
  const ValueType keys = emit(parts[0]).type;
  const std::uint32_t above = height_;
  ValueType type = ValueType::Unknown;
  const auto emitResult = [&](const Syntax& part) {
    height_ = above;
    type = (type == ValueType::Unknown ? emit(part, hint) : emitAs(part, type)).type;
  };
  std::vector<std::size_t> exits;
  for (std::size_t i = 1; i + 1 < parts.size(); i += 2) {
    add({.code = OpCode::Argument, .index = 1});
    height_ = above + 1;
    keys == ValueType::Unknown ? emit(parts[i]) : emitAs(parts[i], keys);
    add({.code = OpCode::Equal, .type = keys, .source = parts[i].source});
    const std::size_t next = add({.code = OpCode::JumpUnless});
    emitResult(parts[i + 1]);
    exits.push_back(add({.code = OpCode::Jump}));
    landJump(next);
  }
  emitResult(parts.back());
  for (const std::size_t exit : exits) landJump(exit);
  add({.code = OpCode::DropArguments, .count = 1});
  return {type};
}

Generator::Value Generator::snapshot(const Syntax& syntax, ValueType hint) {
  if (setting_.isTrial) return {emit(syntax.parts[0], hint).type};
  if (!setting_.effect) return fail(syntax.source, Msg::SnapshotOutsideEffect);
  std::vector<Op> code;
  Value value;
  {
    const Scoped apart(code_, &code);
    const Scoped fresh(height_, 0);
    const Scoped present(past_, nullptr);
    value = emit(syntax.parts[0], hint);
  }
  const std::uint32_t index =
      linker_.snapshot(setting_.effect, packaged(std::move(code), value, syntax.parts[0].source));
  add({.code = OpCode::Snapshot, .index = index, .value = {setting_.effect.index}, .source = syntax.source});
  return {value.type};
}

Generator::Value Generator::calculation(const Syntax& syntax, const CalculationDef& def, ValueType hint) {
  if (syntax.parts.size() != def.parameters.size()) {
    return fail(syntax.source, Msg::WrongArgumentCount, def.name + '(' + joined(def.parameters) + ')',
                syntax.parts.size());
  }
  Expansion expansion{&def};
  std::uint32_t pushed = 0;
  static_assert(kValueTypes.size() <= 16, "Each argument's type has four bits.");
  std::uint64_t types = 0;
  for (std::size_t i = 0; i < syntax.parts.size(); ++i) {
    const Value value = emitArgument(syntax.parts[i], def.details[i]);
    types |= static_cast<std::uint64_t>(value.type) << (4 * (i % kMaxParameters));
    // A constant is better written into the formula, where it can be folded; but there it would lose its `Type`.
    const bool isKept = def.lua() || def.supplied || !value.isConstant || def.details[i].type;
    expansion.bindings.push_back(
        {def.parameters[i], &syntax.parts[i], value.type, isKept ? code_ : nullptr, height_ - 1});
    pushed += isKept ? 1 : 0;
    if (isKept) continue;
    code_->pop_back();
    --height_;
  }
  if (def.lua()) {
    refuseInPast(syntax);
    add({.code = OpCode::Script,
         .count = pushed,
         .index = def.lua().index,
         .value = {static_cast<std::int64_t>(types)},
         .source = syntax.source});
    return {ValueType::Number};
  }
  if (def.supplied) return apply(syntax, *model_.registry->findFunction(FunctionKind::Function, def.name), false);
  Value result = expand(std::move(expansion), def.formula, syntax, def.isGames ? ValueType::Number : hint);
  if (def.isGames) result = standIn(syntax, def, result);
  if (pushed > 0) add({.code = OpCode::DropArguments, .count = pushed});
  return {result.type, result.isConstant && pushed == 0};
}

Generator::Value Generator::emitArgument(const Syntax& syntax, const ParameterDef& parameter) {
  if (!parameter.type) return emit(syntax);
  if (parameter.type != ArgumentType::Effect || (syntax.kind != Kind::Name && syntax.kind != Kind::Text))
    return emitAs(syntax, heldAs(*parameter.type));
  const Lookup lookup = model_.find(DefKind::Effect, syntax.text, setting_.ability);
  if (lookup.found())
    note(linker_.notes, NameKind::Effect, syntax.source, lookup.index);
  else
    failWith(syntax.source, whyUnknown(model_, DefKind::Effect, syntax.text, lookup, setting_.ability));
  return emit({Kind::Text, syntax.source, lookup.found() ? model_[EffectId{lookup.index}].name : syntax.text});
}

/// It is never a constant, as the game's own could not be used where only a constant will do.
Generator::Value Generator::standIn(const Syntax& syntax, const CalculationDef& def, Value result) {
  if (result.type == ValueType::Unknown) return result;
  if (result.type != ValueType::Number)
    return fail(def.formula.source, Msg::WrongType, nameOf(ValueType::Number), nameOf(result.type));
  add({.code = OpCode::StandIn, .index = def.index, .source = syntax.source});
  return {ValueType::Number};
}

bool Generator::hasArity(const Syntax& syntax, const FunctionSpec& function, std::size_t count) {
  const bool lacksOptional = count + 1 == function.parameters.size() && function.parameters.back().isOptional;
  if (count == function.parameters.size() || lacksOptional || (function.variadic && count > function.parameters.size()))
    return true;
  fail(syntax.source, Msg::WrongArgumentCount, function.signature(), count);
  return false;
}

Generator::Value Generator::invoke(const Syntax& syntax, const FunctionSpec& function, std::optional<Value> subject) {
  const std::span<const Syntax> given = std::span(syntax.parts).subspan(subject ? 1 : 0);
  if (!hasArity(syntax, function, given.size())) return {function.result};
  if (function.observes && !setting_.observes && !setting_.isTrial)
    fail(syntax.source, Msg::OnlyForExpectations, function.name);
  linker_.needs(function.tally);
  bool areConstant = true;
  const std::uint32_t below = height_;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const ParameterType type = function.parameters[std::min(i, function.parameters.size() - 1)].type;
    const Value value =
        type >= ParameterType::Tag ? nameArgument(given[i], function, type) : emitAs(given[i], valueTypeOf(type));
    areConstant = areConstant && value.isConstant;
    height_ = below + static_cast<std::uint32_t>(i) + 1;
  }
  if (function.kind == FunctionKind::ThingMember) refuseInPast(syntax);
  if (function.kind != FunctionKind::UnitMember)
    return apply(syntax, function, function.pure && areConstant && (!subject || subject->isConstant));
  addRead({.code = OpCode::UnitCall,
           .count = static_cast<std::uint32_t>(syntax.parts.size()),
           .function = &function,
           .source = syntax.source},
          function.result, given, areConstant);
  return {function.result};
}

/// Its arguments have been emitted.
Generator::Value Generator::apply(const Syntax& syntax, const FunctionSpec& function, bool isConstant) {
  if (const auto value = isConstant ? folded(syntax, function, syntax.parts.size()) : std::nullopt) return *value;
  add({.code = OpCode::Call,
       .count = static_cast<std::uint32_t>(syntax.parts.size()),
       .function = &function,
       .source = syntax.source});
  return {function.result};
}

/// A sum with a fault is left as it is, so that the run reports it if it is ever reached.
std::optional<Generator::Value> Generator::folded(const Syntax& syntax, const FunctionSpec& function,
                                                  std::size_t count) {
  const std::size_t first = code_->size() - count;
  std::vector<Cell> args;
  std::ranges::transform(std::span(*code_).subspan(first), std::back_inserter(args), &Op::value);
  Arithmetic math;
  Call invocation{args, math, nullptr, {}};
  const Cell result = function.run(invocation);
  if (math.fault != Fault::None) return std::nullopt;
  code_->resize(first);
  return constant(function.result, result, syntax.source);
}

Generator::Value Generator::nameArgument(const Syntax& syntax, const FunctionSpec& function, ParameterType type) {
  const auto id = [&](std::uint32_t index) { return constant(ValueType::Number, {index}, syntax.source); };
  if (type == ParameterType::Ability && syntax.kind == Kind::Variable && syntax.text == "SKILL" && setting_.ability) {
    return id(setting_.ability.index);
  }
  const DefKind kind = type == ParameterType::Effect ? DefKind::Effect : DefKind::Ability;
  if (syntax.kind != Kind::Text && (type == ParameterType::Effect || type == ParameterType::Ability) &&
      !function.extension) {
    emitAs(syntax, ValueType::Text);
    add({.code = OpCode::Resolve, .index = static_cast<std::uint32_t>(kind), .source = syntax.source});
    if (linker_.notes) linker_.notes->computed.set(static_cast<std::size_t>(kind));
    return {ValueType::Number};
  }
  if (syntax.kind != Kind::Text) return fail(syntax.source, Msg::ArgumentMustBeName, function.signature());
  const std::string& name = syntax.text;
  if (type == ParameterType::Cue) note(linker_.notes, NameKind::Cue, syntax.source, kNoIndex, name);
  if (type == ParameterType::Cue || type == ParameterType::Key) return id(linker_.text(name).index);
  if (type == ParameterType::Tag) {
    return id(linker_
                  .tag(name, syntax.source,
                       function.kind == FunctionKind::EventMember || function.kind == FunctionKind::TextMember
                           ? TagUse::TestsLabels
                           : TagUse::TestsUnit)
                  .index);
  }
  if (type == ParameterType::Attribute) {
    const Lookup attribute = model_.findAttribute(name, setting_.set);
    if (attribute.found()) note(linker_.notes, NameKind::Attribute, syntax.source, attribute.index);
    return attribute.found() ? id(attribute.index)
                             : failWith(syntax.source, whyUnknownAttribute(model_, name, attribute));
  }
  const Lookup lookup = model_.find(kind, name, setting_.ability);
  if (lookup.found()) note(linker_.notes, nameKindOf(kind), syntax.source, lookup.index);
  return lookup.found() ? id(lookup.index)
                        : failWith(syntax.source, whyUnknown(model_, kind, name, lookup, setting_.ability));
}

}  // namespace gaslab::impl
