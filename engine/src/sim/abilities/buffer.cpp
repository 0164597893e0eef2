#include "sim/abilities/buffer.h"

#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"

namespace gaslab::impl {
namespace {

Number bufferOf(Sim& sim, SlotId slot) {
  const DryRun dryRun(sim);
  return numberOf(sim, contextOf(sim, slot), sim.model[sim.world[slot].ability].buffer);
}

bool isMerelyEarly(Sim& sim, CastRequest request) {
  if (tryCast(sim, request) == Result::Success) return false;
  request.isEarly = true;
  return tryCast(sim, request) == Result::Success;
}

void forgetBuffered(Sim& sim, UnitId unit) {
  std::erase_if(sim.world.buffered, [&](const BufferedCast& each) { return each.unit == unit; });
}

void keepWaiting(Sim& sim, const CastRequest& request) {
  const AbilityDef& def = sim.model[request.ability];
  const Number longest = bufferOf(sim, slotOf(sim.world[request.unit], request.ability));
  BufferedCast waiting{request.unit, request.ability, request.target, request.point};
  waiting.until = sim.after(longest);
  waiting.frame = newFrame(sim, def.castScope, newFrame(sim, def.keptScope, {}));
  for (const auto& [variable, value] : request.variables) {
    waiting.passed.push_back(variable);
    assign(sim, waiting.frame, variable, value);
  }
  waiting.event = sim.note({.kind = EventKind::Buffered,
                            .unit = request.unit,
                            .other = request.target,
                            .subject = request.ability.index,
                            .source = def.buffer.source,
                            .a = longest});
  sim.world.buffered.push_back(std::move(waiting));
}

CastRequest requestOf(const Sim& sim, const BufferedCast& waiting) {
  CastRequest request{waiting.unit, waiting.ability, sim.model[waiting.ability].buffer.source, waiting.target,
                      waiting.point};
  for (const Variable variable : waiting.passed)
    request.variables.push_back({variable, variableValue(sim.world, waiting.frame, variable)});
  return request;
}

}  // namespace

bool wouldWait(Sim& sim, const CastRequest& request) {
  if (!sim.model[request.ability].buffer.given() || !isMerelyEarly(sim, request)) return false;
  const SlotId slot = slotOf(sim.world[request.unit], request.ability);
  const Number longest = bufferOf(sim, slot);
  const DryRun dryRun(sim);
  const Number left = chargesReady(sim, slot) > 0 ? kZero : cooldownLeft(sim, request.unit, request.ability);
  const TickRate rate = sim.settings.rate;
  return longest > kZero && rate.span(left) <= rate.span(longest * sim.rateOf(sim.clockOf(sim.world[slot])));
}

Result commandCast(Sim& sim, const CastRequest& request) {
  const bool waits = wouldWait(sim, request);
  const Result result = waits ? Result::Buffered : castAbility(sim, request);
  if (waits || result == Result::Success) forgetBuffered(sim, request.unit);
  if (waits) keepWaiting(sim, request);
  return result;
}

void retryBuffered(Sim& sim) {
  for (BufferedCast& waiting : std::exchange(sim.world.buffered, {})) {
    const CastRequest request = requestOf(sim, waiting);
    sim.step(request.source);
    if (waiting.until > sim.present() && isMerelyEarly(sim, request)) {
      sim.world.buffered.push_back(std::move(waiting));
      continue;
    }
    // If it cannot be cast even now, this says why.
    const Scoped because(sim.cause, waiting.event);
    thenDeliver(sim, [&] { castAbility(sim, request); });
  }
}

}  // namespace gaslab::impl
