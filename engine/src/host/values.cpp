// Values cross between a game and the simulation.
#include "gaslab/host/values.h"

#include "host/session.h"
#include "sim/expr/value_types.h"
#include "sim/space/things.h"
#include "sim/state/groups.h"

namespace gaslab::host {
namespace {

struct ToGame {
  const impl::Sim& sim;
  impl::ValueType type;

  template <class Item>
  Value listOf(const impl::Values& list) const {
    std::vector<Item> items;
    items.reserve(list.items.size());
    for (const impl::Cell item : list.items) items.push_back(std::get<Item>(valueOf(sim, list.type, item)));
    return items;
  }

  Value operator()(std::monostate /*nothing*/) const {
    if (type == impl::ValueType::Spec) return std::string();
    return type == impl::ValueType::Thing ? Value(Point{}) : Value(std::string("0"));
  }
  Value operator()(Number number) const { return number; }
  Value operator()(bool condition) const { return condition; }
  Value operator()(std::string_view text) const { return std::string(text); }
  Value operator()(impl::Point point) const { return Point{point.x, point.y}; }
  Value operator()(impl::ThingId thing) const { return (*this)(bodyOf(sim.world, thing).position); }
  Value operator()(impl::SpecId spec) const { return sim.model[sim.world.specs[spec].effect].name; }
  Value operator()(const impl::Values& list) const {
    switch (type) {
      case impl::ValueType::Conditions: return listOf<bool>(list);
      case impl::ValueType::Texts: return listOf<std::string>(list);
      case impl::ValueType::Points:
      case impl::ValueType::Things: return listOf<Point>(list);
      default: return listOf<Number>(list);
    }
  }
  Value operator()(const std::vector<impl::UnitId>& group) const {
    std::vector<UnitId> units;
    for (const impl::UnitId unit : group) {
      if (unit) units.push_back(unitId(sim.world, unit));
    }
    return units;
  }
};

Given givenFrom(const impl::Sim& sim, const NamedValue& named) {
  using impl::Cell;
  using impl::ValueType;
  const auto& [name, value] = named;
  if (const auto* number = std::get_if<Number>(&value)) return {name, ValueType::Number, Cell::of(bounded(*number))};
  if (const auto* flag = std::get_if<bool>(&value)) return {name, ValueType::Condition, Cell::of(*flag)};
  if (const auto* point = std::get_if<Point>(&value)) return {name, ValueType::Point, Cell::of(bounded(*point))};
  if (const auto* text = std::get_if<std::string>(&value)) {
    const impl::TextId id = sim.model.findText(*text);
    if (!id) refuse(Msg::HostUnknownText, *text);
    return {name, ValueType::Text, Cell::of(id)};
  }
  const auto* units = std::get_if<std::vector<UnitId>>(&value);
  if (!units) refuse(Msg::HostValueType, name);
  Given given{name, ValueType::Units};
  for (const UnitId unit : *units) given.units.push_back(knownUnit(sim.world, unit));
  return given;
}

}  // namespace

const Value& valueNamed(const Values& values, std::string_view name) {
  const auto found = std::ranges::find(values, name, &NamedValue::name);
  if (found == values.end()) refuse(Msg::HostNoValue, name);
  return found->value;
}

std::vector<Given> givenFrom(const impl::Sim& sim, const Values& values) {
  std::vector<Given> given;
  given.reserve(values.size());
  for (const NamedValue& value : values) given.push_back(givenFrom(sim, value));
  return given;
}

Value valueOf(const impl::Sim& sim, impl::ValueType type, impl::Cell cell) {
  return std::visit(ToGame{sim, type}, plainOf(sim, type, cell));
}

}  // namespace gaslab::host
