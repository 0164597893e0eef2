#include "sim/expr/evaluator.h"

#include "core/curve.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/attributes.h"
#include "sim/expr/value_types.h"
#include "sim/flow/frames.h"
#include "sim/lua/script.h"
#include "sim/time/history.h"

namespace gaslab::impl {

namespace {

std::uint32_t indexCalled(Sim& sim, const Context& context, TextId name, DefKind kind, Source source) {
  const std::uint32_t index = findCalled(sim, context, name, kind);
  if (index == kNoIndex && name.index != 0) sim.fail(source, Msg::ComputedNameUnknown, sim.model[name]);
  return index;
}

}  // namespace

Cell Evaluator::execute(std::span<const Op> code) {
  const Scoped running(op_, nullptr);
  const std::uint64_t firstSite = rollSite_;

  for (std::size_t position = 0; position < code.size(); ++position) {
    const Op& op = *(op_ = &code[position]);
    rollSite_ = firstSite + position;
    position += perform(op);
  }
  rollSite_ = firstSite + code.size();
  return sim.stack.pop();
}

GASLAB_INLINE std::uint32_t Evaluator::perform(const Op& op) {
  auto& stack = sim.stack;
  switch (op.code) {
    case OpCode::Constant: stack.push(op.value); break;
    case OpCode::Ticks: stack.push(Cell::of(sim.settings.rate.lengthOf(op.value.number()))); break;
    case OpCode::Call: call(op); break;
    case OpCode::UnitCall: callOnUnit(op); break;
    case OpCode::Equal: compareEqual(op); break;
    case OpCode::Jump: return op.index;
    case OpCode::JumpUnless: return sim.stack.pop().condition() ? 0 : op.index;
    case OpCode::And:
    case OpCode::Or:
      if (stack.back().condition() == (op.code == OpCode::Or)) return op.index;
      stack.pop();
      break;
    case OpCode::Argument: stack.push(stack[stack.size() - op.index]); break;
    case OpCode::DropArguments:
      stack[stack.size() - 1 - op.count] = stack.back();
      stack.truncate(stack.size() - op.count);
      break;
    case OpCode::ByLevel: return std::clamp<std::uint32_t>(countOf(context.level), 1, op.count) - 1;
    case OpCode::Curve: interpolate(op); break;
    case OpCode::Variable: stack.push(variable(op)); break;
    case OpCode::OwnAttribute: stack.push(ofUnit(op, someone(Cell::of(context.self)))); break;
    case OpCode::Attribute:
    case OpCode::UnitVariable:
    case OpCode::PositionOf: stack.push(ofUnit(op, someone(sim.stack.pop()))); break;
    case OpCode::Snapshot: stack.push(snapshot(op)); break;
    case OpCode::Script: callScript(op); break;
    case OpCode::Resolve: resolveName(op); break;
    case OpCode::Adjust: adjust(op); break;
    case OpCode::Recall: return recallRead(op) ? 1 : 0;
    case OpCode::Each: goThrough(op); return op.index;
    case OpCode::StandIn: break;
  }
  return 0;
}

GASLAB_INLINE void Evaluator::call(const Op& op) {
  auto& stack = sim.stack;
  const std::size_t first = stack.size() - op.count;
  Arithmetic math;
  Call invocation{std::span(stack.begin() + first, op.count), math, this, {}};
  if (trail && op.function->compares)
    trail->comparisons.push_back({op.source, ValueType::Number, stack[first], stack[first + 1]});
  const Cell result = op.function->run(invocation);
  stack.truncate(first);
  stack.push(result);
  sim.failOn(math.fault, op.source);
}

void Evaluator::callOnUnit(const Op& op) {
  // A member may work an attribute out, which can move the stack: so its arguments are copied off it.
  std::array<Cell, 3> args{};
  for (std::uint32_t i = op.count; i > 0; --i) args.at(i - 1) = sim.stack.pop();
  Arithmetic math;
  Call invocation{std::span(args).first(op.count), math, this, someone(args[0])};
  const Cell result = invocation.unit ? op.function->run(invocation) : Cell{};
  sim.stack.push(result);
}

void Evaluator::callScript(const Op& op) {
  const std::vector<Cell> args(sim.stack.end() - op.count, sim.stack.end());
  sim.stack.truncate(sim.stack.size() - op.count);
  const Number result = runCalculation(*this, ScriptId{op.index}, args, static_cast<std::uint64_t>(op.value.first));
  sim.stack.push(Cell::of(result));
}

void Evaluator::resolveName(const Op& op) {
  Cell& name = sim.stack.back();
  name = {indexCalled(sim, context, name.text(), static_cast<DefKind>(op.index), op.source)};
}

void Evaluator::adjust(const Op& op) {
  const Stat stat{context.self, op.value.id<AbilityDef>(), AbilityField::None, {op.index}};
  if (!stat.unit) return;
  observe(stat.unit, Topic::Effects);
  if (!isModified(sim, stat)) return;
  const Number value = adjusted(sim, stat, sim.stack.pop().number(), dependent);
  sim.stack.push(Cell::of(value));
}

bool Evaluator::recallRead(const Op& op) {
  auto& stack = sim.stack;
  const UnitId unit = op.count == 0 ? context.self : firstOf(sim.world, stack[stack.size() - op.count]);
  if (!unit) return false;
  observeTime();
  const std::optional<Cell> then =
      recall(sim, unit, static_cast<std::uint64_t>(op.value.first), stack[stack.size() - op.index].number(), op.source);
  if (!then) return false;
  stack.truncate(stack.size() - op.count);
  stack.push(*then);
  return true;
}

/// The group stays on the stack meanwhile, as the operations count on that.
void Evaluator::goThrough(const Op& op) {
  std::vector<Cell> args{sim.stack.back()};
  Context inner = context;
  Evaluator each(sim, inner);
  each.dependent = dependent;
  each.heldModifier = heldModifier;
  each.rollSite_ = rollSite_ << 24U;
  for (std::int64_t i = 0; i < args[0].first && !sim.cutOff; ++i) {
    sim.step(op.source);
    inner.it = memberOf(sim.world, args[0], i);
    args.push_back(each.execute({&op + 1, op.index}));
  }
  Arithmetic math;
  Call invocation{args, math, this, {}};
  const Cell result = op.function->run(invocation);
  sim.stack.back() = result;
  sim.failOn(math.fault, op.source);
}

void Evaluator::compareEqual(const Op& op) {
  const Cell right = sim.stack.pop();
  const Cell left = sim.stack.pop();
  if (trail) trail->comparisons.push_back({op.source, op.type, left, right});
  const bool equal = rulesOf(op.type).equal(sim.world, left, right);
  sim.stack.push(Cell::of(equal != (op.index == 1)));
}

void Evaluator::interpolate(const Op& op) {
  const std::size_t first = sim.stack.size() - std::size_t{op.count} * 2;
  const auto keyAt = [&](std::size_t index) {
    return CurveKey{sim.stack[first + index * 2].number(), sim.stack[first + index * 2 + 1].number()};
  };
  const Number result = valueOnCurve(static_cast<Interpolation>(op.index), op.count, keyAt, context.level);
  sim.stack.truncate(first);
  sim.stack.push(Cell::of(result));
}

Cell Evaluator::variable(const Op& op) {
  const FrameId id = frameOf(sim.world, context.frame, op.value.id<ScopeDef>());
  if (!id) return {};
  Frame& frame = sim.world[id];
  if (dependent.unit) addWatch(sim, frame.watchers, op.index, dependent);
  return frame.values[op.index];
}

Cell Evaluator::snapshot(const Op& op) {
  const EffectId effect = op.value.id<EffectDef>();
  if (context.payload) {
    const Payload& payload = sim.world[context.payload];
    if (payload.effect == effect && op.index < payload.snapshots.size()) return payload.snapshots[op.index];
  }
  // None is taken yet, so this is the very moment of application.
  return run(sim.model[effect].snapshots[op.index]);
}

GASLAB_INLINE Cell Evaluator::ofUnit(const Op& op, UnitId unit) {
  if (!unit) return {};
  if (op.code == OpCode::PositionOf) return Cell::of(observe(unit, Topic::Body).position);
  if (op.code == OpCode::UnitVariable) return observe(unit, Topic::Variables).variables[op.index];
  return Cell::of(attribute({unit, AttributeId{op.index}}));
}

void Evaluator::reportNobody() { sim.fail(source(), Msg::ReadFromNobody, sim.model.sources.excerpt(source())); }

void Evaluator::reportLack(AttributeRef ref) {
  sim.fail(source(), Msg::LacksAttribute, sim.nameOf(ref.unit), sim.model[ref.attribute].name);
}

const Unit& Evaluator::observe(UnitId unit, Topic topic) {
  Unit& observed = sim.world[unit];
  if (dependent.unit) {
    observed.watchedTopics |= topicBit(topic);
    addWatch(sim, observed.watchers, topicKey(topic), dependent);
  }
  return observed;
}

void Evaluator::observeTime() {
  if (dependent.unit) addWatch(sim, sim.world.timeWatchers, 0, dependent);
}

void Evaluator::observeSpace() {
  if (dependent.unit) addWatch(sim, sim.world.spaceWatchers, 0, dependent);
}

Random& Evaluator::dice() {
  if (heldModifier == kNoIndex) return *sim.dice;
  const std::uint64_t seed = context.payload ? sim.world[context.payload].seed : 0;
  heldDice_ = Random::seeded(seed + heldModifier, rollSite_);
  return heldDice_;
}

GASLAB_INLINE bool Evaluator::has(AttributeRef ref) {
  if (stateOf(sim, ref).present) return true;
  reportLack(ref);
  return false;
}

/// Whatever depends on the attribute in hand is dirty, so only a dirty one can close a loop.
std::optional<Number> Evaluator::frozenRead(AttributeRef ref, bool isBase) {
  if (!context.payload) return std::nullopt;
  std::vector<FrozenRead>& frozen = sim.world[context.payload].frozen;
  for (const FrozenRead& read : frozen) {
    if (read.modifier == heldModifier && read.read == ref && read.isBase == isBase) return read.value;
  }
  const Attribute& state = stateOf(sim, ref);
  if (!dependent.unit || !state.dirty || (!state.refreshing && !dependsOn(sim, ref, dependent))) return std::nullopt;
  sim.warn(source(), Msg::ReadFrozen, sim.model[ref.attribute].name, sim.model[dependent.attribute].name);
  return frozen.emplace_back(FrozenRead{heldModifier, ref, isBase ? state.base : state.current, isBase}).value;
}

Number Evaluator::attribute(AttributeRef ref) {
  if (!has(ref)) return kZero;
  if (heldModifier != kNoIndex) {
    if (const std::optional<Number> frozen = frozenRead(ref, false)) return *frozen;
  }
  Attribute& state = freshState(sim, ref);
  if (dependent.unit) {
    state.watched = true;
    addWatch(sim, sim.world[ref.unit].watchers, currentKey(ref.attribute), dependent);
  }
  if (trail) trail->reads.push_back({ref, state.current});
  return state.current;
}

Number Evaluator::baseOf(AttributeRef ref) {
  if (!has(ref)) return kZero;
  const AttributeDef& def = definitionOf(sim, ref);
  const bool isDerived = def.formula.given() || !def.min.isConstant() || !def.max.isConstant();
  // Another attribute's formula or bounds may read the one in hand.
  if (heldModifier != kNoIndex && isDerived && ref != dependent) {
    if (const std::optional<Number> frozen = frozenRead(ref, true)) return *frozen;
  }

  // A base that nothing else decides is up to date even while its current value is not.
  Attribute& state = isDerived || !stateOf(sim, ref).born ? freshState(sim, ref) : stateOf(sim, ref);
  if (dependent.unit) {
    state.watched = true;
    const bool followsInputs = isDerived && !state.refreshing;
    addWatch(sim, sim.world[ref.unit].watchers, followsInputs ? currentKey(ref.attribute) : baseKey(ref.attribute),
             dependent);
  }
  return state.base;
}

std::uint32_t findCalled(Sim& sim, const Context& context, TextId name, DefKind kind) {
  if (name.index == 0) return kNoIndex;
  const Lookup lookup = sim.model.find(kind, sim.model[name], context.ability);
  if (lookup.found()) return lookup.index;
  // Only `$EVENT.effect` gives the name of one that is written in place.
  const std::vector<const About*>& all = sim.model.all(kind);
  sim.charge(all.size() / 16);
  const auto inPlace =
      std::ranges::find_if(all, [&](const About* def) { return def->inPlace && def->nameText == name; });
  return inPlace == all.end() ? kNoIndex : (*inPlace)->index;
}

std::uint32_t resolveIndex(Sim& sim, const Context& context, const Reference& reference, DefKind kind) {
  return indexCalled(sim, context, evaluate(sim, context, reference.computed).text(), kind, reference.source);
}

}  // namespace gaslab::impl
