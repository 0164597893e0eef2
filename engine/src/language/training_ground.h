// Any ability can be played without a scenario. Its ground is made only then, as a project may have thousands.
#pragma once

#include "language/compiler.h"

namespace gaslab::impl {

/// As a `Scenarios` section.
std::string trainingGroundOf(const Model& model, AbilityId ability);

/// Without those of libraries.
std::span<const About* const> ownAbilities(const Model& model);
/// Those that are written; or if there are none, the abilities' names.
std::vector<std::string> scenarioNames(const Build& build);

/// The same build, unless that scenario (by default the first) is a training ground, which the result then has.
std::shared_ptr<const Build> withScenario(std::shared_ptr<const Build> build, std::string_view name);

}  // namespace gaslab::impl
