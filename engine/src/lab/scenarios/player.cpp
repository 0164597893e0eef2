#include "lab/scenarios/player.h"

#include <algorithm>

#include "lab/scenarios/commands.h"
#include "lab/scenarios/set_up.h"
#include "sim/look_ahead.h"
#include "sim/state/groups.h"
#include "sim/tick.h"

namespace gaslab::impl {
namespace {

GASLAB_INLINE void warmParties(Sim& sim, const PlannedCommand& plan) {
  constexpr std::size_t kMostAttributes = 4;
  const std::size_t bytes = sizeof(Attribute) * std::min(sim.attributeCount, kMostAttributes);
  if (!plan.unit || !plan.target || bytes == 0) return;
  warmPlace(sim, plan.unit);
  warmPlace(sim, plan.target);
  warmUnit(sim, plan.target);
  // The first few are the ones that most projects fight with.
  warm(&stateOf(sim, {plan.unit, {0}}), bytes);
  warm(&stateOf(sim, {plan.target, {0}}), bytes);
}

/// The target's instances that an application might join.
GASLAB_INLINE void warmStacks(Sim& sim, const PlannedCommand& plan) {
  if (!plan.target) return;
  for (const OwnedEffect& owned : sim.world[plan.target].effects) {
    if (sim.model[owned.def].stacking.type != StackingType::None) sim.world.effects.warm(owned);
  }
}

}  // namespace

ScenarioPlayer::ScenarioPlayer(const RunSetup& setup)
    : sim(setup.model, setup.settings, setup.seed), scenario_(setup.scenario), seed_(setup.seed) {}

void ScenarioPlayer::setUp() {
  populate(sim, scenario_, seed_);
  schedule = std::make_shared<Schedule>(scheduleOf(sim, scenario()));
  if (const Tick most = sim.settings.limits.ticks; schedule->lastTick > most) {
    sim.halt(scenario().duration.given() ? scenario().duration.source : scenario().source,
             say(Msg::RunTooLong, most, sim.settings.rate.seconds(most)));
  }
  for (std::uint32_t index = 0; index < schedule->commands.size(); ++index) {
    setCommandTimer(index, schedule->commands[index].first, 0);
  }
  sim.haltIfDoomed();
}

/// A command's age is its place in the script, and its timer counts its repeats, so the world holds all that changes.
GASLAB_INLINE void ScenarioPlayer::setCommandTimer(std::uint32_t index, Tick tick, std::uint32_t repeat) {
  if (tick > schedule->lastTick || tick > schedule->commands[index].until) return;
  sim.setTimer(TimerKind::Command, tick, index, Handle<CommandDef>{index, repeat});
}

GASLAB_INLINE void ScenarioPlayer::runDue(const Timer& timer) {
  const CommandDef& command = scenario().script[timer.index];
  const PlannedCommand& plan = schedule->commands[timer.index];
  std::uint32_t repeat = timer.generation;
  Tick next = sim.now();
  // An interval shorter than a tick repeats several times on one.
  while (next == sim.now()) {
    const Result result = runCommand(sim, command, plan, timer.index, reasons_);
    if (plan.hasResult) findings.compare(sim, command, result, std::exchange(reasons_, {}), repeat);
    if (plan.every.seconds == kZero) return;
    next = laterBy(plan.first,
                   sim.settings.rate.beatWithin(plan.every, ++repeat, {plan.until - plan.first, plan.untilRest}));
  }
  setCommandTimer(timer.index, next, repeat);
}

void ScenarioPlayer::runCommands() {
  if (!sim.world.timers.mayHave(sim.now(), Phase::Commands)) return;
  sim.world.timers.take(sim.now(), Phase::Commands, sim.due, sim.dueScratch);
  const PlannedCommand* const plans = schedule->commands.data();
  forEachLookingAhead(
      sim.due, [&](const Timer& timer) { runDue(timer); }, [&](const Timer& timer) { warm(&plans[timer.index], 1); },
      [&](const Timer& timer) { warmParties(sim, plans[timer.index]); },
      [&](const Timer& timer) { warmStacks(sim, plans[timer.index]); });
}

void ScenarioPlayer::playTick() {
  beginTick(sim);
  runCommands();
  endTick(sim);

  for (const Checkpoint& due : std::ranges::equal_range(schedule->checkpoints, sim.now(), {}, &Checkpoint::tick)) {
    findings.test(sim, *due.expect);
  }
  if (isFinished()) findings.measure(sim, scenario());
  sim.haltIfDoomed();
}

}  // namespace gaslab::impl
