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

/// A command that the server has carried out, or has failed to.
struct Obeyed {
  std::uint32_t command = 0;
  bool isClients = false;
  Result result = Result::Success;
  /// The first of its events, and the one after its last.
  EventRef first, last;
};

/// A scenario's units, commands and expectations. All that changes as it plays is in the world, findings aside.
class ScenarioScript final : public host::Script {
 public:
  /// A game's world plays a scenario's commands, and leaves its expectations alone.
  explicit ScenarioScript(bool judges) : judges_(judges) {}

  Findings findings;
  /// Its commands go on repeating past its `Duration`.
  bool isEndless = false;
  /// Obeys the commands that are numbered past the script's own: a person's orders.
  std::function<Result(Sim&, std::uint32_t order)> obeyOrder;

  /// While it has a client, these gather what that is to be told, until it takes them.
  bool hasClient = false;
  std::vector<Posted> sent;
  std::vector<Obeyed> obeyed;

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

  /// In any world, and with nothing checked.
  Result obey(Sim& sim, std::uint32_t command, std::string& reasons) const;
  /// Has the client give a command now. The server obeys it when it arrives, which may be at once.
  void send(Sim& sim, std::uint32_t command, std::uint32_t repeat = 0);

 private:
  template <class Give>
  void runDue(Sim& sim, const Timer& timer, Give give);
  void runOverNetwork(Sim& sim);
  void receive(Sim& sim);
  void obeyOnServer(Sim& sim, std::uint32_t command, std::uint32_t repeat, bool isClients);
  void noteUnheard(const Sim& sim);
  void setCommandTimer(Sim& sim, std::uint32_t index, Tick tick, std::uint32_t repeat);

  bool judges_;
  bool hasNetwork_ = false;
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

class Client;

/// A world that a scenario alone drives. After a Halt, it is in the middle of a tick and can go no further.
class ScenarioPlayer {
 public:
  explicit ScenarioPlayer(const RunSetup& setup);

  const std::shared_ptr<host::Session> session;
  Sim& sim;
  ScenarioScript& script;
  /// Null unless the scenario has a `Network`, and a trace or a check has some use for its client.
  std::shared_ptr<Client> client;

  const ScenarioDef& scenario() const { return sim.model[session->start.scenario]; }
  bool isFinished() const { return script.isFinished(sim.world); }
  void setUp();
  void playTick() {
    session->openTick();
    session->closeTick();
    if (client) playClient();
  }

 private:
  GASLAB_RARE void playClient();
};

}  // namespace gaslab::impl
