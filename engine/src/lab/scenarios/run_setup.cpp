#include "lab/scenarios/run_setup.h"

#include "lab/numbers/overrides.h"
#include "language/training_ground.h"

namespace gaslab::impl {

RunSetup setupOf(const std::shared_ptr<const Build>& build, const RunOptions& options) {
  const Model& model = build->model;
  if (!build->ok) throw UsageError(say(Msg::CallProjectBroken).text);
  if (model.all(DefKind::Scenario).empty() && (options.scenario.empty() || model.all(DefKind::Ability).empty()))
    throw UsageError(say(Msg::CallNoScenarios).text);
  const Id<ScenarioDef> id = options.scenario.empty() ? Id<ScenarioDef>{model.all(DefKind::Scenario)[0]->index}
                                                      : host::scenarioNamed(model, options.scenario);
  Settings settings = host::settingsFor(model, id);
  settings.aggregation = options.aggregation.value_or(settings.aggregation);
  settings.level = runLevelOf(options);
  settings.cues = options.cues;
  settings.numbersEvents = options.trace;
  settings.limits = options.limits;
  // From kNever on, timers mean nothing.
  settings.limits.ticks = std::min(options.limits.ticks, kNever - 1);
  return {build, model, id, settings, options.seed.value_or(model[id].seed)};
}

}  // namespace gaslab::impl
