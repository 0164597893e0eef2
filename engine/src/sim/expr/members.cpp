#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/attributes/combat.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/expr/builtins.h"
#include "sim/flow/events.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

Sim& simOf(const Call& call) { return call.evaluator->sim; }
const Unit& observed(const Call& call, Topic topic) { return call.evaluator->observe(call.unit, topic); }

template <class Def>
Id<Def> named(const Call& call) {
  return call.args[1].id<Def>();
}

/// Folds over the unit's instances of the named effect.
template <class Total = std::int64_t, class Fold>
Total overInstances(const Call& call, Fold fold) {
  Total total{0};
  for (const InstanceId id : observed(call, Topic::Effects).effects) {
    const Effect& effect = simOf(call).world[id];
    if (effect.def == named<EffectDef>(call)) total = fold(total, effect);
  }
  return total;
}

Cell timeUntil(const Call& call, Deadline end) {
  if (end > simOf(call).present() && !end.isNever()) call.evaluator->observeTime();
  return Cell::of(simOf(call).secondsUntil(end));
}

Cell remainingTime(Call& call) {
  const auto latest = [](Deadline end, const Effect& effect) { return std::max(end, endOf(effect)); };
  return timeUntil(call, overInstances<Deadline>(call, latest));
}

SlotId observedSlot(const Call& call) {
  observed(call, Topic::Abilities);
  return grantedSlot(simOf(call).world, call.unit, named<AbilityDef>(call));
}

Cell cooldownLeft(Call& call) {
  observed(call, Topic::Abilities);
  observed(call, Topic::Effects);
  return timeUntil(call, cooldownEnd(simOf(call), call.unit, named<AbilityDef>(call)));
}

Cell chargesLeft(Call& call) {
  const SlotId slot = observedSlot(call);
  // `Charges` and a cooldown may hang on anything at all.
  call.evaluator->observeTime();
  observed(call, Topic::Tags);
  return Cell::whole(slot ? chargesReady(simOf(call), slot) : 0);
}

Cell isEnemyOf(Call& call) {
  const UnitId other = call.evaluator->someone(call.args[1]);
  return Cell::of(other && simOf(call).world[other].team != simOf(call).world[call.unit].team);
}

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
    return unit == call.unit || !isOfTeam(sim.world, call.unit, unit, Wanted) ||
           !isWithin(from, sim.world[unit].position, withinWorld(call.number(1)));
  });
  return makeGroup(sim.world, near);
}

Cell placeAhead(Call& call) {
  const Unit& body = observed(call, Topic::Body);
  return Cell::of(Axes(body.position, body.facing).toWorld({withinWorld(call.number(1)), kZero}));
}

template <class Def>
Count countFor(const Call& call, Tally tally) {
  const auto& counts = simOf(call).world.counts;
  const auto found = counts.find({call.unit, tally, simOf(call).model.keyOf(named<Def>(call))});
  return found == counts.end() ? Count{} : found->second;
}

Cell uptimeShare(Call& call) {
  const Count count = countFor<EffectDef>(call, Tally::Uptime);
  const Tick now = simOf(call).now();
  if (now == 0) return Cell::whole(count.times > 0 ? 1 : 0);
  return Cell::of(scaled(kOne, count.total + (count.times > 0 ? now - count.since : 0), now));
}

Cell secondsAlive(Call& call) {
  const Sim& sim = simOf(call);
  const Unit& body = sim.world[call.unit];
  return Cell::of(
      sim.settings.rate.seconds(body.record.aliveBefore + (body.alive ? sim.now() - body.record.aliveSince : 0)));
}

template <Number UnitRecord::* Total>
Cell recorded(Call& call) {
  return Cell::of(simOf(call).world[call.unit].record.*Total);
}

class MemberList {
 public:
  MemberList(Registry& registry, FunctionKind kind) : registry_(registry), kind_(kind) {}

  FunctionSpec& operator()(std::string_view name, std::vector<Parameter> parameters, ValueType result,
                           std::string_view help, Cell (*run)(Call&)) const {
    return registry_.add({kind_, name, std::move(parameters), result, help, run});
  }

 private:
  Registry& registry_;
  FunctionKind kind_;
};

constexpr Parameter kTagParameter{"Tag", ParameterType::Tag};
constexpr Parameter kEffectParameter{"Effect", ParameterType::Effect};
constexpr Parameter kAbilityParameter{"Ability", ParameterType::Ability};

void addBodyMembers(const MemberList& add) {
  using T = ValueType;
  add("base", {{"Attribute", ParameterType::Attribute}}, T::Number, "An attribute's base value.",
      [](Call& c) { return Cell::of(c.evaluator->baseOf({c.unit, named<AttributeDef>(c)})); });
  add("level", {}, T::Number, "Its level.", [](Call& c) { return Cell::of(observed(c, Topic::Body).level); });
  add("alive", {}, T::Condition, "Whether it lives.", [](Call& c) { return Cell::of(observed(c, Topic::Body).alive); });
  add("owner", {}, T::Units, "Its summoner, or else itself.", [](Call& c) {
    const UnitId owner = simOf(c).world[c.unit].owner;
    return Cell::of(owner ? owner : c.unit);
  });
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
  add("isEnemy", {{"unit", ParameterType::Units}}, T::Condition, "Whether their teams differ.", isEnemyOf);
}

