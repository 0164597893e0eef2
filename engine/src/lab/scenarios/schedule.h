// When a scenario's commands and expectations fall. Its times are expressions, worked out once its units are there.
#pragma once

#include <vector>

#include "lab/network/line.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// A command's times, and all else that running one of `Actions` takes: a long script's definitions are far apart.
struct alignas(kCacheLine) PlannedCommand {
  /// Nobody, if it is sought when the command runs.
  UnitId unit;
  Tick first = 0;
  Tick until = kNever;
  /// What rounding took from the time between those two.
  std::int32_t untilRest = 0;
  /// 0 for a command that runs once.
  Period every;
  Source source;
  /// Nobody, unless it is written as a unit's name.
  UnitId target;
  Routine actions;
  ScopeId scope;
  Verb verb = Verb::Cast;
  bool hasTarget = false;
  bool hasPoint = false;
  bool hasResult = false;
};

struct Checkpoint {
  Tick tick = 0;
  const ExpectDef* expect = nullptr;
};

struct Schedule {
  /// By the command's index in the script.
  std::vector<PlannedCommand> commands;
  /// By tick, and then in written order.
  std::vector<Checkpoint> checkpoints;
  Tick lastTick = 0;
  std::optional<NetworkLine> line;
};

/// What a scenario's own expressions see: its first unit is `$SELF`.
Context scenarioContext(const Sim& sim);
Schedule scheduleOf(Sim& sim, const ScenarioDef& scenario, std::uint64_t seed);

}  // namespace gaslab::impl
