#include "language/expr/generator.h"

#include "core/scoped.h"
#include "gaslab/interpolation.h"
#include "language/problems.h"

namespace gaslab::impl {

Expr Generator::generate(const Syntax& syntax, Expects expects, ValueType wanted) {
  std::vector<Op> code;
  code_ = &code;
  try {
    const Value value = emitFor(syntax, expects, wanted);
    Expr expr = packaged(std::move(code), value, syntax.source);
    expr.isBracketed = syntax.isBracketed;
    return expr;
  } catch (const Refusal& refusal) {
    linker_.error(syntax.source, refusal.message);
    return {};
  }
}

void Generator::check(const CalculationDef& calculation) {
  Expansion expansion{&calculation};
  for (const std::string& parameter : calculation.parameters) expansion.bindings.push_back({parameter});
  const Scoped inside(expansion_, &expansion);
  generate(calculation.formula, calculation.isGames ? Expects::Number : Expects::Any);
}

Expr Generator::packaged(std::vector<Op> code, Value value, Source source) {
  if (value.type == ValueType::Unknown) return {};
  if (!value.isConstant) return {std::move(code), {}, source, value.type};
  Expr expr = Expr::of(value.type, code.front().value, source);
  if (value.type == ValueType::Number) expr.rest = static_cast<std::int32_t>(std::exchange(expr.constant.second, 0));
  return expr;
}

Generator::Value Generator::emitFor(const Syntax& syntax, Expects expects, ValueType wanted) {
  using enum ValueType;
  switch (expects) {
    case Expects::Span:
      if (syntax.kind == Kind::Truth)
        return fail(syntax.source, Msg::WrongTypeOfTwo, nameOf(Number), "Infinite", nameOf(Condition));
      [[fallthrough]];
    case Expects::Number: return emitAs(syntax, Number);
    case Expects::Condition: return emitAs(syntax, Condition);
    case Expects::Name: return emitAs(syntax, Text);
    case Expects::Place: return emitAs(syntax, Point);
    case Expects::Units: return emitAs(syntax, Units);
    case Expects::Team: return emitAs(syntax, Team);
    case Expects::Aim: return emitOneOf(syntax, {Units, Point}, Point);
    case Expects::Items:
      if (syntax.kind == Kind::ByLevel && syntax.text.empty()) return newList(syntax, Unknown);
      return emitOneOf(syntax, {Units, EmptyList, Numbers, Conditions, Texts, Points, Things}, Units);
    case Expects::Things: return emitOneOf(syntax, {Thing, Units, Things}, Units);
    case Expects::UnitsOrFlag: return emitOneOf(syntax, {Units, Condition, Thing}, Units);
    case Expects::Any: break;
  }
  return wanted == Unknown ? emit(syntax) : emitAs(syntax, wanted);
}

Generator::Value Generator::emit(const Syntax& syntax, ValueType hint) {
  const Scoped deeper(depth_, depth_ + 1);
  if (++terms_ > kMaxGeneratedTerms || depth_ > kMaxGeneratorDepth)
    throw Refusal({}, say(Msg::ExpressionTooLarge, kMaxGeneratedTerms));
  const std::uint32_t below = height_;
  const Value value = dispatch(syntax, hint);
  height_ = below + 1;
  if (value.type == ValueType::Unknown) hasGaps_ = true;
  return value;
}

Generator::Value Generator::emitAs(const Syntax& syntax, ValueType wanted) {
  const Value value = emit(syntax, wanted);
  if (value.type == wanted || value.type == ValueType::Unknown)
    return {wanted, value.isConstant && value.type == wanted};
  if (!convert(value, wanted, syntax.source)) {
    const bool lacksComparison = wanted == ValueType::Condition && value.type == ValueType::Number;
    fail(syntax.source, lacksComparison ? Msg::NumberAsCondition : Msg::WrongType, nameOf(wanted), nameOf(value.type));
  }
  return {wanted};
}

bool Generator::convert(Value value, ValueType wanted, Source source) {
  using enum ValueType;
  if (wanted == Point && value.type == Units) {
    addRead({.code = OpCode::PositionOf, .source = source}, Point);
    return true;
  }
  if (wanted == Point && value.type == Thing) {
    refuseInPast({.source = source});
    add({.code = OpCode::Call,
         .count = 1,
         .function = model_.registry->findFunction(FunctionKind::ThingMember, "position"),
         .source = source});
    return true;
  }
  // All of these are zeros.
  const bool isNobody = value.type == Units && value.isConstant && code_->back().value == Cell{};
  return ((wanted == Thing || wanted == Spec) && isNobody) ||
         (value.type == EmptyList && (isList(wanted) || wanted == Units));
}

/// A message names only the first two types.
Generator::Value Generator::emitOneOf(const Syntax& syntax, std::initializer_list<ValueType> types, ValueType hint) {
  const Value value = emit(syntax, hint);
  if (contains(types, value.type) || value.type == ValueType::Unknown) return value;
  if (hint == ValueType::Point && convert(value, hint, syntax.source)) return {hint};
  return fail(syntax.source, Msg::WrongTypeOfTwo, nameOf(types.begin()[0]), nameOf(types.begin()[1]),
              nameOf(value.type));
}

Generator::Value Generator::dispatch(const Syntax& syntax, ValueType hint) {
  switch (syntax.kind) {
    case Kind::Number: return constant(ValueType::Number, Cell::of(syntax.number), syntax.source);
    case Kind::Truth: return constant(ValueType::Condition, Cell::of(syntax.number != kZero), syntax.source);
    case Kind::Ticks:
      add({.code = OpCode::Ticks, .value = Cell::of(syntax.number), .source = syntax.source});
      return {ValueType::Number};
    case Kind::Text:
      if (hint == ValueType::Units && scenarioUnit(syntax.text)) return bareName(syntax);
      return constant(ValueType::Text, Cell::of(linker_.text(syntax.text)), syntax.source);
    case Kind::Variable: return variable(syntax, hint);
    case Kind::Name:
      if (const std::optional<Value> name = hint == ValueType::Text ? definitionName(syntax) : std::nullopt)
        return *name;
      // In `{Walk: 3, 4}`, YAML ends the value at the comma.
      if (hint == ValueType::Point && !scenarioUnit(syntax.text) && parseNumber(syntax.text))
        return fail(syntax.source, Msg::PlaceNeedsTwo);
      return bareName(syntax);
    case Kind::Call: return call(syntax, hint);
    case Kind::Member:
      if (const std::optional<Value> cell = tableValue(syntax, hint)) return *cell;
      return member(syntax);
    case Kind::ByLevel: return list(syntax, hint);
    case Kind::Curve: return curve(syntax);
    case Kind::Table:
    case Kind::Broken: break;
  }
  return {};
}

Generator::Value Generator::list(const Syntax& syntax, ValueType hint) {
  const std::vector<Syntax>& parts = syntax.parts;
  if (parts.empty()) return fail(syntax.source, Msg::EmptyLevels);
  if (hint == ValueType::Units) return fail(syntax.source, Msg::ListOfUnits);
  const bool holdsPoints = std::ranges::all_of(parts, [](const Syntax& part) { return part.kind == Kind::ByLevel; });
  if (hint == ValueType::Point && !holdsPoints) {
    if (parts.size() != 2) return fail(syntax.source, Msg::PlaceNeedsTwo);
    return invoke(syntax, *model_.registry->findFunction(FunctionKind::Function, "point"));
  }
  if (parts.size() == 1) return emit(parts[0], hint);
  // Tried by itself, a table's pair may yet be a place; and a calculation's levels are its own affair.
  if (!setting_.isTrial && (!expansion_ || expansion_->scope)) linker_.levels(syntax.source, parts.size());
  add({.code = OpCode::ByLevel, .count = static_cast<std::uint32_t>(parts.size()), .source = syntax.source});
  std::vector<std::optional<std::size_t>> jumps(parts.size());
  for (auto& jump : jumps) jump = add({.code = OpCode::Jump});
  return alternatives(parts, jumps, hint);
}

Generator::Value Generator::curve(const Syntax& syntax) {
  if (syntax.parts.empty()) return fail(syntax.source, Msg::EmptyLevels);
  for (const Syntax& part : syntax.parts) emitAs(part, ValueType::Number);
  add({.code = OpCode::Curve,
       .count = static_cast<std::uint32_t>(syntax.parts.size() / 2),
       .index = static_cast<std::uint32_t>(interpolationNamed(syntax.text).value_or(Interpolation::Linear)),
       .source = syntax.source});
  return {ValueType::Number};
}

Generator::Value Generator::alternatives(std::span<const Syntax> choices,
                                         std::span<const std::optional<std::size_t>> jumps, ValueType hint) {
  const std::uint32_t below = height_;
  std::vector<std::size_t> exits;
  ValueType type = ValueType::Unknown;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (i > 0) exits.push_back(add({.code = OpCode::Jump}));
    if (jumps[i]) landJump(*jumps[i]);
    height_ = below;
    if (type == ValueType::EmptyList)
      type = emitFor(choices[i], Expects::Items, ValueType::Unknown).type;
    else
      type = type == ValueType::Unknown ? emit(choices[i], hint).type : emitAs(choices[i], type).type;
  }
  for (const std::size_t exit : exits) landJump(exit);
  return {type};
}

Generator::Value Generator::constant(ValueType type, Cell value, Source source) {
  add({.code = OpCode::Constant, .type = type, .value = value, .source = source});
  return {type, true};
}

std::size_t Generator::add(const Op& op) {
  code_->push_back(op);
  return code_->size() - 1;
}

void Generator::landJump(std::size_t jump) {
  (*code_)[jump].index = static_cast<std::uint32_t>(code_->size() - jump - 1);
}

Generator::Value Generator::failWith(Source source, Message message) {
  linker_.error(source, std::move(message));
  return {};
}

}  // namespace gaslab::impl
