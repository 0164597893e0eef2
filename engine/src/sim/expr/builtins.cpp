#include "sim/expr/builtins.h"

#include "sim/expr/evaluator.h"
#include "sim/expr/members.h"

namespace gaslab::impl {
namespace {

template <auto Member>
Cell fromContext(Call& call) {
  return Cell::of(call.evaluator->context.*Member);
}

template <auto Member>
Cell fromEvent(Call& call) {
  return Cell::of(call.evaluator->context.event.*Member);
}

Cell secondsSince(Call& call, Tick start) {
  call.evaluator->observeTime();
  const Sim& sim = call.evaluator->sim;
  return Cell::of(sim.settings.rate.seconds(sim.now() - start));
}

/// To the tick, as messages take it. A scenario's own units are a world's oldest.
Cell networkLatency(Call& call) {
  Sim& sim = call.evaluator->sim;
  const std::vector<UnitId>& units = sim.world.roster.oldestFirst;
  const Id<ScenarioDef> scenario = units.empty() ? Id<ScenarioDef>{} : sim.world[units.front()].origin.scenario;
  if (!scenario || !sim.model[scenario].network) return Cell::of(kZero);
  const Number written = std::clamp(numberOf(sim, {}, sim.model[scenario].network->latency), kZero, kMaxLatency);
  return Cell::of(sim.settings.rate.seconds(sim.settings.rate.span(written)));
}

/// With no cast behind it, it is where the holder stands. A recast aims a cast anew, and turns its unit.
Cell pointAimedAt(Call& call) {
  Evaluator& evaluator = *call.evaluator;
  const Context& context = evaluator.context;
  if (context.holder && !context.cast) evaluator.observe(context.holder, Topic::Body);
  if (context.cast) evaluator.observe(evaluator.sim.world[context.cast].unit, Topic::Body);
  return Cell::of(context.point);
}

Cell hitSoFar(Call& call) {
  Evaluator& evaluator = *call.evaluator;
  WorldState& world = evaluator.sim.world;
  if (!evaluator.context.cast) return {};
  const Cast& cast = world[evaluator.context.cast];
  if (evaluator.dependent.unit) addWatch(evaluator.sim, world[cast.frame].watchers, kNoIndex, evaluator.dependent);
  return groupOf(world, cast.hit);
}

Cell stackCount(Call& call) {
  const Context& context = call.evaluator->context;
  const Effect* effect = call.evaluator->sim.world.effects.find(context.instance);
  return Cell::whole(effect ? effect->stacks : context.stacks);
}

Cell ownShield(Call& call) {
  const Context& context = call.evaluator->context;
  if (!context.instance) return {};
  call.evaluator->observe(context.holder, Topic::Effects);
  const Effect* effect = call.evaluator->sim.world.effects.find(context.instance);
  return Cell::of(effect ? effect->shield : context.shield);
}

Cell skillName(Call& call) { return nameValue(call, call.evaluator->context.ability); }

Cell isTriggered(Call& call) {
  const Context& context = call.evaluator->context;
  return Cell::of(context.cast ? call.evaluator->sim.world[context.cast].isTriggered : context.isTriggered);
}

Cell callerValue(Call& call) {
  Sim& sim = call.evaluator->sim;
  const TextId key = call.args[0].text();
  if (const PayloadId payload = call.evaluator->context.payload) {
    const std::vector<CallerValue>& callers = sim.world[payload].callers;
    const auto found = std::ranges::find(callers, key, &CallerValue::key);
    if (found != callers.end()) return Cell::of(found->value);
  }
  if (call.args.size() > 1) return call.args[1];
  sim.fail(call.evaluator->source(), Msg::CallerValueUnset, sim.model[key]);
  return {};
}

Cell summonNumbered(Call& call) {
  const WorldState& world = call.evaluator->sim.world;
  const auto found = std::ranges::find_if(world.roster.oldestFirst, [&](UnitId unit) {
    const Origin& origin = world[unit].origin;
    return world[unit].present && !origin.scenario && origin.preset.index == call.args[0].first &&
           origin.number == call.args[1].first;
  });
  call.evaluator->sim.charge(world.roster.oldestFirst.size() / 8);
  return Cell::of(found == world.roster.oldestFirst.end() ? UnitId{} : *found);
}

void addNames(Registry& registry) {
  const auto add = [&](std::string_view name, ValueType type, std::string_view help,
                       Cell (*run)(Call&)) -> FunctionSpec& {
    return registry.add({FunctionKind::Builtin, name, {}, type, help, run});
  };
  using enum ValueType;
  add("SELF", Units, "Who does it: the caster, or whoever applied the effect.", fromContext<&Context::self>);
  add("SOURCE", Units, "The same as `$SELF`.", fromContext<&Context::self>);
  add("TARGET", Units, "Who it is done to: the cast's target, the unit that a projectile hit, or the effect's holder.",
      fromContext<&Context::target>);
  add("HOLDER", Units, "In an effect, its holder, even where `$TARGET` has been rebound.",
      fromContext<&Context::holder>);
  add("POINT", Point, "The place aimed at; in a projectile's or area's actions, where it is.", pointAimedAt);
  add("SKILL_TARGET", Units, "The group that the last search found; at first, the cast's target.",
      [](Call& c) { return c.evaluator->context.found; });
  add("HIT", Units, "The units that this cast's damage has reached so far, even for 0.", hitSoFar).tally = Tally::Hits;
  add("IT", Units, "The unit being filtered or sorted, or the unit or item being looped over.",
      fromContext<&Context::it>);
  add("INDEX", Number, "The innermost loop's turn, from 1; in a unit with a `Count`, its number.",
      [](Call& c) { return Cell::whole(c.evaluator->context.index); });
  add("LEVEL", Number, "The ability's or effect's level; elsewhere, the unit's.", fromContext<&Context::level>);
  add("STACKS", Number, "The effect's stack count; 1 outside effects.", stackCount);
  add("SHIELD", Number, "In an effect, what its own `Shield` has left; in `OnRemove`, 0 means that it broke.",
      ownShield);
  add("BEAT", Number, "A beat's share of its period: 1, but for a `PartialBeat`.", [](Call& c) {
    return Cell{c.evaluator->context.beat};
  }).yields = true;
  add("SKILL", Text, "The ability's name.", skillName);
  add("TRIGGERED", Condition, "Whether an action or an effect began this cast, and not a command or a rotation.",
      isTriggered)
      .yields = true;
  add("TIME", Number, "Seconds since the scenario began.", [](Call& c) { return secondsSince(c, 0); });
  add("LATENCY", Number, "The `Latency` of the scenario's `Network`; 0 without one.", networkLatency).yields = true;
  add("ELAPSED", Number, "Seconds since this cast or effect began.",
      [](Call& c) { return secondsSince(c, c.evaluator->context.start); });
  add("RESULT", Number, "The amount of this sequence's last `Damage` or `Heal`, summed over its targets.",
      fromContext<&Context::result>);
  add("OTHER", Units, "In a trigger or after `WaitEvent`: the event's other party.", fromEvent<&EventInfo::other>);
  add("AMOUNT", Number, "The event's amount; in a damage type, the damage before mitigation.",
      fromEvent<&EventInfo::amount>);
  add("RAW", Number, "The event's damage before mitigation.", fromEvent<&EventInfo::raw>);
  add("EXCESS", Number, "The event's overkill or overheal.", fromEvent<&EventInfo::excess>);
  add("EVENT", Event, "The event itself, for `.hasTag`, `.ability` and the like.", [](Call&) { return Cell{}; });
}

}  // namespace

void addBuiltins(Registry& registry) {
  addNames(registry);
  registry.add({FunctionKind::Operator, "#", {{"Preset"}, {"number"}}, ValueType::Units, "", summonNumbered});
  registry
      .add({FunctionKind::Function,
            "random",
            {{"a"}, {"b"}},
            ValueType::Number,
            "Any number from a up to, but not including, b. In a held modifier it is rolled once.",
            [](Call& c) { return Cell::of(c.evaluator->dice().between(c.number(0), c.number(1))); }})
      .random = true;
  registry
      .add({FunctionKind::Function,
            "chance",
            {{"p"}},
            ValueType::Condition,
            "True with this probability, such as `25%`.",
            [](Call& c) { return Cell::of(c.evaluator->dice().chance(c.number(0))); }})
      .random = true;
  registry.add({FunctionKind::Function,
                "setByCaller",
                {{"Name", ParameterType::Key}, {"otherwise", ParameterType::Number, true}},
                ValueType::Number,
                "The value that whoever applied the effect gave under `SetByCaller`.",
                callerValue});
}

}  // namespace gaslab::impl
