// What a scenario, its project's rules and a caller's options come to.
#pragma once

#include "host/session.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// Everything that decides how a run goes.
struct RunSetup {
  std::shared_ptr<const Build> build;
  const Model& model;
  Id<ScenarioDef> scenario;
  Settings settings;
  std::uint64_t seed = 1;
};

/// Throws UsageError if the project has errors, or no such scenario.
RunSetup setupOf(const std::shared_ptr<const Build>& build, const RunOptions& options);

}  // namespace gaslab::impl
