// The numbers that can be set from outside the text, and the setting of them.
#pragma once

#include "gaslab/batch.h"
#include "lab/scenarios/player.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// The knob for every ability's level. It is a setting of the run, and no part of the project.
inline constexpr std::string_view kLevelKnob = "level";

/// Where two have one name, the first is meant.
std::vector<Knob> knobsOf(const Build& build, const RunSetup& setup);

/// The project as if the options' overrides were written in it. Throws UsageError for one that cannot be.
std::shared_ptr<const Build> overridden(std::shared_ptr<const Build> build, const RunOptions& options);
/// An override of it wins over `options.level`.
std::optional<Number> runLevelOf(const RunOptions& options);

}  // namespace gaslab::impl
