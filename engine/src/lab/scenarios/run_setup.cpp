#include "lab/scenarios/run_setup.h"

#include "lab/balance/knobs.h"
#include "language/training_ground.h"

namespace gaslab::impl {

Id<ScenarioDef> scenarioNamed(const Model& model, std::string_view name) {
  if (name.empty()) return {};
  const std::vector<std::string> names = model.namesOf(DefKind::Scenario);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return Id<ScenarioDef>::at(found - names.begin());
  const std::string hint = suggestion(name, names.empty() ? model.namesOf(DefKind::Ability) : names);
  throw UsageError(say(Msg::CallUnknownScenario, name, hint).text);
}

Settings settingsFor(const Model& model, Id<ScenarioDef> scenario) {
  const ScenarioRules own = scenario ? model[scenario].rules : ScenarioRules{};
  return {.rate = {own.tickRate.value_or(model.rules.tickRate)},
          .aggregation = own.aggregation.value_or(model.rules.aggregation)};
}

RunSetup setupOf(const Build& build, const RunOptions& options) {
  const Model& model = build.model;
  if (!build.ok) throw UsageError(say(Msg::CallProjectBroken).text);
  if (scenarioNames(build).empty()) throw UsageError(say(Msg::CallNoScenarios).text);
  const Id<ScenarioDef> id = options.scenario.empty() ? Id<ScenarioDef>{0} : scenarioNamed(model, options.scenario);
  Settings settings = settingsFor(model, id);
  settings.aggregation = options.aggregation.value_or(settings.aggregation);
  settings.level = runLevelOf(options);
  settings.cues = options.cues;
  settings.numbersEvents = options.trace;
  settings.limits = options.limits;
  // From kNever on, timers mean nothing.
  settings.limits.ticks = std::min(options.limits.ticks, kNever - 1);
  return {model, id, settings, options.seed.value_or(model[id].seed)};
}

}  // namespace gaslab::impl
