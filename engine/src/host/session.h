#pragma once

#include <functional>
#include <variant>

#include "gaslab/project.h"
#include "host/follower.h"
#include "host/host_state.h"
#include "host/ids.h"
#include "language/compiler.h"
#include "sim/hooks.h"
#include "sim/sim.h"

namespace gaslab::impl::saves {
struct Outline;
}

namespace gaslab::host {

/// What is going on when a game calls. Each allows less than the one before.
enum class Mode : std::uint8_t {
  Idle,
  /// In a listener: everything but moving through time.
  Notifying,
  /// In the game's action: Commands.
  Acting,
  /// In its adjuster or search: Queries.
  Looking,
  /// In the simulation, or the game's calculation: names alone.
  Busy,
};

using Notice = std::variant<Event, Cue, TagChange, AttributeChange>;

/// What a scenario does in a world.
class Script {
 public:
  virtual ~Script() = default;
  virtual void setUp(impl::Sim& sim, const Start& start) = 0;
  /// The fifth phase of a tick.
  virtual void runCommands(impl::Sim& sim) = 0;
  /// Once a tick is over.
  virtual void review(impl::Sim& sim) = 0;
};

struct Session;

/// How a recorder follows a world. It changes nothing that the rules read.
class Observer {
 public:
  virtual ~Observer() = default;
  /// The world is empty, and about to be set up.
  virtual void starting() = 0;
  virtual void setUpEnded() = 0;
  /// Its first tick has begun, and a game may now command it.
  virtual void opened() = 0;
  virtual void tickEnded() = 0;
  virtual void forgetting(impl::UnitId unit) = 0;
  virtual Bookmark bookmark() = 0;
  virtual void restored(const Bookmark& bookmark) = 0;
};

/// What one of the game's own functions did.
struct Answer {
  /// The base that `adjustBase` chose.
  Number base;
  /// What a search found.
  std::vector<impl::UnitId> units;
  /// What an action commanded.
  std::vector<Command> commands;
  /// What it threw.
  std::optional<std::string> failure;
  /// What `adjustMove` or `blockFlight` found in the way.
  std::optional<impl::Obstacle> obstacle;
};

/// All that a game has put into a world, so that a past tick can be played again without asking the game, whose own
/// state has moved on.
struct Tape {
  std::vector<std::pair<Tick, Command>> commands;
  /// By the number of the call. One that did nothing has none.
  std::map<std::uint64_t, Answer> answers;
  /// Gives a command again. Only a game's recorder sets it, so that the page's module links no verb's code.
  Reply (*perform)(Session& session, const Command& command) = nullptr;
};

/// All that ties a session to its game, and so outlasts a reload.
struct Ties {
  bool paused = false;
  void* userData = nullptr;
  /// Shared, so that a listener may replace itself.
  std::shared_ptr<const Listeners> listeners = std::make_shared<Listeners>();
  std::vector<Notice> notices;
  std::weak_ptr<Observer> observer;
  /// Null unless a game's world is being recorded, or played again.
  Tape* tape = nullptr;
  bool isPlayback = false;
  std::weak_ptr<Follower> follower;
  /// In the mirror of a game that runs elsewhere: what that game answered to the call of this number.
  std::function<void(std::uint64_t call, Answer& answer)> remoteGame;
  /// The projects that it had before, whose names the game may still be looking at.
  std::vector<std::shared_ptr<const impl::Build>> earlierBuilds;
};

/// A world that is being played: by a game, by a scenario, or by both.
struct Session final : impl::HostHooks, Ties {
  Session(std::shared_ptr<const impl::Build> project, std::unique_ptr<Script> scenarios);
  /// Lent to a game's calculation in a simulation that has none.
  explicit Session(impl::Sim& borrowed) : model(borrowed.model), ids(model), sim(&borrowed) {}

  std::shared_ptr<const impl::Build> build;
  std::unique_ptr<Script> script;
  const impl::Model& model;
  Ids ids;
  impl::Sim* sim = nullptr;
  Start start;
  HostState state;
  Mode mode = Mode::Idle;
  /// Why the simulation was left in the middle of its work, if it was.
  std::optional<std::string> stopped;
  /// Made by the first save or load.
  mutable std::shared_ptr<const impl::saves::Outline> outline;

