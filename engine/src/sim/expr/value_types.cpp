#include "sim/expr/value_types.h"

#include "core/text.h"
#include "sim/effects/specs.h"
#include "sim/state/groups.h"
#include "sim/state/visitor.h"

namespace gaslab::impl {
namespace {

/// A row says what differs from this: a value that refers to nothing, and is nothing to Lua or to a game.
struct AnyValue {
  static void visit(StateVisitor& visitor, Cell& value) { visitor(value.first, value.second); }
  static bool equal(const WorldState& /*world*/, Cell a, Cell b) { return a == b; }
  static Message print(const Sim& /*sim*/, Cell value) { return say(Msg::Verbatim, value.number()); }
  static PlainValue plain(const Sim& /*sim*/, Cell /*value*/) { return {}; }
};

struct NumberValue : AnyValue {
  /// Without what an expression keeps of its rounding.
  static bool equal(const WorldState& /*world*/, Cell a, Cell b) { return a.number() == b.number(); }
  static PlainValue plain(const Sim& /*sim*/, Cell value) { return value.number(); }
};

struct ConditionValue : AnyValue {
  static Message print(const Sim& /*sim*/, Cell value) { return {.text = value.condition() ? "true" : "false"}; }
  static PlainValue plain(const Sim& /*sim*/, Cell value) { return value.condition(); }
};

struct TextValue : AnyValue {
  static void visit(StateVisitor& visitor, Cell& value) {
    TextId text = value.text();
    visitor(text);
    value.first = text.index;
  }
  static Message print(const Sim& sim, Cell value) { return {.text = '\'' + sim.model[value.text()] + '\''}; }
  static PlainValue plain(const Sim& sim, Cell value) { return std::string_view(sim.model[value.text()]); }
};

struct PointValue : AnyValue {
  static Message print(const Sim& /*sim*/, Cell value) {
    return say(Msg::PiecePoint, value.point().x, value.point().y);
  }
  static PlainValue plain(const Sim& /*sim*/, Cell value) { return value.point(); }
};

struct UnitsValue : AnyValue {
  static void visit(StateVisitor& visitor, Cell& group) {
    visitor(group.first);
    if (group.first == 1) {
      UnitId only = UnitId::at(static_cast<std::size_t>(group.second));
      visitor(only);
      group.second = only.index;
    } else if (group.first > 1) {
      GroupId list = listOf(group);
      visitor(list);
      group = cellOf(group.first, list);
    }
  }
  static std::vector<UnitId> membersOf(const WorldState& world, Cell group) {
    std::vector<UnitId> units(static_cast<std::size_t>(group.first));
    for (std::size_t i = 0; i < units.size(); ++i) units[i] = memberOf(world, group, static_cast<std::int64_t>(i));
    return units;
  }
  static bool equal(const WorldState& world, Cell a, Cell b) {
    if (a.first != b.first) return false;
    for (std::int64_t i = 0; i < a.first; ++i) {
      if (memberOf(world, a, i) != memberOf(world, b, i)) return false;
    }
    return true;
  }
  static Message print(const Sim& sim, Cell group) { return {.text = namesOf(sim, membersOf(sim.world, group))}; }
  static PlainValue plain(const Sim& sim, Cell group) { return membersOf(sim.world, group); }
};

struct TeamValue : AnyValue {
  static std::string_view nameOf(Cell value) { return kTeamNames.at(static_cast<std::size_t>(value.team())); }
  static Message print(const Sim& /*sim*/, Cell value) { return say(Msg::Verbatim, nameOf(value)); }
  static PlainValue plain(const Sim& /*sim*/, Cell value) { return nameOf(value); }
};

template <class Item>
void visitHandle(StateVisitor& visitor, Cell& value) {
  visitor(value.first);
  if (value.first == 0) return;
  Handle<Item> handle = handleIn<Item>(value);
  visitor(handle);
  value = cellOf(value.first, handle);
}

struct ThingValue : AnyValue {
  static void visit(StateVisitor& visitor, Cell& value) { visitHandle<Thing>(visitor, value); }
  static Message print(const Sim& sim, Cell value) {
    if (!thingIn(value)) return say(Msg::Nothing);
    const Thing& thing = sim.world.things[thingIn(value)];
    return say(thing.alive ? Msg::Owned : Msg::ThingEnded, sim.nameOf(thing.owner), sim.model[thing.name]);
  }
  static PlainValue plain(const Sim& /*sim*/, Cell value) {
    return thingIn(value) ? PlainValue(thingIn(value)) : PlainValue();
  }
};

struct SpecValue : AnyValue {
  static void visit(StateVisitor& visitor, Cell& value) { visitHandle<Spec>(visitor, value); }
  static Message print(const Sim& sim, Cell value) {
    if (!specIn(value)) return say(Msg::Nothing);
    const Spec& spec = sim.world.specs[specIn(value)];
    std::string callers;
    for (const auto& [key, number] : spec.callers)
      callers += ", " + sim.model[key] + ' ' + say(Msg::Verbatim, number).text;
    return say(Msg::SpecInWords, sim.nameOf(spec.source), sim.model[spec.effect].name, spec.level, callers);
  }
  static PlainValue plain(const Sim& /*sim*/, Cell value) {
    return specIn(value) ? PlainValue(specIn(value)) : PlainValue();
  }
};

struct ListValue : AnyValue {
  static const Values& valuesOf(const WorldState& world, Cell list) {
    static const Values kNone;
    return list.first == 0 ? kNone : world.lists[handleIn<Values>(list)];
  }
  static void visit(StateVisitor& visitor, Cell& value) { visitHandle<Values>(visitor, value); }
  static bool equal(const WorldState& world, Cell a, Cell b) {
    const Values& left = valuesOf(world, a);
    return std::ranges::equal(left.items, valuesOf(world, b).items,
                              [&](Cell x, Cell y) { return rulesOf(left.type).equal(world, x, y); });
  }
  static Message print(const Sim& sim, Cell value) {
    constexpr std::size_t kMostShown = 12;
    const auto& [type, items] = valuesOf(sim.world, value);
    std::vector<Message> texts;
    for (const Cell item : std::span(items).first(std::min(items.size(), kMostShown)))
      texts.push_back(wordsFor(sim, type, item));
    if (items.size() > kMostShown) texts.push_back(say(Msg::AndMore, items.size() - kMostShown));
    return say(Msg::PieceList, inOneLine(texts, ", "));
  }
  static PlainValue plain(const Sim& sim, Cell value) { return valuesOf(sim.world, value); }
};

template <class... Rows>
constexpr std::array kRulesOf{ValueRules{Rows::visit, Rows::equal, Rows::print, Rows::plain}...};

/// In the order of ValueType.
constexpr auto kRules =
    kRulesOf<AnyValue, NumberValue, ConditionValue, TextValue, PointValue, UnitsValue, TeamValue, AnyValue, ThingValue,
             SpecValue, ListValue, ListValue, ListValue, ListValue, ListValue, ListValue>;
static_assert(kRules.size() == kValueTypes.size());

}  // namespace

const ValueRules& rulesOf(ValueType type) { return kRules[static_cast<std::size_t>(type)]; }

std::string namesOf(const Sim& sim, std::span<const UnitId> units) {
  constexpr std::size_t kMostNamed = 8;
  if (units.empty()) return sim.nameOf({});
  std::vector<std::string> names;
  for (const UnitId unit : units.first(std::min(units.size(), kMostNamed))) names.push_back(sim.nameOf(unit));
  if (units.size() > kMostNamed) names.push_back(say(Msg::AndMore, units.size() - kMostNamed).text);
  return joined(names);
}

}  // namespace gaslab::impl
