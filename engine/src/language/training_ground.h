// Any ability can be played without a scenario. Its ground is made only then, as a project may have thousands.
#pragma once

#include "language/compiler.h"

namespace gaslab::impl {

/// Plain where YAML would read it back unchanged, as this text may end up in someone's file.
std::string yamlName(std::string_view name);

/// The training ground of the ability that has this name, or else that match-up, as a `Scenarios` section.
std::optional<SourceFile> madeUpScenario(const Model& model, std::string_view name);

/// Without those of libraries.
std::span<const About* const> ownAbilities(const Model& model);
/// Those that are written; or if there are none, the abilities' names.
std::vector<std::string> scenarioNames(const Build& build);

/// The same build, unless that scenario (by default the first) is made up, which the result then has.
std::shared_ptr<const Build> withScenario(std::shared_ptr<const Build> build, std::string_view name);

}  // namespace gaslab::impl