  /// Whether each call that a game might answer must be counted, whoever listens.
  bool isTaped() const { return tape || !follower.expired(); }

  // Time. Each of these may throw Halt.
  /// Gives it an empty simulation.
  void reset(const Start& from, const impl::Settings& settings);
  void setUp() const;
  /// Up to the commands' phase, leaving nothing under way that a snapshot would miss.
  void openTick() const;
  void closeTick();

  // A game's world.
  /// Sets it up afresh and opens its first tick. No listener hears of that.
  void startOver(const Start& from);
  /// Has the simulation do only the work that someone wants.
  void tune();
  void startReplay(std::shared_ptr<const Log> log);
  Saved save() const { return {build, start, sim->world, sim->diagnostics, state}; }
  /// The script must be set up for the same start.
  void adopt(const Saved& saved);
  void restore(const Saved& saved);
  /// Adds a command that has been obeyed to the history and the tape. It is not the game's own if an action gave it.
  void remember(const Command& command, bool isOwn);
  const std::string& nameOfTeam(impl::TextId team) const {
    return team.index < model.texts.size() ? model[team] : state.teams.at(team);
  }

  /// Throws if the mode is past `furthest`.
  void insistOn(Mode furthest) const {
    if (mode > furthest) refuse(Msg::HostBusy);
  }
  /// The same, and throws if the world has stopped.
  impl::Sim& enter(Mode furthest) const {
    insistOn(furthest);
    if (stopped) refuse(Msg::HostStopped, *stopped);
    return *sim;
  }

  /// Runs the simulation. If that is cut short by anything but a refusal, the world stops.
  template <class Work>
  void simulate(Work work) {
    const impl::Scoped busy(mode, Mode::Busy);
    try {
      work();
      sim->haltIfDoomed();
    } catch (const UsageError&) {
      throw;
    } catch (const impl::Halt&) {
      stopped = sim->diagnostics.back().message.text;
      refuse(Msg::HostStopped, *stopped);
    } catch (const std::exception& error) {
      stopped = error.what();
      throw;
    }
  }

  /// Runs the game's code in the middle of the simulation. Whatever that throws is a run error.
  void callGame(Mode allowed, std::string_view name, impl::Source source, Answer& answer,
                const std::function<void()>& work);
  /// The same through the tape, if there is one: it keeps the answer, or in a playback gives it in place of the game.
  void callThroughTape(Mode allowed, std::string_view name, impl::Source source, Answer& answer,
                       const std::function<void()>& work);

  /// Tells the listeners all that is in `notices`.
  void deliver();

  void noted(const impl::Note& record) override;
  void cuePlayed(const impl::Context& context, const impl::CueRequest& request,
                 std::span<const impl::CueParameter> parameters, impl::EventRef event) override;
  void attributeChanged(impl::AttributeRef ref, const impl::Reading& before, const impl::Reading& after) override;
  Number adjustedBase(impl::AttributeRef ref, Number base, impl::Source source) override;
  std::optional<impl::Obstacle> obstacleTo(const impl::Crossing& crossing) override;

 private:
  void forgetDeparted();

  std::optional<impl::Sim> own_;
  /// That of the innermost action that is running.
  Answer* acting_ = nullptr;
};

/// Gives a session, which stays at its address and keeps its Ties, the project and the world of another.
void succeed(Session& session, Session& successor);

/// Nothing for the empty name. Throws UsageError for one that no scenario has.
impl::Id<impl::ScenarioDef> scenarioNamed(const impl::Model& model, std::string_view name);
/// The project's tick rate and aggregation, or the scenario's if there is one and it has its own.
impl::Settings settingsFor(const impl::Model& model, impl::Id<impl::ScenarioDef> scenario);
std::uint64_t hashOf(const impl::Model& model, const impl::WorldState& world, const HostState& state);
std::shared_ptr<Session> sessionFor(const Project& project, const WorldDef& def, std::unique_ptr<Script> script);

/// For a number, condition, text, point or group.
Value valueOf(const impl::Sim& sim, impl::ValueType type, impl::Cell cell);

}  // namespace gaslab::host
