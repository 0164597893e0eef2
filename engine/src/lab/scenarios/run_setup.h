// What a scenario, its project's rules and a caller's options come to.
#pragma once

#include "lab/scenarios/player.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// Nothing for the empty name. Throws UsageError for one that no scenario has.
Id<ScenarioDef> scenarioNamed(const Model& model, std::string_view name);
/// The project's tick rate and aggregation, or the scenario's if there is one and it has its own.
Settings settingsFor(const Model& model, Id<ScenarioDef> scenario);
/// Throws UsageError if the project has errors, or no such scenario.
RunSetup setupOf(const Build& build, const RunOptions& options);

}  // namespace gaslab::impl
