#include "sim/attributes/modifiers.h"

#include "sim/attributes/aggregation.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/effects.h"

namespace gaslab::impl {
namespace {

/// Null if the unit lacks the attribute.
GASLAB_INLINE Attribute* subjectOf(Sim& sim, UnitId unit, const ModifierDef& modifier) {
  Attribute& state = stateOf(sim, {unit, modifier.attribute});
  if (state.present) return &state;
  sim.note({.kind = EventKind::ModifierSkipped,
            .unit = unit,
            .subject = modifier.attribute.index,
            .source = modifier.source});
  return nullptr;
}

Number accumulated(Arithmetic& math, Aggregation rule, const HeldModifier& held, int beats) {
  // Held one after another, bonuses compound.
  if (rule == Aggregation::Sequential && held.operation == Operation::Bonus) {
    return math.power(kOne + held.magnitude, Number::whole(beats)) - kOne;
  }
  return stacked(math, rule, held.operation, held.magnitude, beats);
}

/// What a short beat does of a modifier, unless that has seen to it itself.
GASLAB_RARE Number partOf(const ModifierDef& modifier, Number magnitude, Number share) {
  if (modifier.operation == Operation::Override || modifier.magnitude.mentions("BEAT")) return magnitude;
  if (isAdditiveProduct(modifier.operation)) return kOne + (magnitude - kOne) * share;
  return isProduct(modifier.operation) ? Arithmetic{}.power(magnitude, share) : magnitude * share;
}

struct Change {
  UnitId doer;
  UnitId unit;
  Number each;
  int stacks = 1;
};

GASLAB_INLINE void changeBase(Sim& sim, const ModifierDef& modifier, Attribute& state, Change change) {
  const AttributeRef ref{change.unit, modifier.attribute};
  Arithmetic math;
  const Number magnitude = stacked(math, sim.settings.aggregation, modifier.operation, change.each, change.stacks);
  if (state.dirty) freshState(sim, ref);
  const Number base = modified(math, state.base, modifier.operation, magnitude);
  // Most changes move nothing else, and kill nobody.
  if (!state.dirty && !state.isStarting && !isFollowed(sim, state) && !state.firstHeld && clamped(state, base) > kZero)
    state.current = state.base = clamped(state, base);
  else
    setBase(sim, ref, base, modifier.source);
  sim.failOn(math.fault, modifier.source);
  settle(sim, change.doer);
}

/// Past so many on one attribute, those that can be are summed, or each change would have to visit them all.
constexpr int kMostHeldApart = 16;

/// Its magnitude is as it is written, and nothing can change that.
bool hasFixedModifiers(const EffectDef& def) {
  return def.isConstant && def.stacking.type == StackingType::None && def.periodMode == PeriodMode::Hold;
}

/// A sum is the same in any order, unless it overflows. A product is not, as each step is rounded.
bool canBeSummed(const Sim& sim, const ModifierDef& modifier) {
  return sim.settings.aggregation != Aggregation::Sequential && !modifier.group && modifier.channel == 0 &&
         !isProduct(modifier.operation) && modifier.operation != Operation::Override &&
         absolute(modifier.magnitude.constant.number()) <= Number::whole(1'000'000);
}

GASLAB_INLINE HeldModifier& insertHeld(WorldState& world, HeldId& link) {
  const HeldId added{world.heldModifiers.acquire().index};
  HeldModifier& held = world.heldModifiers[added];
  held.next = std::exchange(link, added);
  return held;
}

GASLAB_INLINE void eraseHeld(WorldState& world, HeldId& link) {
  const HeldId gone = std::exchange(link, world.heldModifiers[link].next);
  world.heldModifiers.releaseAtOnce(world.heldModifiers.handleAt(gone.index));
}

/// Counts a modifier into, or with a `change` of -1 out of, the sum of its operation. `link` leads to the first sum.
GASLAB_RARE void changeSum(WorldState& world, HeldId* link, const ModifierDef& modifier, int change) {
  while (*link && world.heldModifiers[*link].operation != modifier.operation) link = &world.heldModifiers[*link].next;
  GASLAB_ASSERT(*link || change > 0);
  if (!*link) insertHeld(world, *link) = {.operation = modifier.operation, .isFixed = true};
  HeldModifier& sum = world.heldModifiers[*link];
  sum.magnitude = sum.magnitude + scaled(modifier.magnitude.constant.number(), change, 1);
  sum.summed += change;
  if (sum.summed == 0) eraseHeld(world, *link);
}

GASLAB_RARE void addToSum(WorldState& world, HeldId* link, const ModifierDef& modifier) {
  while (*link && world.heldModifiers[*link].summed == 0) link = &world.heldModifiers[*link].next;
  changeSum(world, link, modifier, 1);
}

}  // namespace

void executeModifier(Sim& sim, const Context& context, UnitId unit, const ModifierDef& modifier, int stacks,
                     Number share) {
  Attribute* state = subjectOf(sim, unit, modifier);
  if (!state || !holds(sim, context, modifier.condition)) return;
  Number magnitude = evaluate(sim, context, modifier.magnitude).number();
  if (share != kOne) magnitude = partOf(modifier, magnitude, share);
  changeBase(sim, modifier, *state, {context.self, unit, magnitude, stacks});
}

void executeModifiers(Sim& sim, const Context& context, const EffectDef& def) {
  const Transition transition(sim, def.modifiers.size() > 1);
  for (const ModifierDef& modifier : def.modifiers) {
    executeModifier(sim, context, context.holder, modifier, def.timesOf(modifier, context.stacks), {context.beat});
  }
}

void executeFixedModifiers(Sim& sim, UnitId doer, UnitId unit, const EffectDef& def, int stacks) {
  const Transition transition(sim, def.modifiers.size() > 1);
  for (const ModifierDef& modifier : def.modifiers) {
    Attribute* state = subjectOf(sim, unit, modifier);
    const Number each = modifier.magnitude.constant.number();
    if (state) changeBase(sim, modifier, *state, {doer, unit, each, def.timesOf(modifier, stacks)});
  }
}

void holdModifiers(Sim& sim, const Instance& instance) {
  WorldState& world = sim.world;
  const auto& [id, effect, def, holder] = instance;
  if (!def.holdsModifiers()) return;
  const bool isFixed = hasFixedModifiers(def);
  std::uint16_t index = 0;
  for (const ModifierDef& modifier : def.modifiers) {
    Attribute* state = subjectOf(sim, effect.holder, modifier);
    const std::uint16_t own = index++;
    if (!state) continue;
    markDirty(sim, {effect.holder, modifier.attribute}, *state);
    HeldId* link = &state->firstHeld;
    int older = 0;
    for (; *link && world.heldModifiers[*link].summed == 0 &&
           world[world.heldModifiers[*link].instance].age <= effect.age;
         ++older)
      link = &world.heldModifiers[*link].next;
    if (older >= kMostHeldApart && isFixed && canBeSummed(sim, modifier)) {
      addToSum(world, link, modifier);
      continue;
    }
    HeldModifier& held = insertHeld(world, *link);
    held = {id,   held.next, modifier.magnitude.constant.number(), modifier.group, own, modifier.operation,
            true, isFixed};
  }
}

void dropModifiers(Sim& sim, const Instance& instance) {
  Pool<HeldModifier>& all = sim.world.heldModifiers;
  if (!instance.def.holdsModifiers()) return;
  std::uint16_t index = 0;
  for (const ModifierDef& modifier : instance.def.modifiers) {
    const AttributeRef ref{instance.effect.holder, modifier.attribute};
    Attribute& state = stateOf(sim, ref);
    const std::uint16_t own = index++;
    if (!state.present) continue;
    HeldId* link = &state.firstHeld;
    while (all[*link].summed == 0 && (all[*link].instance != instance.id || all[*link].modifier != own))
      link = &all[*link].next;
    if (all[*link].summed == 0)
      eraseHeld(sim.world, *link);
    else
      changeSum(sim.world, link, modifier, -1);
    markDirty(sim, ref, state);
  }
}

void restateModifiers(Sim& sim, const Instance& instance) {
  if (!instance.effect.active || !instance.def.holdsModifiers()) return;
  for (const ModifierDef& modifier : instance.def.modifiers) {
    const AttributeRef ref{instance.effect.holder, modifier.attribute};
    if (Attribute& state = stateOf(sim, ref); state.present) markDirty(sim, ref, state);
  }
}

void refreshHeld(Sim& sim, HeldModifier& held, AttributeRef dependent, Trail* trail) {
  const Effect& effect = sim.world[held.instance];
  const EffectDef& def = sim.model[effect.def];
  const ModifierDef& modifier = def.modifiers[held.modifier];
  held.magnitude = modifier.magnitude.constant.number();
  held.counts = true;
  if (!modifier.magnitude.isConstant() || modifier.condition.given()) {
    const Context context = contextOf(sim, held.instance);
    Evaluator evaluator(sim, context);
    evaluator.dependent = dependent;
    evaluator.heldModifier = held.modifier;
    evaluator.trail = trail;
    held.counts = !modifier.condition.given() || evaluator.run(modifier.condition).condition();
    if (def.watchesTags && held.counts && disagreesWithTags(sim, effect)) {
      // The tag that it has just read is about to switch its effect off.
      evaluator.observe(effect.holder, Topic::Tags);
      held.counts = false;
    }
    // A condition often guards its magnitude, so one that does not count is worked out only to be shown.
    const Scoped muted(sim.muted, sim.muted || !held.counts);
    held.magnitude = evaluator.run(modifier.magnitude).number();
  }
  Arithmetic math;
  const Aggregation rule = sim.settings.aggregation;
  held.magnitude = stacked(math, rule, held.operation, held.magnitude, def.timesOf(modifier, effect.stacks));
  if (def.periodMode == PeriodMode::Accumulate) {
    held.magnitude = accumulated(math, rule, held, effect.beats);
    held.counts = held.counts && effect.beats > 0;
  }
  sim.failOn(math.fault, modifier.source);
}

Source sourceOf(const Sim& sim, const HeldModifier& held) {
  return sim.model[sim.world.effects[held.instance].def].modifiers[held.modifier].source;
}

}  // namespace gaslab::impl
