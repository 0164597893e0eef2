// What can be worked out from places alone.
#include "core/geometry.h"
#include "model/registry.h"

namespace gaslab::impl {
namespace {

Point pointAt(const Call& call, std::size_t index) { return call.args[index].point(); }

template <Number (Arithmetic::*Operate)(Number, Number)>
Cell byCoordinate(Call& call, Point a, Point b) {
  return Cell::of(withinWorld(Point{(call.math.*Operate)(a.x, b.x), (call.math.*Operate)(a.y, b.y)}));
}

Point twice(const Call& call, std::size_t index) { return {call.number(index), call.number(index)}; }

/// The compiler picks these by the types of their operands, which their names spell out.
void addPointOperators(Registry& registry) {
  const auto add = [&](std::string_view name, Cell (*run)(Call&)) {
    registry.add({FunctionKind::Operator, name, {}, ValueType::Point, "", run, true});
  };
  add("point + point", [](Call& c) { return byCoordinate<&Arithmetic::add>(c, pointAt(c, 0), pointAt(c, 1)); });
  add("point - point", [](Call& c) { return byCoordinate<&Arithmetic::subtract>(c, pointAt(c, 0), pointAt(c, 1)); });
  add("point * number", [](Call& c) { return byCoordinate<&Arithmetic::multiply>(c, pointAt(c, 0), twice(c, 1)); });
  add("number * point", [](Call& c) { return byCoordinate<&Arithmetic::multiply>(c, twice(c, 0), pointAt(c, 1)); });
  add("point / number", [](Call& c) { return byCoordinate<&Arithmetic::divide>(c, pointAt(c, 0), twice(c, 1)); });
  add("negate point", [](Call& c) { return Cell::of(Point{} - pointAt(c, 0)); });
}

Cell turnedAbout(Call& call) {
  const Point pivot = call.args.size() > 2 ? pointAt(call, 2) : Point{};
  return Cell::of(Axes(pivot, directionOf(call.number(1))).toWorld(pointAt(call, 0) - pivot));
}

}  // namespace

void addPointArithmetic(Registry& registry) {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters, ValueType result,
                       std::string_view help, Cell (*run)(Call&)) {
    registry.add({FunctionKind::PointMember, name, std::move(parameters), result, help, run, true});
  };
  constexpr Parameter kPlace{"place", ParameterType::Place};
  addPointOperators(registry);
  add("x", {}, ValueType::Number, "Its first coordinate.", [](Call& c) { return Cell::of(pointAt(c, 0).x); });
  add("y", {}, ValueType::Number, "Its second coordinate.", [](Call& c) { return Cell::of(pointAt(c, 0).y); });
  add("length", {}, ValueType::Number, "How far it is from `[0, 0]`.",
      [](Call& c) { return Cell::of(distanceBetween({}, pointAt(c, 0))); });
  add("angle", {}, ValueType::Number, "Its direction from `[0, 0]`, in degrees.",
      [](Call& c) { return Cell::of(degreesOf(pointAt(c, 0))); });
  add("distance", {kPlace}, ValueType::Number, "How far it is from a place or a unit.",
      [](Call& c) { return Cell::of(distanceBetween(pointAt(c, 0), pointAt(c, 1))); });
  add("toward", {kPlace, {"d"}}, ValueType::Point, "The place that far from it toward another; below 0, away.",
      [](Call& c) { return Cell::of(stepToward(pointAt(c, 0), pointAt(c, 1), c.number(2))); });
  add("rotate", {{"degrees"}, {"around", ParameterType::Place, true}}, ValueType::Point,
      "Turned to the left about a place, or else about `[0, 0]`.", turnedAbout);
}

}  // namespace gaslab::impl
