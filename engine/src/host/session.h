#pragma once

#include <variant>

#include "host/host_state.h"
#include "host/ids.h"
#include "lab/scenarios/player.h"
#include "language/compiler.h"
#include "sim/hooks.h"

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

/// A game's hold on a simulation: a World's own, or one lent to its action or search in a Run.
struct Session final : impl::HostHooks {
  explicit Session(const impl::Model& project) : model(project), ids(project) {}

  /// These two are null in a Run.
  std::shared_ptr<const impl::Build> build;
  std::unique_ptr<impl::ScenarioPlayer> player;
  const impl::Model& model;
  Ids ids;
  impl::Sim* sim = nullptr;
  Start start;
  HostState state;

  Mode mode = Mode::Idle;
  /// Why the simulation was left in the middle of its work, if it was.
  std::optional<std::string> stopped;
  bool paused = false;
  void* userData = nullptr;
  /// Shared, so that a listener may replace itself.
  std::shared_ptr<const Listeners> listeners = std::make_shared<Listeners>();
  std::vector<Notice> notices;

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
  template <class Work>
  void callGame(Mode allowed, std::string_view name, impl::Source source, Work work) {
    const impl::Scoped inside(mode, allowed);
    try {
      work();
    } catch (const std::exception& error) {
      if (!stopped) sim->fail(source, Msg::HostCallbackFailed, name, error.what());
    } catch (...) {
      sim->fail(source, Msg::HostCallbackFailed, name, "?");
    }
    // One of its commands was cut short, and the game may have caught that.
    if (stopped) sim->halt(source, impl::say(Msg::HostCallbackFailed, name, *stopped));
  }

  /// Tells the listeners all that is in `notices`.
  void deliver();

  void noted(const impl::TraceRecord& record) override;
  void cuePlayed(const impl::Context& context, const impl::CueRequest& request, impl::EventRef event) override;
  void attributeChanged(impl::AttributeRef ref, const impl::Reading& before, const impl::Reading& after) override;
  Number adjustedBase(impl::AttributeRef ref, Number base, impl::Source source) override;
};

/// For a number, condition, text, point or group.
Value valueOf(const impl::Sim& sim, impl::ValueType type, impl::Cell cell);

}  // namespace gaslab::host
