#pragma once

#include <functional>

#include "lab/explain/arena_view.h"
#include "lab/network/client.h"
#include "lab/play/meter.h"
#include "lab/play/script_text.h"
#include "lab/scenarios/player.h"

namespace gaslab::impl::play {

/// A world in which a played scenario runs without end. It keeps only the recent past.
class Ring {
 public:
  /// `build` has the scenario that `script` writes, with no orders.
  Ring(const std::shared_ptr<const Build>& build, ScriptText script, RunOptions options);

  const ScriptText text;

  Sim& sim() { return fight_.sim; }
  const Sim& sim() const { return fight_.sim; }
  const host::Session& session() const { return *fight_.session; }
  /// Null unless the person is at the far end of a `Network`.
  const Client* client() const { return fight_.client.get(); }
  /// The world that the person sees, and acts in: that client's, or else the only one.
  const host::Session& seen() const { return client() && !session().stopped ? client()->session() : session(); }
  /// How many ticks that is ahead.
  Tick lead() const { return client() ? client()->line().latency : 0; }
  /// Nobody, while a summon is not there.
  UnitId player() const { return meter_.player; }
  TextId team() const { return team_; }
  const Meter& meter() const { return meter_; }
  /// The one that `playTick` would play.
  Tick nextTick() const { return ticksOver(sim().world); }

  /// `command` is called in the commands' phase, after the script. After a limit, this does nothing.
  void playTick(const std::function<void()>& command);
  /// Just as that line of a script would be. Returns false if what it names is not there.
  bool give(const Order& order);
  ArenaFrame frame();

 private:
  /// Nothing if what it names is not in that world.
  std::optional<Result> obey(Sim& sim, const Order& order) const;
  void forgetPast();

  ScenarioPlayer fight_;
  Trace trace_;
  LastingCues cues_;
  Meter meter_;
  TextId team_;
  /// Those that the client has given.
  std::vector<Order> sent_;
};

}  // namespace gaslab::impl::play
