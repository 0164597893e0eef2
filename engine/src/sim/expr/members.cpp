#include "sim/expr/members.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/combat.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/expr/builtins.h"

namespace gaslab::impl {
namespace {

template <class Def>
Id<Def> named(const Call& call) {
  return call.args[1].id<Def>();
}

/// Folds over the unit's instances of the named effect, and of one source if that is given.
template <class Total = std::int64_t, class Fold>
Total overInstances(const Call& call, Fold fold) {
  Total total{0};
  const WorldState& world = simOf(call).world;
  for (const InstanceId id : observed(call, Topic::Effects).effects) {
    const Effect& effect = world.effects[id];
    const bool isTheirs = call.args.size() < 3 || groupHas(world, call.args[2], effect.source);
    if (effect.def == named<EffectDef>(call) && isTheirs) total = fold(total, effect);
  }
  return total;
}

Cell runningDown(const Call& call, Number left) {
  if (left > kZero && left < kLargest) call.evaluator->observeTime();
  return Cell::of(left);
}

Cell remainingTime(Call& call) {
  const auto longest = [&](Number left, const Effect& effect) {
    return std::max(left, secondsLeft(simOf(call), effect));
  };
  return runningDown(call, overInstances<Number>(call, longest));
}

Cell uncappedOf(Call& call) {
  Sim& sim = simOf(call);
  const Evaluator& evaluator = *call.evaluator;
  const AttributeRef ref{call.unit, named<AttributeDef>(call)};
  const Number current = call.evaluator->attribute(ref);
  const auto isThisRead = [&](const FrozenRead& read) {
    return read.modifier == evaluator.heldModifier && read.read == ref && !read.isBase;
  };
  // A read that would close a loop has only a snapshot of the current value.
  const PayloadId payload = evaluator.context.payload;
  const bool isFrozen = payload && std::ranges::any_of(sim.world[payload].frozen, isThisRead);
  const Attribute& state = stateOf(sim, ref);
  return Cell::of(!state.present || state.refreshing || isFrozen ? current : uncappedValue(sim, ref));
}

SlotId observedSlot(const Call& call) {
  observed(call, Topic::Abilities);
  return grantedSlot(simOf(call).world, call.unit, named<AbilityDef>(call));
}

Cell cooldownOfUnit(Call& call) {
  observed(call, Topic::Abilities);
  observed(call, Topic::Effects);
  return named<AbilityDef>(call) ? runningDown(call, cooldownLeft(simOf(call), call.unit, named<AbilityDef>(call)))
                                 : Cell{};
}

Cell levelOfAbility(Call& call) {
  const SlotId slot = observedSlot(call);
  observed(call, Topic::Body);
  if (!slot) return {};
  Sim& sim = simOf(call);
  const Stat level{call.unit, named<AbilityDef>(call), AbilityField::Level};
  return Cell::of(adjusted(sim, level, grantedLevel(sim, sim.world[slot]), call.evaluator->dependent));
}

Cell costOfAbility(Call& call) {
  const SlotId slot = observedSlot(call);
  // A cost may read anything, so what holds this is worked out on every tick.
  call.evaluator->observeTime();
  const DryRun dryRun(simOf(call));
  return slot ? Cell::of(totalCost(simOf(call), slot)) : Cell{};
}

Cell lastCastOf(Call& call) {
  const Sim& sim = simOf(call);
  const auto isEveryones = [&](AbilityId ability) {
    return std::ranges::any_of(sim.model.everyUnit, [&](const auto& common) {
      return std::ranges::any_of(common->abilities, [&](const auto& each) { return each.key.id() == ability; });
    });
  };
  const AbilitySlot* latest = nullptr;
  for (const OwnedAbility& owned : observed(call, Topic::Abilities).abilities) {
    const AbilitySlot& slot = sim.world.slots[owned.slot];
    if (slot.lastCast > (latest ? latest->lastCast : 0) && !isEveryones(slot.ability)) latest = &slot;
  }
  return latest ? Cell::of(sim.model[latest->ability].nameText) : Cell{};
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

constexpr Parameter kTagParameter{"Tag", ParameterType::Tag};
constexpr Parameter kEffectParameter{"Effect", ParameterType::Effect};
constexpr Parameter kSourceParameter{"source", ParameterType::Units, true};
constexpr Parameter kAbilityParameter{"Ability", ParameterType::Ability};

void addBodyMembers(const MemberList& add) {
  using T = ValueType;
  add("base", {{"Attribute", ParameterType::Attribute}}, T::Number, "An attribute's base value.",
      [](Call& c) { return Cell::of(c.evaluator->baseOf({c.unit, named<AttributeDef>(c)})); });
  add("uncapped", {{"Attribute", ParameterType::Attribute}}, T::Number,
      "What an attribute's formula and held modifiers come to, before its `Min` and `Max`.", uncappedOf)
      .yields = true;
  add("level", {}, T::Number, "Its level.", [](Call& c) { return Cell::of(observed(c, Topic::Body).level); });
  add("alive", {}, T::Condition, "Whether it lives.", [](Call& c) { return Cell::of(observed(c, Topic::Body).alive); });
  add("owner", {}, T::Units, "Its summoner, or else itself.", [](Call& c) {
    const UnitId owner = simOf(c).world[c.unit].owner;
    return Cell::of(owner ? owner : c.unit);
  });
  add("isEnemy", {{"unit", ParameterType::Units}}, T::Condition, "Whether their teams differ.", isEnemyOf);
}

void addHoldingMembers(const MemberList& add) {
  using T = ValueType;
  add("shield", {}, T::Number, "What its active shields can still absorb.",
      [](Call& c) { return Cell::of(shieldOn(simOf(c), observed(c, Topic::Effects))); });
  add("hasTag", {kTagParameter}, T::Condition, "Whether it has the tag, or one under it.",
      [](Call& c) { return Cell::of(tagCount(observed(c, Topic::Tags), named<TagDef>(c)) > 0); });
  add("hasExactTag", {kTagParameter}, T::Condition, "Whether it has the tag itself; one under it does not count.",
      [](Call& c) { return Cell::of(exactTagCount(observed(c, Topic::Tags), named<TagDef>(c)) > 0); })
      .yields = true;
  add("tagCount", {kTagParameter}, T::Number, "Its grants of the tag and of those under it.",
      [](Call& c) { return Cell::whole(tagCount(observed(c, Topic::Tags), named<TagDef>(c))); });
  add("stacks", {kEffectParameter, kSourceParameter}, T::Number,
      "Its stacks of the effect, summed over instances: with a source, over that unit's alone.", [](Call& c) {
        return Cell::whole(
            overInstances(c, [](std::int64_t sum, const Effect& effect) { return sum + effect.stacks; }));
      });
  add("instances", {kEffectParameter, kSourceParameter}, T::Number, "Its instances of the effect.",
      [](Call& c) { return Cell::whole(overInstances(c, [](std::int64_t sum, const Effect&) { return sum + 1; })); });
  add("remaining", {kEffectParameter, kSourceParameter}, T::Number,
      "Seconds left of the longest instance: 0 with none, and the largest number if it has no end.", remainingTime);
  add("hasAbility", {kAbilityParameter}, T::Condition, "Whether it has the ability.",
      [](Call& c) { return Cell::of(static_cast<bool>(observedSlot(c))); });
  add("isActive", {kAbilityParameter}, T::Condition, "Whether the ability is active.", [](Call& c) {
    const SlotId slot = observedSlot(c);
    return Cell::of(slot && simOf(c).world[slot].active);
  });
  add("cooldown", {kAbilityParameter}, T::Number, "Seconds until the cooldown is over, or the next charge is back.",
      cooldownOfUnit);
  add("abilityLevel", {kAbilityParameter}, T::Number, "Its level for the ability; 0 without it.", levelOfAbility);
  add("cost", {kAbilityParameter}, T::Number, "What it would pay for the ability, all amounts added up; 0 without it.",
      costOfAbility);
  add("lastCast", {}, T::Text,
      "The ability that it last cast itself, leaving aside those that every unit has; `''` before any.", lastCastOf)
      .yields = true;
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
}

}  // namespace gaslab::impl