void addHoldingMembers(const MemberList& add) {
  using T = ValueType;
  add("shield", {}, T::Number, "What its active shields can still absorb.",
      [](Call& c) { return Cell::of(shieldOn(simOf(c), observed(c, Topic::Effects))); });
  add("hasTag", {kTagParameter}, T::Condition, "Whether it has the tag, or one under it.",
      [](Call& c) { return Cell::of(tagCount(observed(c, Topic::Tags), named<TagDef>(c)) > 0); });
  add("tagCount", {kTagParameter}, T::Number, "Its grants of the tag and of those under it.",
      [](Call& c) { return Cell::whole(tagCount(observed(c, Topic::Tags), named<TagDef>(c))); });
  add("stacks", {kEffectParameter}, T::Number, "Its stacks of the effect, summed over instances.", [](Call& c) {
    return Cell::whole(overInstances(c, [](std::int64_t sum, const Effect& effect) { return sum + effect.stacks; }));
  });
  add("instances", {kEffectParameter}, T::Number, "Its instances of the effect.",
      [](Call& c) { return Cell::whole(overInstances(c, [](std::int64_t sum, const Effect&) { return sum + 1; })); });
  add("remaining", {kEffectParameter}, T::Number,
      "Seconds left of the longest instance: 0 with none, and the largest number if it has no end.", remainingTime);
  add("hasAbility", {kAbilityParameter}, T::Condition, "Whether it has the ability.",
      [](Call& c) { return Cell::of(static_cast<bool>(observedSlot(c))); });
  add("isActive", {kAbilityParameter}, T::Condition, "Whether the ability is active.", [](Call& c) {
    const SlotId slot = observedSlot(c);
    return Cell::of(slot && simOf(c).world[slot].active);
  });
  add("cooldown", {kAbilityParameter}, T::Number, "Seconds until the cooldown is over, or the next charge is back.",
      cooldownLeft);
  add("charges", {kAbilityParameter}, T::Number, "Charges ready; without `Charges`, 1 unless it is cooling down.",
      chargesLeft);
}

void addObservations(const MemberList& members) {
  const auto add = [&](std::string_view name, std::vector<Parameter> parameters, Tally tally, std::string_view help,
                       Cell (*run)(Call&)) {
    FunctionSpec& spec = members(name, std::move(parameters), ValueType::Number, help, run);
    spec.observes = true;
    spec.tally = tally;
  };
  add("played", {{"Cue", ParameterType::Cue}}, Tally::Cues, "How often the cue has played on it.",
      [](Call& c) { return Cell::whole(countFor<InternedText>(c, Tally::Cues).times); });
  add("casts", {kAbilityParameter}, Tally::Casts, "How often it has activated the ability.",
      [](Call& c) { return Cell::whole(countFor<AbilityDef>(c, Tally::Casts).times); });
  add("uptime", {kEffectParameter}, Tally::Uptime, "The share of the time so far that the effect was active on it.",
      uptimeShare);
  add("damageDealt", {}, Tally::None, "Without overkill.", recorded<&UnitRecord::damageDealt>);
  add("damageTaken", {}, Tally::None, "Without overkill.", recorded<&UnitRecord::damageTaken>);
  add("healingDone", {}, Tally::None, "Without overheal.", recorded<&UnitRecord::healingDone>);
  add("timeAlive", {}, Tally::None, "In seconds.", secondsAlive);
}

}  // namespace

void addMembers(Registry& registry) {
  const MemberList ofUnit(registry, FunctionKind::UnitMember);
  addBodyMembers(ofUnit);
  addHoldingMembers(ofUnit);
  addObservations(ofUnit);
  const MemberList ofGroup(registry, FunctionKind::GroupMember);
  ofGroup("count", {}, ValueType::Number, "How many units it has.",
          [](Call& c) { return Cell::whole(c.args[0].first); });
  ofGroup("first", {}, ValueType::Units, "Its first unit, or nobody.",
          [](Call& c) { return Cell::of(firstOf(simOf(c).world, c.args[0])); });
  ofGroup("has", {{"unit", ParameterType::Units}}, ValueType::Condition, "Whether the unit is in it.",
          [](Call& c) { return Cell::of(groupHas(simOf(c).world, c.args[0], firstOf(simOf(c).world, c.args[1]))); });
  MemberList(registry, FunctionKind::EventMember)(
      "hasTag", {kTagParameter}, ValueType::Condition,
      "Tests its name, the asset tags of the ability or effect behind it, the action's `Tags`, and `Damage.<TYPE>`.",
      [](Call& c) { return Cell::of(eventHasTag(simOf(c), c.evaluator->context.event, named<TagDef>(c))); });
}

}  // namespace gaslab::impl
