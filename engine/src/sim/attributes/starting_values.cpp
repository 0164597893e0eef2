#include "sim/attributes/starting_values.h"

#include "sim/attributes/attributes.h"
#include "sim/expr/evaluator.h"
#include "sim/loadouts.h"
#include "sim/time/clocks.h"
#include "sim/time/history.h"

namespace gaslab::impl {
namespace {

/// Leaves the set's value in the attribute's place, so that a unit's own can be written in terms of it.
Number workOutStart(Sim& sim, AttributeRef ref, Attribute& state, const Expr* own) {
  const Context context = startingContext(sim, ref.unit);
  state.base = state.current = numberOf(sim, context, definitionOf(sim, ref).base);
  return own ? numberOf(sim, context, *own) : state.base;
}

/// Changes nothing, and rolls the same each time.
Number startNow(Sim& sim, AttributeRef ref, const Expr* own) {
  refreshDirty(sim);
  const DryRun dryRun(sim);
  Attribute& state = stateOf(sim, ref);
  Reading& reading = state;
  const Scoped kept(reading, reading);
  return workOutStart(sim, ref, state, own);
}

bool readsOnlyLevel(const Expr& expr) {
  return std::ranges::all_of(expr.code, [](const Op& op) {
    return op.function ? op.function->pure || op.function->name == "LEVEL" : op.code <= OpCode::Curve;
  });
}

bool readsLevel(const Expr& expr) {
  return expr.mentions("LEVEL") || expr.mentions("level") || std::ranges::any_of(expr.code, [](const Op& op) {
           return op.code == OpCode::ByLevel || op.code == OpCode::Curve;
         });
}

/// The attribute that is a pool's maximum, unless the unit has a word of its own on that.
AttributeRef openMaximumOf(Sim& sim, AttributeRef pool) {
  const AttributeRef max{pool.unit, definitionOf(sim, pool).max.attribute()};
  if (!hasAttribute(sim, max) || stateOf(sim, max).isGiven || definitionOf(sim, max).formula.given()) return {};
  const Loadouts loadouts(sim.model, sim.world[pool.unit].origin);
  return loadouts.starts(sim.attributeCount)[max.attribute.index] ? AttributeRef{} : max;
}

/// A unit that lowers its preset's maximum means the preset's starting value to give way.
bool isSaidLast(Sim& sim, AttributeRef pool, const Expr& start) {
  const Loadouts loadouts(sim.model, sim.world[pool.unit].origin);
  const Loadout& last = loadouts.lastThat([](const Loadout& each) { return !each.attributes.empty(); });
  return sim.world[pool.unit].origin.scenario &&
         std::ranges::any_of(last.attributes, [&](const auto& each) { return &each.value == &start; });
}

/// `HP: 3000` by itself means a `MAX_HP` of 3000 too, unless what the unit wears has made room for it already.
void fitStart(Sim& sim, AttributeRef pool) {
  const Attribute& state = freshState(sim, pool);
  if (state.base < state.max) return;
  const auto own = sim.poolStarts.find(pool);
  const bool isOwn = own != sim.poolStarts.end();
  const Expr* start = isOwn ? own->second.expr : &definitionOf(sim, pool).base;
  if (start ? start->isBracketed || !readsOnlyLevel(*start) : !state.isGiven) return;
  const Number wanted = start ? numberOf(sim, startingContext(sim, pool.unit), *start) : own->second.value;
  if (wanted <= state.max) return;
  const AttributeRef max = openMaximumOf(sim, pool);
  if (max.unit && (isOwn || definitionOf(sim, max).fromPrelude)) {
    if (wanted > freshState(sim, max).base) setBase(sim, max, wanted, start ? start->source : Source{});
  } else if (isOwn && start && isSaidLast(sim, pool, *start) && wanted > own->second.roomAtBirth) {
    // The load refuses this where it can be sure, which it cannot be of a unit that wears anything.
    sim.fail(start->source, Msg::StartPastMaximum, sim.model[pool.attribute].name, wanted, state.max);
  }
}

/// The same, as a start that goes by level rises.
void makeRoom(Sim& sim, AttributeRef pool, const Expr* start, Number wanted) {
  if (!start || start->isBracketed || !readsOnlyLevel(*start) || wanted <= freshState(sim, pool).max) return;
  if (const AttributeRef max = openMaximumOf(sim, pool); max.unit) setBase(sim, max, wanted, start->source);
}

bool isRepeatable(const Expr& expr) {
  return !expr.mayRoll() &&
         std::ranges::none_of(expr.code, [](const Op& op) { return op.function && op.function->extension; });
}

}  // namespace

Number firstValue(Sim& sim, AttributeRef ref, Attribute& state) {
  const AttributeDef& def = definitionOf(sim, ref);
  const Expr* own = sim.newUnit->starts[ref.attribute.index];
  const Number value = workOutStart(sim, ref, state, own);
  state.isStarting = def.isPool();
  const bool isOneOff = state.isGiven || def.base.mayRoll() || (own && own->mayRoll());
  if (state.isStarting && (own || isOneOff)) sim.poolStarts[ref] = {isOneOff ? nullptr : own, value, state.max};
  return value;
}

Number presentStart(Sim& sim, AttributeRef ref, Attribute& state) {
  const auto own = sim.poolStarts.find(ref);
  if (own == sim.poolStarts.end()) return workOutStart(sim, ref, state, nullptr);
  return own->second.expr ? workOutStart(sim, ref, state, own->second.expr) : own->second.value;
}

void finishStarting(Sim& sim, UnitId unit) {
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index) {
    if (stateOf(sim, ref).isStarting) fitStart(sim, ref);
  }
  refreshDirty(sim);
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index)
    stateOf(sim, ref).isStarting = false;
  sim.poolStarts.erase(sim.poolStarts.lower_bound({unit, {0}}), sim.poolStarts.upper_bound({unit, {}}));
  followClocks(sim, unit);
  startHistory(sim, unit);
}

