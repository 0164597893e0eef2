// Groups and lists. Each operation has the type of its list.
#include "sim/expr/builtins.h"
#include "sim/expr/members.h"
#include "sim/expr/value_types.h"

namespace gaslab::impl {
namespace {

ValueType listTypeIn(const Call& call) { return call.evaluator->operandType(); }

std::vector<Cell> itemsIn(const Call& call) {
  simOf(call).charge(static_cast<std::size_t>(call.args[0].first / 8));
  return itemsOf(simOf(call).world, listTypeIn(call), call.args[0]);
}

/// A number keeps none of what an expression has of its rounding.
Cell asItem(const Call& call, Cell value) {
  return listTypeIn(call) == ValueType::Numbers ? Cell::of(value.number()) : value;
}

Cell listFrom(const Call& call, std::span<const Cell> items) {
  simOf(call).chargeInFull(items.size() / 16);
  return makeList(simOf(call).world, listTypeIn(call), items);
}

Cell newList(Call& call) {
  std::vector<Cell> items;
  for (const Cell each : call.args) items.push_back(asItem(call, each));
  return listFrom(call, items);
}

Cell appended(Call& call) {
  const std::int64_t added = listTypeIn(call) == ValueType::Units ? call.args[1].first : 1;
  if (call.args[0].first + added > std::int64_t{kMaxListItems}) {
    simOf(call).fail(call.evaluator->source(), Msg::ListTooLong, kMaxListItems);
    return call.args[0];
  }
  std::vector<Cell> items = itemsIn(call);
  items.push_back(asItem(call, call.args[1]));
  return listFrom(call, items);
}

Cell itemAt(Call& call, Number place) {
  const WorldState& world = simOf(call).world;
  const Cell list = call.args[0];
  const std::int64_t index = countOf(place) - 1;
  if (listTypeIn(call) == ValueType::Units) return index < 0 ? Cell{} : Cell::of(memberOf(world, list, index));
  if (index >= 0 && index < list.first)
    return world.lists[handleIn<Values>(list)].items[static_cast<std::size_t>(index)];
  simOf(call).fail(call.evaluator->source(), Msg::NoSuchItem, place, list.first);
  return {};
}

Cell lastItems(Call& call) {
  const auto count = static_cast<std::size_t>(countOf(call.number(1)));
  if (std::cmp_greater_equal(count, call.args[0].first)) return call.args[0];
  const std::vector<Cell> items = itemsIn(call);
  return listFrom(call, std::span(items).last(count));
}

/// Tests for the argument; or for any unit of it, if it is a group.
auto isArgument(const Call& call) {
  return [&call, &world = simOf(call).world, type = itemTypeOf(listTypeIn(call))](Cell item) {
    return type == ValueType::Units ? groupHas(world, call.args[1], firstOf(world, item))
                                    : rulesOf(type).equal(world, item, call.args[1]);
  };
}

Cell withoutItem(Call& call) {
  std::vector<Cell> items = itemsIn(call);
  return std::erase_if(items, isArgument(call)) == 0 ? call.args[0] : listFrom(call, items);
}

Cell sumOf(Call& call, std::span<const Cell> numbers) {
  Number sum;
  for (const Cell each : numbers) sum = call.math.add(sum, each.number());
  return Cell::of(sum);
}

/// For a member that goes through its group: the unit that an argument was worked out for.
UnitId unitFor(const Call& call, std::size_t argument) {
  return memberOf(simOf(call).world, call.args[0], static_cast<std::int64_t>(argument) - 1);
}

Cell unitsThatPass(Call& call) {
  std::vector<UnitId> units;
  for (std::size_t i = 1; i < call.args.size(); ++i) {
    if (call.args[i].condition()) units.push_back(unitFor(call, i));
  }
  return makeGroup(simOf(call).world, units);
}

template <class Order>
Cell firstUnitBy(Call& call) {
  if (call.args.size() == 1) return {};
  const auto best = std::ranges::min_element(call.args.subspan(1), Order(), &Cell::number);
  return Cell::of(unitFor(call, static_cast<std::size_t>(&*best - call.args.data())));
}

void addGroupWalks(const MemberList& members) {
  const auto add = [&](std::string_view name, Parameter parameter, ValueType result, std::string_view help,
                       Cell (*run)(Call&)) { members(name, {parameter}, result, help, run).goesThrough = true; };
  add("where", {"condition", ParameterType::Condition}, ValueType::Units,
      "Its units for which this holds, each as `$IT`.", unitsThatPass);
  add("lowest", {"x"}, ValueType::Units, "Its first unit with the lowest x, each being `$IT`; or nobody.",
      firstUnitBy<std::ranges::less>);
  add("highest", {"x"}, ValueType::Units, "Its first unit with the highest x, likewise.",
      firstUnitBy<std::ranges::greater>);
  add("total", {"x"}, ValueType::Number, "x, added up over its units.",
      [](Call& c) { return sumOf(c, c.args.subspan(1)); });
}

Cell itemOfLoop(Call& call) {
  const Context& context = call.evaluator->context;
  const Values* list = simOf(call).world.lists.find(context.loopList);
  const auto place = static_cast<std::size_t>(context.loopPlace);
  return list && list->type == call.evaluator->operandType() && place < list->items.size() ? list->items[place]
                                                                                           : Cell{};
}

}  // namespace

void addListMembers(Registry& registry) {
  using T = ValueType;
  const MemberList ofGroup(registry, FunctionKind::GroupMember);
  ofGroup("count", {}, ValueType::Number, "How many units it has.",
          [](Call& c) { return Cell::whole(c.args[0].first); });
  ofGroup("first", {}, ValueType::Units, "Its first unit, or nobody.",
          [](Call& c) { return Cell::of(firstOf(simOf(c).world, c.args[0])); });
  ofGroup("has", {{"unit", ParameterType::Units}}, ValueType::Condition, "Whether the unit is in it.",
          [](Call& c) { return Cell::of(groupHas(simOf(c).world, c.args[0], firstOf(simOf(c).world, c.args[1]))); });
  addGroupWalks(ofGroup);
  const MemberList add(registry, FunctionKind::ListMember);
  constexpr Parameter kItem{"x", ParameterType::Item};
  add("count", {}, T::Number, "How many items it has.", [](Call& c) { return Cell::whole(c.args[0].first); });
  add("first", {}, T::Unknown, "Its first item.", [](Call& c) { return itemAt(c, kOne); }).givesItem = true;
  add("at", {{"i"}}, T::Unknown, "Its item at that place, counted from 1.", [](Call& c) {
    return itemAt(c, c.number(1));
  }).givesItem = true;
  add("last", {{"n"}}, T::Unknown, "The list of its last n items.", lastItems);
  add("has", {kItem}, T::Condition, "Whether x is in it.",
      [](Call& c) { return Cell::of(std::ranges::any_of(itemsIn(c), isArgument(c))); });
  add("countOf", {kItem}, T::Number, "How often x is in it.",
      [](Call& c) { return Cell::whole(std::ranges::count_if(itemsIn(c), isArgument(c))); });
  add("without", {kItem}, T::Unknown, "The list, with every x left out.", withoutItem);
  add("sum", {}, T::Number, "Its numbers, added up.", [](Call& c) { return sumOf(c, itemsIn(c)); });
  const MemberList form(registry, FunctionKind::Operator);
  form("new list", {}, T::Unknown, "", newList);
  form("longer list", {}, T::Unknown, "", appended);
  form("loop item", {}, T::Unknown, "", itemOfLoop);
}

}  // namespace gaslab::impl
