#pragma once

#include <memory>

#include "lab/scenarios/findings.h"
#include "lab/scenarios/schedule.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// Everything that decides how a run goes.
struct RunSetup {
  const Model& model;
  Id<ScenarioDef> scenario;
  Settings settings;
  std::uint64_t seed = 1;
};

/// How many ticks a world has begun.
inline Tick ticksBegun(const WorldState& world) { return world.started ? world.tick + 1 : 0; }

/// Plays a scenario. A run and its replays both go through this, expectations and all, as an error in one of those is
/// an event too. After a Halt, its world is in the middle of a tick and can go no further.
class ScenarioPlayer {
 public:
  explicit ScenarioPlayer(const RunSetup& setup);

  Sim sim;
  Findings findings;
  /// Set by `setUp`, or taken from another player along with its world.
  std::shared_ptr<const Schedule> schedule;

  const ScenarioDef& scenario() const { return sim.model[scenario_]; }
  bool isFinished() const { return ticksBegun(sim.world) > schedule->lastTick; }

  void setUp();
  void playTick();
  /// The fifth phase of a tick, by itself.
  void runCommands();

 private:
  void runDue(const Timer& timer);
  void setCommandTimer(std::uint32_t index, Tick tick, std::uint32_t repeat);

  Id<ScenarioDef> scenario_;
  std::uint64_t seed_;
  /// Why the latest command failed, until that is written down.
  std::string reasons_;
};

}  // namespace gaslab::impl
