#pragma once

#include <memory>

#include "host/session.h"
#include "lab/scenarios/findings.h"
#include "lab/scenarios/run_setup.h"
#include "lab/scenarios/schedule.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// How many ticks a world has played to their end.
inline Tick ticksOver(const WorldState& world) {
  return world.started && !world.isMidTick ? world.tick + 1 : world.tick;
}

/// A scenario's units, commands and expectations. All that changes as it plays is in the world, findings aside.
class ScenarioScript final : public host::Script {
 public:
  /// A game's world plays a scenario's commands, and leaves its expectations alone.
  explicit ScenarioScript(bool judges) : judges_(judges) {}

  Findings findings;
  /// Its commands go on repeating past its `Duration`.
  bool isEndless = false;

  /// The same script, for another world that is given the state of this one's.
  std::unique_ptr<ScenarioScript> copy() const;
  /// Null for a game's world that started empty.
  const ScenarioDef* scenario() const { return scenario_; }
  const Schedule& schedule() const { return *schedule_; }
  Tick lastTick() const { return schedule_->lastTick; }
  bool isFinished(const WorldState& world) const { return judges_ && schedule_ && ticksOver(world) > lastTick(); }

  void setUp(Sim& sim, const host::Start& start) override;
  void runCommands(Sim& sim) override;
  void review(Sim& sim) override;

 private:
  void runDue(Sim& sim, const Timer& timer);
  void setCommandTimer(Sim& sim, std::uint32_t index, Tick tick, std::uint32_t repeat);

  bool judges_;
  const ScenarioDef* scenario_ = nullptr;
  std::shared_ptr<const Schedule> schedule_;
  /// Why the latest command failed, until that is written down.
  std::string reasons_;
};

/// Every session's script is one of these.
inline ScenarioScript& scriptOf(const host::Session& session) { return static_cast<ScenarioScript&>(*session.script); }

/// A limit ends a run, and leaves what ran until then.
template <class Work>
void untilHalt(host::Session& session, Work work) {
  try {
    work();
  } catch (const Halt&) {
    session.stopped = session.sim->diagnostics.back().message.text;
  }
}

/// A world that a scenario alone drives. After a Halt, it is in the middle of a tick and can go no further.
class ScenarioPlayer {
 public:
  explicit ScenarioPlayer(const RunSetup& setup);

  const std::shared_ptr<host::Session> session;
  Sim& sim;
  ScenarioScript& script;

  const ScenarioDef& scenario() const { return sim.model[session->start.scenario]; }
  bool isFinished() const { return script.isFinished(sim.world); }
  void setUp() { session->setUp(); }
  void playTick() {
    session->openTick();
    session->closeTick();
  }
};

}  // namespace gaslab::impl
