// Lists. Their operations take their types from their items.
#include "language/expr/generator.h"

namespace gaslab::impl {

void Generator::callOnList(const FunctionSpec* function, ValueType type, std::size_t count, Source source) {
  add({.code = OpCode::Call,
       .type = type,
       .count = static_cast<std::uint32_t>(count),
       .function = function,
       .source = source});
}

ValueType Generator::emitItem(const Syntax& syntax, ValueType list) {
  if (itemTypeOf(list) != ValueType::Unknown) {
    emitAs(syntax, itemTypeOf(list));
    return list;
  }
  ValueType hint = syntax.kind == Kind::Name && !scenarioUnit(syntax.text) ? ValueType::Text : ValueType::Unknown;
  if (syntax.kind == Kind::ByLevel && syntax.text.empty() && syntax.parts.size() == 2) hint = ValueType::Point;
  const ValueType item = emit(syntax, hint).type;
  if (item != ValueType::Unknown && listTypeOf(item) == ValueType::Unknown)
    fail(syntax.source, Msg::NoListOf, nameOf(item));
  return listTypeOf(item);
}

Generator::Value Generator::newList(const Syntax& syntax, ValueType hint) {
  if (syntax.parts.empty()) return constant(ValueType::EmptyList, {}, syntax.source);
  ValueType type = isList(hint) ? hint : ValueType::EmptyList;
  for (const Syntax& part : syntax.parts) type = emitItem(part, type);
  callOnList(model_.registry->findFunction(FunctionKind::Operator, "new list"), type, syntax.parts.size(),
             syntax.source);
  return {type};
}

Generator::Value Generator::append(const Syntax& syntax, ValueType hint) {
  ValueType type = emitFor(syntax.parts[0], Expects::Items, ValueType::Unknown).type;
  if (type == ValueType::EmptyList && isList(hint)) type = hint;
  type = emitItem(syntax.parts[1], type);
  callOnList(model_.registry->findFunction(FunctionKind::Operator, "longer list"), type, 2, syntax.source);
  return {type};
}

Generator::Value Generator::listMember(const Syntax& syntax, const FunctionSpec& function, ValueType list) {
  if (!hasArity(syntax, function, syntax.parts.size() - 1)) return {};
  if (function.name == "sum" && list != ValueType::Numbers && list != ValueType::EmptyList)
    return fail(syntax.source, Msg::WrongType, nameOf(ValueType::Numbers), nameOf(list));
  if (syntax.parts.size() > 1 && function.parameters[0].type == ParameterType::Item)
    list = emitItem(syntax.parts[1], list);
  else if (syntax.parts.size() > 1)
    emitAs(syntax.parts[1], ValueType::Number);
  callOnList(&function, list, syntax.parts.size(), syntax.source);
  // Until a variable's first item is met, what it holds is unknown. If none ever is, it holds numbers.
  if (function.givesItem)
    return {list == ValueType::EmptyList && !linker_.firstError ? ValueType::Number : itemTypeOf(list)};
  return {function.result == ValueType::Unknown ? list : function.result};
}

Generator::Value Generator::groupWalk(const Syntax& syntax, const FunctionSpec& function) {
  if (!hasArity(syntax, function, syntax.parts.size() - 1)) return {function.result};
  const std::size_t walk = add({.code = OpCode::Each, .function = &function, .source = syntax.source});
  const Scoped inside(isInWalk_, true);
  emitAs(syntax.parts[1],
         function.parameters[0].type == ParameterType::Condition ? ValueType::Condition : ValueType::Number);
  landJump(walk);
  return {function.result};
}

/// Nothing where `$IT` is a unit.
std::optional<Generator::Value> Generator::loopItem(const Syntax& syntax) {
  if (!setting_.loop || isInWalk_) return std::nullopt;
  Linker quiet(model_);
  quiet.firstError.emplace();
  Generator outer(quiet, setting_.loop->around);
  outer.terms_ = terms_;
  outer.depth_ = depth_;
  const ValueType list = outer.generate(setting_.loop->items, Expects::Items).type;
  terms_ = outer.terms_;
  if (!isList(list)) return std::nullopt;
  if (list == ValueType::EmptyList && linker_.firstError) return Value{};
  const ValueType item = list == ValueType::EmptyList ? ValueType::Number : itemTypeOf(list);
  callOnList(model_.registry->findFunction(FunctionKind::Operator, "loop item"), item, 0, syntax.source);
  return Value{item};
}

}  // namespace gaslab::impl
