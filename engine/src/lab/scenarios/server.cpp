// A scenario's script as a server: it hears the client's commands late, and in the order that they were given.
#include "lab/scenarios/player.h"

namespace gaslab::impl {

Result ScenarioScript::obey(Sim& sim, std::uint32_t command, std::string& reasons) const {
  const auto written = static_cast<std::uint32_t>(scenario_->script.size());
  if (command >= written) return obeyOrder ? obeyOrder(sim, command - written) : Result::FailOtherReason;
  return runCommand(sim, scenario_->script[command], schedule_->commands[command], command, reasons);
}

void ScenarioScript::obeyOnServer(Sim& sim, std::uint32_t command, std::uint32_t repeat, bool isClients) {
  const EventRef first{sim.world.events};
  std::string reasons;
  const Result result = obey(sim, command, reasons);
  if (hasClient) obeyed.push_back({command, isClients, result, first, {sim.world.events}});
  if (judges_ && command < scenario_->script.size() && scenario_->script[command].result)
    findings.compare(sim, scenario_->script[command], result, reasons, repeat);
}

void ScenarioScript::send(Sim& sim, std::uint32_t command, std::uint32_t repeat) {
  std::vector<Posted>& posted = sim.world.posted;
  const Tick arrives = schedule_->line->upward(sim.now()).arrives;
  const Posted message{command, repeat, posted.empty() ? arrives : std::max(arrives, posted.back().heard)};
  if (hasClient) sent.push_back(message);
  if (message.heard == sim.now()) return obeyOnServer(sim, command, repeat, true);
  // One that repeats many times in a tick must meet the limits before it fills the memory.
  constexpr std::size_t kStepsOfAMessage = 100;
  sim.chargeInFull(kStepsOfAMessage);
  sim.step(scenario_->source);
  posted.push_back(message);
}

void ScenarioScript::receive(Sim& sim) {
  std::vector<Posted>& posted = sim.world.posted;
  const auto later = std::ranges::upper_bound(posted, sim.now(), {}, &Posted::heard);
  for (auto each = posted.begin(); each != later; ++each) obeyOnServer(sim, each->command, each->repeat, true);
  posted.erase(posted.begin(), later);
}

/// The last repeats of a command are always on their way, and its earlier ones have been checked.
void ScenarioScript::noteUnheard(const Sim& sim) {
  for (const Posted& each : sim.world.posted) {
    if (each.repeat > 0 || each.command >= scenario_->script.size()) continue;
    const CommandDef& command = scenario_->script[each.command];
    if (command.result || command.prediction) findings.miss(sim, each, command);
  }
}

}  // namespace gaslab::impl
