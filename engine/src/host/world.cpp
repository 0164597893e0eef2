// A game's world: stepping, going back, and replaying.
#include "gaslab/host/world.h"

#include "host/session.h"

namespace gaslab::host {

namespace {

/// It is about the log and not the world, so it is no event, which a recorder's own replay would then lack.
template <class... Arguments>
void failReplay(impl::Sim& sim, Msg code, const Arguments&... arguments) {
  const impl::Scoped unnumbered(sim.settings.numbersEvents, false);
  const impl::Scoped untraced(sim.trace, nullptr);
  sim.fail({}, code, arguments...);
}

void performLogged(Session& session, const Command& command) {
  try {
    perform(session, withSlots(session.sim->world, command));
  } catch (const UsageError& error) {
    if (session.stopped) throw;
    failReplay(*session.sim, Msg::HostReplaySkipped, error.what());
  }
}

/// Gives the log's commands for this tick, if there is a replay, and tells the listeners what the tick brought.
void catchUp(Session& session) {
  HostState& state = session.state;
  const std::shared_ptr<const Log> log = state.replaying;
  if (!log) return session.deliver();
  impl::Sim& sim = *session.sim;
  while (state.nextReplayed < log->commands.size() && log->commands[state.nextReplayed].tick <= sim.now())
    performLogged(session, log->commands[state.nextReplayed++].command);
  const bool isOver = sim.now() >= log->lastTick;
  if (sim.now() == log->lastTick && log->hash && hashOf(session.model, sim.world, state) != *log->hash)
    failReplay(sim, Msg::HostReplayDiffers);
  // It ends only after its listeners have heard this tick, as what they commanded the first time is in the log.
  session.deliver();
  if (isOver) state.replaying.reset();
}

}  // namespace

void Session::startReplay(std::shared_ptr<const Log> log) {
  startOver(log->start);
  state.replaying = std::move(log);
  state.isUntouched = false;
  // A recorder's first copy of the world must know whom the log keeps.
  if (const std::shared_ptr<Observer> watching = observer.lock()) watching->opened();
  catchUp(*this);
}

void World::listen(Listeners listeners) {
  Session& own = *session();
  own.insistOn(Mode::Notifying);
  own.listeners = std::make_shared<Listeners>(std::move(listeners));
  own.tune();
}

void World::step(Tick ticks) {
  const std::shared_ptr<Session> own = session();
  own->enter(Mode::Idle);
  for (; ticks > 0 && !own->paused; --ticks) {
    if (own->enter(Mode::Idle).now() >= impl::kNever - 1) refuse(Msg::HostOutOfTicks, impl::kNever);
    own->simulate([&] {
      own->closeTick();
      own->openTick();
    });
    catchUp(*own);
  }
}

void World::setPaused(bool paused) { session()->paused = paused; }

bool World::isPaused() const { return session()->paused; }

std::uint64_t World::hash() const {
  const Session& own = *session();
  return hashOf(own.model, own.enter(Mode::Notifying).world, own.state);
}

std::vector<Diagnostic> World::diagnostics() const { return session()->sim->diagnostics; }

std::vector<Cue> World::lastingCues() const {
  std::vector<Cue> cues;
  for (const auto& [serial, cue] : session()->state.lastingCues) cues.push_back(cue);
  return cues;
}

Snapshot World::snapshot() const {
  const Session& own = *session();
  own.enter(Mode::Notifying);
  auto saved = std::make_shared<Saved>(own.save());
  if (const std::shared_ptr<Observer> watching = own.observer.lock()) saved->bookmark = watching->bookmark();
  Snapshot snapshot;
  snapshot.saved_ = std::move(saved);
  return snapshot;
}

void World::restore(const Snapshot& snapshot) {
  Session& own = *session();
  own.insistOn(Mode::Idle);
  if (!snapshot.saved_ || snapshot.saved_->build != own.build) refuse(Msg::HostForeignSnapshot);
  own.restore(*snapshot.saved_);
}

bool World::isReplaying() const { return session()->state.replaying != nullptr; }

}  // namespace gaslab::host
