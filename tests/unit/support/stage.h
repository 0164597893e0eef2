#pragma once

#include <memory>
#include <stdexcept>

#include "lab/scenarios/player.h"
#include "language/compiler.h"
#include "sim/standard_registry.h"
#include "support/projects.h"

namespace gaslab::test {

/// A project's first scenario, with its world open to the test. Setting up and playing may throw Halt.
class Stage {
 public:
  explicit Stage(std::string_view yaml, const Limits& limits = {})
      : build_(compiled(yaml)),
        player({build_,
                build_->model,
                {0},
                {.rate = {build_->model.rules.tickRate},
                 .aggregation = build_->model.rules.aggregation,
                 .limits = limits}}) {}

 private:
  static std::shared_ptr<const impl::Build> compiled(std::string_view yaml) {
    auto build = impl::Compiler(impl::standardRegistry()).load({{kFileName, std::string(yaml)}});
    if (!build->ok) throw std::invalid_argument(listed(build->diagnostics));
    return build;
  }

  std::shared_ptr<const impl::Build> build_;

 public:
  impl::ScenarioPlayer player;
  impl::Sim& sim = player.sim;
};

}  // namespace gaslab::test
