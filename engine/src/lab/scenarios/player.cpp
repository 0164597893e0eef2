#include "lab/scenarios/player.h"

#include <algorithm>

#include "gaslab/host/world.h"
#include "host/extension_binding.h"
#include "lab/network/client.h"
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

std::shared_ptr<host::Session> sessionOf(const RunSetup& setup) {
  auto session = std::make_shared<host::Session>(setup.build, std::make_unique<ScenarioScript>(true));
  session->reset({setup.seed, setup.scenario}, setup.settings);
  return session;
}

bool checksClient(const ScenarioDef& scenario) {
  return std::ranges::any_of(scenario.script, [](const CommandDef& each) { return each.prediction.has_value(); }) ||
         std::ranges::count(scenario.expect, Machine::Client, &ExpectDef::on) > 0;
}

}  // namespace

std::unique_ptr<ScenarioScript> ScenarioScript::copy() const {
  auto copied = std::make_unique<ScenarioScript>(judges_);
  copied->scenario_ = scenario_;
  copied->schedule_ = schedule_;
  copied->hasNetwork_ = hasNetwork_;
  return copied;
}

void ScenarioScript::setUp(Sim& sim, const host::Start& start) {
  scenario_ = start.scenario ? &sim.model[start.scenario] : nullptr;
  hasNetwork_ = false;
  if (!scenario_) return;
  populate(sim, start.scenario, start.seed);
  schedule_ = std::make_shared<Schedule>(scheduleOf(sim, *scenario_, start.seed));
  hasNetwork_ = schedule_->line.has_value();
  if (const Tick most = sim.settings.limits.ticks; schedule_->lastTick > most) {
    sim.halt(scenario_->duration.given() ? scenario_->duration.source : scenario_->source,
             say(Msg::RunTooLong, most, sim.settings.rate.seconds(most)));
  }
  for (std::uint32_t index = 0; index < schedule_->commands.size(); ++index) {
    setCommandTimer(sim, index, schedule_->commands[index].first, 0);
  }
  sim.haltIfDoomed();
}

/// A command's age is its place in the script, and its timer counts its repeats, so the world holds all that changes.
GASLAB_INLINE void ScenarioScript::setCommandTimer(Sim& sim, std::uint32_t index, Tick tick, std::uint32_t repeat) {
  if ((tick > schedule_->lastTick && !isEndless) || tick > schedule_->commands[index].until) return;
  sim.setTimer(TimerKind::Command, {tick}, index, Handle<CommandDef>{index, repeat});
}

template <class Give>
GASLAB_INLINE void ScenarioScript::runDue(Sim& sim, const Timer& timer, Give give) {
  const PlannedCommand& plan = schedule_->commands[timer.index];
  std::uint32_t repeat = timer.generation;
  Tick next = sim.now();
  // An interval shorter than a tick repeats several times on one.
  while (next == sim.now()) {
    give(plan, repeat);
    if (plan.every.seconds == kZero) return;
    next = laterBy(plan.first,
                   sim.settings.rate.beatWithin(plan.every, ++repeat, {plan.until - plan.first, plan.untilRest}));
  }
  setCommandTimer(sim, timer.index, next, repeat);
}

/// What has arrived was given before anything that is due now, and so comes first.
GASLAB_RARE void ScenarioScript::runOverNetwork(Sim& sim) {
  receive(sim);
  sim.world.timers.take(sim.now(), Phase::Commands, sim.due, sim.dueScratch);
  for (const Timer& timer : sim.due) {
    runDue(sim, timer, [&](const PlannedCommand& plan, std::uint32_t repeat) {
      if (plan.unit == schedule_->line->client)
        send(sim, timer.index, repeat);
      else
        obeyOnServer(sim, timer.index, repeat, false);
    });
  }
}

void ScenarioScript::runCommands(Sim& sim) {
  if (hasNetwork_) return runOverNetwork(sim);
  if (!sim.world.timers.mayHave(sim.now(), Phase::Commands)) return;
  sim.world.timers.take(sim.now(), Phase::Commands, sim.due, sim.dueScratch);
  const PlannedCommand* const plans = schedule_->commands.data();
  const auto obeyNow = [&](const Timer& timer) {
    const CommandDef& command = scenario_->script[timer.index];
    runDue(sim, timer, [&](const PlannedCommand& plan, std::uint32_t repeat) {
      const Result result = runCommand(sim, command, plan, timer.index, reasons_);
      if (plan.hasResult && judges_) findings.compare(sim, command, result, std::exchange(reasons_, {}), repeat);
    });
  };
  forEachLookingAhead(
      sim, sim.due, obeyNow, [&](const Timer& timer) { warm(&plans[timer.index], 1); },
      [&](const Timer& timer) { warmParties(sim, plans[timer.index]); },
      [&](const Timer& timer) { warmStacks(sim, plans[timer.index]); });
}

void ScenarioScript::review(Sim& sim) {
  if (!judges_) return;
  const std::vector<Checkpoint>& checkpoints = schedule_->checkpoints;
  if (!checkpoints.empty() && checkpoints.front().tick <= sim.now()) {
    for (const Checkpoint& due : std::ranges::equal_range(checkpoints, sim.now(), {}, &Checkpoint::tick)) {
      if (due.expect->on == Machine::Server) findings.test(sim, *due.expect, sim.now());
    }
  }
  if (isFinished(sim.world)) {
    noteUnheard(sim);
    findings.measure(sim, *scenario_);
  }
  sim.haltIfDoomed();
}

ScenarioPlayer::ScenarioPlayer(const RunSetup& setup)
    : session(sessionOf(setup)), sim(*session->sim), script(scriptOf(*session)) {}

void ScenarioPlayer::setUp() {
  session->setUp();
  if (scenario().network && (sim.trace || checksClient(scenario()))) client = std::make_shared<Client>(session);
}

void ScenarioPlayer::playClient() {
  client->openTick();
  client->closeTick();
  client->review();
  if (isFinished()) client->settle();
}

}  // namespace gaslab::impl

// Here, as host/ knows nothing of how a scenario is played.
gaslab::host::World::World(const Project& project, const WorldDef& def)
    : Commands(sessionFor(project, def, std::make_unique<impl::ScenarioScript>(false))) {
  refuseStandIns(*session()->build);
}
