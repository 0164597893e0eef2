#include "sim/attributes/attributes.h"

#include "sim/attributes/aggregation.h"
#include "sim/attributes/combat.h"
#include "sim/attributes/modifiers.h"
#include "sim/attributes/starting_values.h"
#include "sim/flow/events.h"
#include "sim/hooks.h"
#include "sim/space/motion.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

bool isRate(const Sim& sim, AttributeId attribute) {
  return attribute == sim.model.rules.clock || attribute == sim.model.rules.cooldownClock;
}

void keepRatio(Sim& sim, AttributeRef ref, Attribute& state, Number oldMax) {
  const auto [entry, isNew] = sim.world.ratios.try_emplace(ref);
  Ratio& ratio = entry->second;
  if (isNew || ratio.scaled != state.base || ratio.max == kZero) ratio = {state.base, oldMax};
  if (ratio.max != kZero) state.base = scaled(ratio.base, state.max.millionths, ratio.max.millionths);
  ratio.scaled = clamped(state, state.base);
}

/// Gives back what its bounds took earlier in this transition, and notes what they are about to take.
void undoCut(Sim& sim, AttributeRef ref, Attribute& state) {
  const auto earlier = std::ranges::find(sim.cuts, ref, &Cut::of);
  if (earlier != sim.cuts.end()) {
    if (earlier->to == state.base) state.base = earlier->from;
    sim.cuts.erase(earlier);
  }
  if (clamped(state, state.base) != state.base) sim.cuts.push_back({ref, state.base, clamped(state, state.base)});
}

GASLAB_NOINLINE void refreshBase(Sim& sim, AttributeRef ref, Attribute& state) {
  const AttributeDef& def = definitionOf(sim, ref);
  const Context context = contextOfUnit(sim, ref.unit);
  Evaluator evaluator(sim, context);
  evaluator.dependent = ref;
  state.isHeard = isHeard(sim, def.changedEvent) || isRate(sim, ref.attribute) || ref.attribute == sim.model.rules.size;
  state.isDerived = def.isDerived();
  const Number oldMax = state.max;
  if (def.min.given()) state.min = evaluator.run(def.min).number();
  if (def.max.given()) state.max = evaluator.run(def.max).number();
  if (def.formula.given())
    state.base = evaluator.run(def.formula).number();
  else if (!state.born)
    state.base = firstValue(sim, ref, state);
  else if (def.keepRatio && state.max != oldMax && !(state.isStarting && sim.poolStarts.contains(ref)))
    keepRatio(sim, ref, state, oldMax);
  else if (state.isStarting && state.max != oldMax)
    state.base = presentStart(sim, ref, state);
  else if (sim.transitions > 0)
    undoCut(sim, ref, state);
}

GASLAB_INLINE void refreshInputs(Sim& sim, AttributeRef ref, Attribute& state) {
  const Scoped depth(sim.attributeDepth, sim.attributeDepth + 1);
  state.refreshing = true;
  ++state.epoch;
  if (!state.born || state.isDerived) refreshBase(sim, ref, state);
  state.base = clamped(state, state.base);
  constexpr std::size_t kHeldPerStep = 128;
  std::size_t count = 0;
  for (HeldId id = state.firstHeld; id; ++count) {
    HeldModifier& held = sim.world.heldModifiers[id];
    if (!held.isFixed) refreshHeld(sim, held, ref);
    id = held.next;
  }
  if (count >= kHeldPerStep) sim.charge(count / kHeldPerStep);
  state.refreshing = state.dirty = false;
}

GASLAB_NOINLINE void announce(Sim& sim, AttributeRef ref, Attribute& state, const Reading& before, Source source) {
  const AttributeDef& def = sim.model[ref.attribute];
  state.lastChange = sim.note({.kind = EventKind::Attribute,
                               .unit = ref.unit,
                               .subject = ref.attribute.index,
                               .of = state.lastChange,
                               .source = source ? source : def.source,
                               .a = state.base,
                               .b = state.current});
  if (sim.host) sim.host->attributeChanged(ref, before, state);
  if (state.watched) wakeWatchers(sim, sim.world[ref.unit].watchers, currentKey(ref.attribute));
  if (state.current == before.current || !state.isHeard) return;
  const Scoped because(sim.cause, state.lastChange);
  if (isRate(sim, ref.attribute)) followClocks(sim, ref.unit);
  if (ref.attribute == sim.model.rules.size) followSize(sim, ref.unit);
  raise(sim, ref.unit, {.name = def.changedEvent, .other = ref.unit, .amount = state.current - before.current});
}

