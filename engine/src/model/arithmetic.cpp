// The operators and functions that need no world, so that the compiler can fold them.
#include <functional>

#include "model/registry.h"

namespace gaslab::impl {
namespace {

template <Number (Arithmetic::*Operate)(Number)>
Cell unary(Call& call) {
  return Cell::of((call.math.*Operate)(call.number(0)));
}

template <Number (Arithmetic::*Operate)(Number, Number)>
Cell binary(Call& call) {
  return Cell::of((call.math.*Operate)(call.number(0), call.number(1)));
}

template <Fine (*Operate)(Arithmetic&, Fine, Fine)>
Cell finely(Call& call) {
  return Cell::of(Operate(call.math, call.args[0].fine(), call.args[1].fine()));
}

template <class Compare>
Cell comparison(Call& call) {
  return Cell::of(Compare{}(call.number(0), call.number(1)));
}

template <class Compare>
Cell extreme(Call& call) {
  return std::ranges::min(call.args, Compare{}, &Cell::first);
}

void addOperators(Registry& registry) {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters, ValueType result,
                       Cell (*run)(Call&)) -> FunctionSpec& {
    return registry.add({FunctionKind::Operator, name, std::move(parameters), result, "", run, true});
  };
  const std::vector<Parameter> two{{"a"}, {"b"}};
  add("+", two, ValueType::Number, finely<sumOf>);
  add("-", two, ValueType::Number,
      [](Call& c) { return Cell::of(sumOf(c.math, c.args[0].fine(), -c.args[1].fine())); });
  add("*", two, ValueType::Number, finely<productOf>);
  add("/", two, ValueType::Number, finely<quotientOf>);
  add("negate", {{"a"}}, ValueType::Number, [](Call& c) { return Cell::of(-c.args[0].fine()); });
  add("not", {{"a", ParameterType::Condition}}, ValueType::Condition,
      [](Call& c) { return Cell::of(!c.args[0].condition()); });
  add("<", two, ValueType::Condition, comparison<std::less<>>).compares = true;
  add("<=", two, ValueType::Condition, comparison<std::less_equal<>>).compares = true;
  add(">", two, ValueType::Condition, comparison<std::greater<>>).compares = true;
  add(">=", two, ValueType::Condition, comparison<std::greater_equal<>>).compares = true;
}

void addFunctions(Registry& registry) {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters, std::string_view help,
                       Cell (*run)(Call&)) -> FunctionSpec& {
    return registry.add({FunctionKind::Function, name, std::move(parameters), ValueType::Number, help, run, true});
  };
  add("min", {{"a"}, {"b"}}, "The lowest.", extreme<std::less<>>).variadic = true;
  add("max", {{"a"}, {"b"}}, "The highest.", extreme<std::greater<>>).variadic = true;
  add("clamp", {{"x"}, {"low"}, {"high"}}, "x, kept between the two.", [](Call& c) {
    return std::ranges::min(std::ranges::max(c.args[0], c.args[1], {}, &Cell::first), c.args[2], {}, &Cell::first);
  });
  add("abs", {{"x"}}, "Without its sign.",
      [](Call& c) { return c.number(0) < kZero ? Cell::of(-c.args[0].fine()) : c.args[0]; });
  add("floor", {{"x"}}, "Rounded down.", unary<&Arithmetic::floor>);
  add("ceil", {{"x"}}, "Rounded up.", unary<&Arithmetic::ceil>);
  add("round", {{"x"}}, "The nearest whole number, halves away from zero.", unary<&Arithmetic::round>);
  add("sqrt", {{"x"}}, "The square root.", unary<&Arithmetic::squareRoot>);
  add("pow", {{"x"}, {"y"}}, "x to the power of y.", binary<&Arithmetic::power>);
  add("mod", {{"x"}, {"y"}}, "The remainder, with the sign of y.", binary<&Arithmetic::modulo>);
  add("point", {{"x"}, {"y"}}, "A place.", [](Call& c) {
    return Cell::of(withinWorld(Point{c.number(0), c.number(1)}));
  }).result = ValueType::Point;
  add("if", {{"condition", ParameterType::Condition}, {"a"}, {"b"}},
      "a if the condition holds, else b. They may be of any one type.", nullptr)
      .result = ValueType::Unknown;
  add("snapshot", {{"x"}}, "In an effect: x as it was when the effect was applied.", nullptr).result =
      ValueType::Unknown;
  const auto addForm = [&](std::string_view name, std::vector<Parameter> parameters,
                           std::string_view help) -> FunctionSpec& {
    return registry.add({.name = name,
                         .parameters = std::move(parameters),
                         .result = ValueType::Unknown,
                         .help = help,
                         .yields = true});
  };
  addForm("past", {{"x"}, {"seconds"}}, "What x was that long ago, or at the start. Whom it reads is settled now.");
  addForm("list", {{"a", ParameterType::Item, true}}, "A list of values of any one type. A list of units is a group.")
      .variadic = true;
  addForm("append", {{"list"}, {"x"}}, "The list, with x at its end.");
  addForm("match", {{"x"}, {"key"}, {"value"}, {"otherwise"}},
          "The value after the first key that equals x; with none, the last argument. It takes any number of pairs.")
      .variadic = true;
}

void addConstants(Registry& registry) {
  const auto add = [&](std::string_view name, ValueType type, std::string_view help, Cell (*run)(Call&)) {
    registry.add({FunctionKind::Builtin, name, {}, type, help, run, true});
  };
  add("NOBODY", ValueType::Units, "The empty group.", [](Call&) { return Cell{}; });
  add("ENEMY", ValueType::Team, "Every team but that of `$SELF`.", [](Call&) { return Cell::of(Team::Enemy); });
  add("ALLY", ValueType::Team, "The team of `$SELF`, itself included.", [](Call&) { return Cell::of(Team::Ally); });
  add("ALL", ValueType::Team, "Every team.", [](Call&) { return Cell::of(Team::All); });
}

}  // namespace

void addArithmetic(Registry& registry) {
  addOperators(registry);
  addFunctions(registry);
  addConstants(registry);
  addPointArithmetic(registry);
}

}  // namespace gaslab::impl
