#include "lab/scenarios/schedule.h"

#include <algorithm>

#include "core/vectors.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/periods.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {

namespace {

NetworkLine lineOf(Sim& sim, const Context& context, const NetworkDef& network, std::uint64_t seed) {
  const auto upTo = [&](const Expr& number, Number most) {
    return std::clamp(numberOf(sim, context, number), kZero, most);
  };
  return {.client = network.client.given() ? firstOf(sim.world, network.client.constant) : UnitId{0},
          .latency = sim.settings.rate.span(upTo(network.latency, kMaxLatency)),
          .jitter = sim.settings.rate.span(upTo(network.jitter, kMaxLatency)),
          .loss = upTo(network.loss, kMaxLoss),
          .seed = seed};
}

}  // namespace

Context scenarioContext(const Sim& sim) { return sim.world.roster.appeared == 0 ? Context{} : contextOfUnit(sim, {0}); }

Schedule scheduleOf(Sim& sim, const ScenarioDef& scenario, std::uint64_t seed) {
  constexpr Number kUsualSeconds = Number::whole(10);
  const Context context = scenarioContext(sim);
  const auto tickOf = [&](const Expr& time, Number ifAbsent) {
    return sim.settings.rate.span(numberOf(sim, context, time, ifAbsent));
  };
  Schedule schedule{.lastTick = tickOf(scenario.duration, kUsualSeconds)};
  schedule.commands.reserve(scenario.script.size());
  for (const CommandDef& command : scenario.script) {
    const Span start = sim.settings.rate.exactSpan(fineOf(sim, context, command.at));
    const Tick first = start.ticks;
    const Period every = command.every.given() ? periodOf(sim, context, command.every) : Period{};
    const Span until = sim.settings.rate.exactSpan(fineOf(sim, context, command.until, kLargest));
    schedule.commands.push_back(
        {.unit = firstOf(sim.world, command.unit.given() ? command.unit.constant : Cell::of(UnitId{0})),
         .first = first,
         .until = until.ticks,
         .untilRest = until.rest - start.rest,
         .every = every,
         .source = command.source,
         .target = command.target.isConstant() ? firstOf(sim.world, command.target.constant) : UnitId{},
         .actions = command.actions,
         .scope = command.scope,
         .verb = command.verb,
         .hasTarget = command.target.given(),
         .hasPoint = command.point.given(),
         .hasResult = command.result.has_value()});
    schedule.lastTick = std::max(schedule.lastTick, first);
  }
  for (const ExpectDef& expect : scenario.expect) {
    schedule.checkpoints.push_back({tickOf(expect.at, kZero), &expect});
    schedule.lastTick = std::max(schedule.lastTick, schedule.checkpoints.back().tick);
  }
  for (Checkpoint& checkpoint : schedule.checkpoints) {
    if (!checkpoint.expect->at.given()) checkpoint.tick = schedule.lastTick;
  }
  sortBy(schedule.checkpoints, &Checkpoint::tick);
  if (scenario.network) schedule.line = lineOf(sim, context, *scenario.network, seed);
  return schedule;
}

}  // namespace gaslab::impl
