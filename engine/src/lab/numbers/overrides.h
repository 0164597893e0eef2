// Numbers that are set by name, from outside the text.
#pragma once

#include "gaslab/run.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// The project as if the options' overrides were written in it. Throws UsageError for one that cannot be.
std::shared_ptr<const Build> overridden(std::shared_ptr<const Build> build, const RunOptions& options);
/// An override of it wins over `options.level`.
std::optional<Number> runLevelOf(const RunOptions& options);

}  // namespace gaslab::impl
