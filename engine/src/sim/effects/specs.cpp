#include "sim/effects/specs.h"

#include "sim/attributes/modifiers.h"
#include "sim/effects/payloads.h"
#include "sim/effects/stacking.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/frames.h"
#include "sim/limits.h"

namespace gaslab::impl {
namespace {

/// `left` has those of the effect's earlier snapshots that wait for it.
bool mayReadTarget(const EffectDef& def, const Expr& expr, const std::set<std::uint32_t>& left) {
  constexpr std::array kOfTheTarget{"TARGET", "HOLDER", "POINT", "SKILL_TARGET", "STACKS"};
  const auto mayReadIt = [&](const Op& op) {
    if (op.code == OpCode::Variable) return op.value.id<ScopeDef>() == def.scope;
    return op.code == OpCode::Script || (op.code == OpCode::Snapshot && left.contains(op.index));
  };
  return std::ranges::any_of(kOfTheTarget, [&](const char* builtin) { return expr.mentions(builtin); }) ||
         std::ranges::any_of(expr.code, mayReadIt);
}

bool refersIntoWorld(ValueType type) { return type == ValueType::Units || type >= ValueType::Thing; }

/// An effect, and then each `PeriodExecution` under it.
std::vector<EffectId> chainOf(const Model& model, EffectId effect) {
  std::vector chain{effect};
  while (model[chain.back()].periodExecution.given() && std::ssize(chain) <= kMaxPayloadDepth)
    chain.push_back(model[chain.back()].periodExecution.id());
  return chain;
}

/// `stack` is the instance of the same effect that it is to join, if there is one.
PayloadId completePayload(Sim& sim, const Application& application, std::span<const EarlySnapshots> early, SpecId spec,
                          const Effect* stack) {
  Context context = contextOf(sim, application);
  if (stack)
    context.stacks = std::min(stack->stacks + application.stacks, stack->limit);
  else if (application.stacks > 1)
    context.stacks = std::min(application.stacks, stackLimit(sim, context, sim.model[application.effect]));
  PayloadId first;
  for (const auto& [effect, values, left] : early) {
    const EffectDef& def = sim.model[effect];
    const PayloadId payload = newPayload(sim, effect, application.callers);
    sim.world[payload].spec = spec;
    (first ? sim.world[context.payload].child : first) = payload;
    context.effect = effect;
    context.payload = payload;
    if (!left.empty()) {
      context.frame = newFrame(sim, def.scope, frameAround(sim, def, context.frame, context.self));
      if (stack && payload == first && def.needsFrame)
        sim.world[context.frame].values = sim.world[stack->frame].values;
      else
        startVariables(sim, context);
    }
    // A variable's starting value may have taken some already.
    sim.world[payload].snapshots.clear();
    for (std::uint32_t i = 0; i < values.size(); ++i) {
      const Cell value = left.contains(i) ? evaluate(sim, context, def.snapshots[i]) : values[i];
      sim.world[payload].snapshots.push_back(value);
    }
  }
  return first;
}

/// As when any effect is refreshed, it reads its target without its own modifiers.
PayloadId payloadFor(Sim& sim, const Application& application, std::span<const EarlySnapshots> early, SpecId spec) {
  if (early.empty()) return {};
  const EffectDef& def = sim.model[application.effect];
  const bool mayStack = !def.isInstant() && def.stacking.type != StackingType::None;
  const InstanceId id = mayStack ? findStack(sim, application, def) : InstanceId{};
  const Effect* stack = id && sim.world[id].def == application.effect ? &sim.world[id] : nullptr;
  if (!stack || !stack->active || !def.feedsOwnSnapshots || early.front().left.empty())
    return completePayload(sim, application, early, spec, stack);
  const Transition transition(sim);
  dropModifiers(sim, instanceOf(sim, id));
  const PayloadId payload = completePayload(sim, application, early, spec, stack);
  holdModifiers(sim, instanceOf(sim, id));
  refreshDirty(sim);
  return payload;
}

}  // namespace

Application applicationOf(const Sim& sim, const Prepared& prepared, UnitId target) {
  Application application(prepared.effect, prepared.source, target, prepared.level, sim.model[prepared.effect].source);
  application.callers = prepared.callers;
  if (prepared.duration) application.duration = Fine{*prepared.duration};
  return application;
}

Application applicationOf(const Sim& sim, const Spec& spec, UnitId target) {
  Application application = applicationOf(sim, static_cast<const Prepared&>(spec), target);
  application.frame = spec.frame;
  application.cast = spec.cast;
  application.isReply = spec.isReply;
  application.hasOwnLevel = spec.hasOwnLevel;
  return application;
}

std::vector<EarlySnapshots> takeEarly(Sim& sim, const Application& application, SpecId spec) {
  std::vector<EarlySnapshots> all;
  Context context = contextOf(sim, application);
  for (const EffectId effect : chainOf(sim.model, application.effect)) {
    const EffectDef& def = sim.model[effect];
    context.effect = effect;
    context.payload = newPayload(sim, effect, application.callers);
    sim.world[context.payload].spec = spec;
    context.frame = frameAround(sim, def, context.frame, context.self);
    EarlySnapshots& taken = all.emplace_back(EarlySnapshots{effect});
    for (const Expr& expr : def.snapshots) {
      const bool isLeft = mayReadTarget(def, expr, taken.left) || (!spec && refersIntoWorld(expr.type));
      if (isLeft) taken.left.insert(static_cast<std::uint32_t>(taken.values.size()));
      taken.values.push_back(isLeft ? Cell{} : evaluate(sim, context, expr));
      sim.world[context.payload].snapshots.push_back(taken.values.back());
    }
  }
  return all;
}

Outcome applyPrepared(Sim& sim, Application application, std::span<const EarlySnapshots> early, SpecId spec) {
  application.payload = payloadFor(sim, application, early, spec);
  return applyEffect(sim, application);
}

}  // namespace gaslab::impl
