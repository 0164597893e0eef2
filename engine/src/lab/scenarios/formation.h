// Where a scenario's units stand and face, as far as it does not say.
#pragma once

#include <map>

#include "model/defs/scenario_teams.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// The first unit faces a row of the rest. That favours one side, so in a **fight**, where two teams or more have
/// rotations, each team has a row and faces its enemies.
class Formation {
 public:
  Formation(const Model& model, Id<ScenarioDef> scenario, const ScenarioTeams& names, std::uint64_t seed);

  /// To be asked once for each unit, in order.
  Point next(TextId team);
  /// Once everyone is there.
  void turn(Sim& sim) const;

 private:
  struct Row {
    Number x;
    std::int64_t taken = 0;
  };

  void dealRows(const std::vector<TextId>& teams, std::uint64_t seed);

  /// Empty unless it is a fight.
  std::map<TextId, Row> rows_;
  std::int64_t placed_ = 0;
};

}  // namespace gaslab::impl
