#include "sim/expr/builtins.h"
#include "sim/expr/members.h"
#include "sim/space/search.h"
#include "sim/space/things.h"
#include "sim/space/walls.h"

namespace gaslab::impl {
namespace {

/// The others of a team, as the unit sees it.
template <Team Wanted>
Cell othersWithin(Call& call) {
  Sim& sim = simOf(call);
  call.evaluator->observeSpace();
  const Point from = sim.world[call.unit].position;
  UnitList near(sim);
  gatherNear(sim.world, from, withinWorld(call.number(1)), near);
  sim.charge(near.size() / 8);
  std::erase_if(near, [&](UnitId unit) {
    return unit == call.unit || !isOfTeam(sim.world, call.unit, unit, Wanted) || isUntargetable(sim, call.unit, unit) ||
           !isWithin(from, sim.world[unit].position, withinWorld(call.number(1)) + sim.world[unit].radius);
  });
  return makeGroup(sim.world, near);
}

Cell placeAhead(Call& call) {
  const Unit& body = observed(call, Topic::Body);
  return Cell::of(Axes(body.position, body.facing).toWorld({withinWorld(call.number(1)), kZero}));
}

Cell gapTo(Call& call) {
  const Unit& body = observed(call, Topic::Body);
  const UnitId other = call.evaluator->someone(call.args[1]);
  if (!other) return {};
  const Unit& theirs = call.evaluator->observe(other, Topic::Body);
  return Cell::of(std::max(kZero, distanceBetween(body.position, theirs.position) - body.radius - theirs.radius));
}

Cell angleToPlace(Call& call) {
  const Unit& body = observed(call, Topic::Body);
  return Cell::of(turnBetween(body.facing, directionTo(body.position, call.args[1].point(), body.facing)));
}

Cell seesUnit(Call& call) {
  Sim& sim = simOf(call);
  call.evaluator->observeSpace();
  const UnitId other = firstOf(sim.world, call.args[1]);
  if (!other || isHidden(sim, call.unit, other)) return {};
  return Cell::of(
      !wallStop(sim, {sim.world[call.unit].position, sim.world[other].position, kZero, Stops::Sight, call.unit}));
}

template <Team Wanted>
Cell nearestOf(Call& call) {
  call.evaluator->observeSpace();
  return Cell::of(nearestOther(simOf(call), call.unit, Wanted));
}

Cell summonsOf(Call& call) {
  Sim& sim = simOf(call);
  call.evaluator->observeSpace();
  UnitList own(sim);
  sim.charge(sim.world.summons.size() / 8);
  std::ranges::copy_if(sim.world.summons, std::back_inserter(own),
                       [&](UnitId unit) { return sim.world[unit].owner == call.unit && sim.world[unit].alive; });
  return makeGroup(sim.world, own);
}

void addPlaceMembers(const MemberList& add) {
  using T = ValueType;
  add("x", {}, T::Number, "Where it stands.", [](Call& c) { return Cell::of(observed(c, Topic::Body).position.x); });
  add("y", {}, T::Number, "Where it stands.", [](Call& c) { return Cell::of(observed(c, Topic::Body).position.y); });
  add("position", {}, T::Point, "Where it stands now, as a place that will not follow it.",
      [](Call& c) { return Cell::of(observed(c, Topic::Body).position); });
  add("distance", {{"place", ParameterType::Place}}, T::Number, "How far it is from a place or a unit.",
      [](Call& c) { return Cell::of(distanceBetween(observed(c, Topic::Body).position, c.args[1].point())); });
  add("ahead", {{"d"}}, T::Point, "The place that far in front of it.", placeAhead);
  add("enemiesWithin", {{"r"}}, T::Units, "Its living enemies that are no further than that.",
      othersWithin<Team::Enemy>);
  add("alliesWithin", {{"r"}}, T::Units, "Its living allies that are no further than that, itself aside.",
      othersWithin<Team::Ally>);
}

void addSurroundings(const MemberList& members) {
  using T = ValueType;
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters, T result, std::string_view help,
                       Cell (*run)(Call&)) { members(name, std::move(parameters), result, help, run).yields = true; };
  constexpr Parameter kUnit{"unit", ParameterType::Units};
  add("nearestEnemy", {}, T::Units, "The nearest enemy that it can aim at, or nobody.", nearestOf<Team::Enemy>);
  add("nearestAlly", {}, T::Units, "The nearest other living ally, or nobody.", nearestOf<Team::Ally>);
  add("summons", {}, T::Units, "Its living summons, oldest first.", summonsOf);
  add("radius", {}, T::Number, "Its size.", [](Call& c) { return Cell::of(observed(c, Topic::Body).radius); });
  add("gap", {kUnit}, T::Number, "How far its edge is from a unit's, as `Range` is measured.", gapTo);
  add("facing", {}, T::Number, "The way that it faces, in degrees from +x.",
      [](Call& c) { return Cell::of(degreesOf(observed(c, Topic::Body).facing)); });
  add("angleTo", {{"place", ParameterType::Place}}, T::Number,
      "The degrees from its facing to a place: up to 180 on its left, and below 0 on its right.", angleToPlace);
  add("sees", {kUnit}, T::Condition, "Whether no wall is between them, and the unit is not hidden from it.", seesUnit);
}

/// Reading from none gives nothing, as a variable has none until it is set.
template <auto Read>
Cell ofThing(Call& call) {
  call.evaluator->observeSpace();
  return thingIn(call.args[0]) ? Read(simOf(call).world, thingIn(call.args[0])) : Cell{};
}

Cell placeOfThing(Call& call) {
  if (!thingIn(call.args[0]))
    simOf(call).fail(call.evaluator->source(), Msg::ReadFromNothing,
                     simOf(call).model.sources.excerpt(call.evaluator->source()));
  return ofThing<[](const WorldState& world, ThingId thing) { return Cell::of(bodyOf(world, thing).position); }>(call);
}

void addThingMembers(const MemberList& add) {
  using T = ValueType;
  using World = const WorldState&;
  add("position", {}, T::Point, "Where it is, or was when it ended.", placeOfThing);
  add("facing", {}, T::Number, "The way that it flies or faces, in degrees.",
      ofThing<[](World w, ThingId t) { return Cell::of(degreesOf(bodyOf(w, t).facing)); }>);
  add("owner", {}, T::Units, "Its `$SELF`.", ofThing<[](World w, ThingId t) { return Cell::of(w.things[t].owner); }>);
  add("target", {}, T::Units, "Whom a tracking projectile follows; for anything else, nobody.", [](Call& c) {
    c.evaluator->observeSpace();
    return Cell::of(targetOf(simOf(c), thingIn(c.args[0])));
  });
  add("alive", {}, T::Condition, "Whether it is still there.",
      ofThing<[](World w, ThingId t) { return Cell::of(w.things[t].alive); }>);
  add("ability", {}, T::Text, "The ability that made it, as in `$Shot.ability.hasTag(Attack)`.", [](Call& c) {
    return thingIn(c.args[0]) ? nameValue(c, simOf(c).world.things[thingIn(c.args[0])].ability) : Cell{};
  });
  add("name", {}, T::Text, "Its full name, such as `'Bow.Arrow'`; for a wall, that of its ability.",
      ofThing<[](World w, ThingId t) { return Cell::of(w.things[t].name); }>);
}

}  // namespace

void addSpaceMembers(Registry& registry) {
  addPlaceMembers({registry, FunctionKind::UnitMember});
  addSurroundings({registry, FunctionKind::UnitMember});
  addThingMembers({registry, FunctionKind::ThingMember});
}

}  // namespace gaslab::impl