GASLAB_INLINE Number withHeldModifiers(Sim& sim, const Attribute& state) {
  Arithmetic math;
  const HeldModifier& first = sim.world.heldModifiers[state.firstHeld];
  // A lone modifier does the same under every rule.
  const Number current = first.counts && !first.next
                             ? clamped(state, modified(math, state.base, first.operation, first.magnitude))
                             : aggregate(sim, state, math);
  if (math.fault != Fault::None) sim.failOn(math.fault, first.instance ? sourceOf(sim, first) : Source{});
  return current;
}

GASLAB_INLINE void commit(Sim& sim, AttributeRef ref, Attribute& state, const Reading& before, Source source) {
  state.current = state.firstHeld ? withHeldModifiers(sim, state) : state.base;
  if (state.current <= kZero && ref.attribute == sim.model.rules.health) sim.dying.push(ref.unit);
  if (isFollowed(sim, state) && state.born && before != state) announce(sim, ref, state, before, source);
  state.born = true;
}

}  // namespace

Context contextOfUnit(const Sim& sim, UnitId unit) {
  const Unit& body = sim.world[unit];
  return {.self = unit, .target = unit, .holder = unit, .point = body.position, .level = body.level};
}

void refresh(Sim& sim, AttributeRef ref, Attribute& state) {
  if (sim.attributeDepth >= kMaxAttributeDepth) {
    return sim.fail(sim.model[ref.attribute].source, Msg::AttributesTooDeep, kMaxAttributeDepth);
  }
  const Reading before{state.base, state.current};
  refreshInputs(sim, ref, state);
  commit(sim, ref, state, before, {});
}

Number uncappedValue(Sim& sim, AttributeRef ref) {
  Attribute& state = stateOf(sim, ref);
  Attribute unbounded = state;
  unbounded.min = kSmallest;
  unbounded.max = kLargest;
  // Its bounds have cut its base too, which only a formula can give again.
  const Expr& formula = definitionOf(sim, ref).formula;
  if (formula.given() && (state.base == state.min || state.base == state.max)) {
    sim.step(formula.source);
    if (sim.cutOff || state.refreshing || sim.attributeDepth >= kMaxAttributeDepth) return state.current;
    const DryRun dryRun(sim);
    const Scoped depth(sim.attributeDepth, sim.attributeDepth + 1);
    const Scoped refreshing(state.refreshing, true);
    unbounded.base = numberOf(sim, contextOfUnit(sim, ref.unit), formula);
  }
  Arithmetic math;
  return aggregate(sim, unbounded, math);
}

void setBase(Sim& sim, AttributeRef ref, Number base, Source source) {
  if (sim.host) base = sim.host->adjustedBase(ref, base, source);
  Attribute& state = freshState(sim, ref);
  const Reading before{state.base, state.current};
  state.base = clamped(state, base);
  state.isStarting = false;
  if (state.base == before.base) return;
  if (state.watched) wakeWatchers(sim, sim.world[ref.unit].watchers, baseKey(ref.attribute));
  // One of its own modifiers reads its base.
  if (state.dirty) refreshInputs(sim, ref, state);
  commit(sim, ref, state, before, source);
}

void refreshDirty(Sim& sim) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is worked through.
  for (std::size_t i = 0; i < sim.dirty.size(); ++i) freshState(sim, sim.dirty[i]);
  sim.charge(sim.dirty.size());
  sim.dirty.clear();
}

void settleDirty(Sim& sim, UnitId culprit) {
  for (refreshDirty(sim); !sim.dying.empty(); refreshDirty(sim)) {
    const UnitId unit = sim.dying[0];
    sim.dying.erase(sim.dying.begin());
    const Attribute& health = stateOf(sim, {unit, sim.model.rules.health});
    const Scoped because(sim.cause, health.lastChange ? health.lastChange : sim.cause);
    if (health.current <= kZero) die(sim, unit, culprit, sim.model[sim.model.rules.health].source);
  }
}

void retraceInputs(Sim& sim, AttributeRef ref, Trail& trail) {
  const DryRun dryRun(sim);
  const AttributeDef& def = definitionOf(sim, ref);
  const Context context = contextOfUnit(sim, ref.unit);
  Evaluator evaluator(sim, context);
  evaluator.trail = &trail;
  for (const Expr* expr : {&def.formula, &def.min, &def.max}) evaluator.run(*expr);
  for (HeldId id = stateOf(sim, ref).firstHeld; id; id = sim.world.heldModifiers[id].next) {
    HeldModifier copy = sim.world.heldModifiers[id];
    if (!copy.isFixed) refreshHeld(sim, copy, {}, &trail);
  }
}

}  // namespace gaslab::impl