std::vector<StartingValue> startsOf(Sim& sim, UnitId unit) {
  const std::vector<const Expr*> own = Loadouts(sim.model, sim.world[unit].origin).starts(sim.attributeCount);
  std::vector<StartingValue> starts;
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index) {
    const AttributeDef& def = definitionOf(sim, ref);
    const Attribute& state = stateOf(sim, ref);
    const Expr* written = own[ref.attribute.index];
    const Expr& start = written ? *written : def.base;
    if (!state.present || state.isGiven || state.isStarting || start.isConstant()) continue;
    // A pool that merely starts full does not fill as its maximum grows, whatever makes that grow.
    if (!def.isPool() || readsLevel(start)) starts.push_back({ref.attribute, startNow(sim, ref, written)});
  }
  // A pool can rise only once its maximum has.
  std::ranges::stable_partition(starts, [&](const StartingValue& each) { return !sim.model[each.attribute].isPool(); });
  return starts;
}

void followStarts(Sim& sim, UnitId unit, std::vector<StartingValue> starts) {
  const std::vector<const Expr*> own = Loadouts(sim.model, sim.world[unit].origin).starts(sim.attributeCount);
  // One may be written in terms of another, in any order.
  bool hasMoved = true;
  for (std::size_t round = 0; hasMoved && round < starts.size(); ++round) {
    hasMoved = false;
    sim.charge(starts.size());
    for (auto& [attribute, before] : starts) {
      const AttributeRef ref{unit, attribute};
      const Number now = startNow(sim, ref, own[attribute.index]);
      const Number change = now - std::exchange(before, now);
      // Losing a level kills nobody, and gaining one revives nobody.
      const bool isSpared = definitionOf(sim, ref).isPool() && (change < kZero || !sim.world[unit].alive);
      if (change == kZero || isSpared) continue;
      makeRoom(sim, ref, own[attribute.index], now);
      setBase(sim, ref, freshState(sim, ref).base + change, {});
      hasMoved = true;
    }
  }
}

std::vector<std::optional<Number>> writtenStarts(Sim& sim, UnitId unit) {
  const std::vector<const Expr*> own = Loadouts(sim.model, sim.world[unit].origin).starts(sim.attributeCount);
  std::vector<std::optional<Number>> starts(sim.attributeCount);
  std::vector<std::pair<AttributeId, Number>> rooms;
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index) {
    const AttributeDef& def = definitionOf(sim, ref);
    const Expr* written = own[ref.attribute.index];
    const Expr& start = written ? *written : def.base;
    if (!hasAttribute(sim, ref) || stateOf(sim, ref).isGiven || def.formula.given()) continue;
    if (!start.isConstant() && (!isRepeatable(start) || !isRepeatable(def.base))) continue;
    const Number value = start.isConstant() ? start.constant.number() : startNow(sim, ref, written);
    starts[ref.attribute.index] = value;
    // As in `fitStart`.
    const AttributeId max = def.max.attribute();
    if (max && !own[max.index] && !start.isBracketed && readsOnlyLevel(start) &&
        (written || sim.model[max].fromPrelude))
      rooms.emplace_back(max, value);
  }
  for (const auto& [max, wanted] : rooms) {
    if (starts[max.index]) starts[max.index] = std::max(*starts[max.index], wanted);
  }
  return starts;
}

}  // namespace gaslab::impl
