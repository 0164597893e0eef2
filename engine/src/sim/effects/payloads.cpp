#include "sim/effects/payloads.h"

#include "sim/abilities/grants.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/frames.h"

namespace gaslab::impl {

void takeSnapshots(Sim& sim, const Context& context, int depth) {
  Payload& payload = sim.world[context.payload];
  const EffectDef& def = sim.model[payload.effect];
  if (def.rolls && payload.seed == 0) payload.seed = sim.dice->next();
  while (payload.snapshots.size() < def.snapshots.size()) {
    const Cell value = evaluate(sim, context, def.snapshots[payload.snapshots.size()]);
    payload.snapshots.push_back(value);
  }
  if (!def.periodExecution.given() || payload.child || depth == kMaxPayloadDepth) return;
  Context child = context;
  child.effect = def.periodExecution.id();
  child.payload = payload.child = newPayload(sim, child.effect, payload.callers);
  const EffectDef& executed = sim.model[child.effect];
  if (!executed.snapshots.empty()) {
    child.frame = newFrame(sim, executed.scope, frameAround(sim, executed, context.frame, context.self));
    startVariables(sim, child);
  }
  takeSnapshots(sim, child, depth + 1);
}

PayloadId newPayload(Sim& sim, EffectId effect, std::span<const CallerValue> callers) {
  const PayloadId id = sim.world.payloads.acquire();
  resetKeeping(sim.world[id], {.effect = effect}, &Payload::callers, &Payload::snapshots, &Payload::frozen);
  sim.world[id].callers.assign(callers.begin(), callers.end());
  return id;
}

PayloadId copyPayload(Sim& sim, PayloadId original) {
  const PayloadId id = sim.world.payloads.acquire();
  sim.world[id] = sim.world[original];
  return id;
}

std::vector<CallerValue> callerValues(Sim& sim, const Context& context, const CallerValues& given) {
  std::vector<CallerValue> values;
  values.reserve(given.size());
  for (const auto& entry : given) values.push_back({entry.key, numberOf(sim, context, entry.value)});
  return values;
}

FrameId frameAround(Sim& sim, const EffectDef& def, FrameId applier, UnitId source) {
  if (!def.isNested) return {};
  for (ScopeId scope = sim.model[def.scope].parent; scope; scope = sim.model[scope].parent) {
    if (const FrameId frame = frameOf(sim.world, applier, scope)) return frame;
    if (def.owner && scope == sim.model[def.owner].castScope)
      return newFrame(sim, scope, keptFrame(sim, source, def.owner));
  }
  return {};
}

}  // namespace gaslab::impl
