// A world's life: starting, stepping, going back, and replaying.
#include "gaslab/host/world.h"

#include <limits>

#include "host/access.h"
#include "host/command.h"
#include "io/log.h"
#include "lab/scenarios/run_setup.h"
#include "sim/flow/events.h"
#include "sim/state/hash.h"
#include "sim/tick.h"

namespace gaslab::host {

/// In the middle of a tick, the triggers that have fired in it are state too.
struct Saved {
  std::shared_ptr<const impl::Build> build;
  Start start;
  std::shared_ptr<const impl::Schedule> schedule;
  impl::WorldState world;
  std::vector<impl::ChainLink> links;
  std::vector<Diagnostic> diagnostics;
  HostState state;
};

namespace {

/// The simulation does only the work that some listener wants.
impl::Settings settingsOf(const Session& session, const Start& start) {
  constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();
  const Listeners& listeners = *session.listeners;
  impl::Settings settings = settingsFor(session.model, start.scenario);
  settings.cues = static_cast<bool>(listeners.onCue);
  settings.numbersEvents = listeners.onEvent || listeners.onCue || listeners.onTag;
  settings.limits = {
      .ticks = impl::kNever, .units = std::int64_t{1} << kIndexBits, .steps = kEndless, .events = kEndless};
  return settings;
}

/// Gives the session an empty simulation, and returns the one that it had.
std::unique_ptr<impl::ScenarioPlayer> renew(Session& session, const Start& start) {
  auto fresh = std::make_unique<impl::ScenarioPlayer>(
      impl::RunSetup{session.model, start.scenario, settingsOf(session, start), start.seed});
  const Listeners& listeners = *session.listeners;
  const bool hasExtensions = session.build->registryOwner != nullptr;
  if (fresh->sim.settings.numbersEvents || listeners.onAttribute || listeners.adjustBase || hasExtensions)
    fresh->sim.host = &session;
  session.sim = &fresh->sim;
  session.start = start;
  session.stopped.reset();
  return std::exchange(session.player, std::move(fresh));
}

void replaceListeners(Session& session, std::shared_ptr<const Listeners> listeners) {
  session.listeners = std::move(listeners);
  if (!session.listeners->onCue) session.state.lastingCues.clear();
  // A stopped world gets a new simulation when it is restored.
  if (session.stopped) return;
  const std::unique_ptr<impl::ScenarioPlayer> old = renew(session, session.start);
  session.player->schedule = old->schedule;
  session.sim->world = std::move(old->sim.world);
  session.sim->links = std::move(old->sim.links);
  session.sim->diagnostics = std::move(old->sim.diagnostics);
  session.sim->phase = impl::Phase::Commands;
}

/// Up to the commands' phase, leaving nothing under way that a snapshot would miss.
void openTick(impl::Sim& sim) {
  beginTick(sim);
  settle(sim);
  if (!sim.pending.empty()) deliverPending(sim, 0);
}

/// With no listeners, as a world has none when it is first set up.
void startOver(Session& session, const Start& start, bool keepsLog) {
  {
    const impl::Scoped unheard(session.listeners, std::make_shared<Listeners>());
    renew(session, start);
    session.state = {.keepsLog = keepsLog};
    session.notices.clear();
    session.simulate([&] {
      if (start.scenario) session.player->setUp();
      openTick(*session.sim);
    });
  }
  replaceListeners(session, session.listeners);
}

std::uint64_t hashOf(const Session& session) {
  return hashWithPrepared(session, impl::hashOf(session.model, session.sim->world));
}

/// Gives the log's commands for this tick, if there is a replay, and tells the listeners what the tick brought.
void catchUp(Session& session) {
  HostState& state = session.state;
  const std::shared_ptr<const Log> log = state.replaying;
  if (!log) return session.deliver();
  impl::Sim& sim = *session.sim;
  while (state.nextReplayed < log->commands.size() && log->commands[state.nextReplayed].first <= sim.now()) {
    try {
      perform(session, log->commands[state.nextReplayed++].second);
    } catch (const UsageError& error) {
      if (session.stopped) throw;
      sim.fail({}, Msg::HostReplaySkipped, error.what());
    }
  }
  const bool isOver = sim.now() >= log->lastTick;
  if (sim.now() == log->lastTick && hashOf(session) != log->hash) sim.fail({}, Msg::HostReplayDiffers);
  // It ends only after its listeners have heard this tick, as what they commanded the first time is in the log.
  session.deliver();
  if (isOver) state.replaying.reset();
}

void stepOnce(Session& session) {
  impl::Sim& sim = session.enter(Mode::Idle);
  if (sim.now() >= impl::kNever - 1) refuse(Msg::HostOutOfTicks, impl::kNever);
  session.simulate([&] {
    if (session.start.scenario) {
      session.player->runCommands();
      session.player->findings = {};
    }
    endTick(sim);
    openTick(sim);
  });
}

std::shared_ptr<Session> sessionFor(const Project& project, const WorldDef& def) {
  const std::shared_ptr<const impl::Build>& build = impl::HostAccess::buildOf(project);
  if (!build->ok) refuse(Msg::CallProjectBroken);
  auto session = std::make_shared<Session>(build->model);
  session->build = build;
  session->userData = def.userData;
  const impl::Id<impl::ScenarioDef> scenario = scenarioNamed(build->model, def.scenario);
  startOver(*session, {def.seed.value_or(scenario ? build->model[scenario].seed : 1), scenario}, def.keepsLog);
  return session;
}

}  // namespace

World::World(const Project& project, const WorldDef& def) : Commands(sessionFor(project, def)) {}

void World::listen(Listeners listeners) {
  session()->insistOn(Mode::Notifying);
  replaceListeners(*session(), std::make_shared<Listeners>(std::move(listeners)));
}

void World::step(Tick ticks) {
  const std::shared_ptr<Session> own = session();
  own->enter(Mode::Idle);
  for (; ticks > 0 && !own->paused; --ticks) {
    stepOnce(*own);
    catchUp(*own);
  }
}

void World::setPaused(bool paused) { session()->paused = paused; }

bool World::isPaused() const { return session()->paused; }

std::uint64_t World::hash() const {
  session()->enter(Mode::Notifying);
  return hashOf(*session());
}

std::vector<Diagnostic> World::diagnostics() const { return session()->sim->diagnostics; }

std::vector<Cue> World::lastingCues() const {
  std::vector<Cue> cues;
  for (const auto& [serial, cue] : session()->state.lastingCues) cues.push_back(cue);
  return cues;
}

Snapshot World::snapshot() const {
  const Session& own = *session();
  const impl::Sim& sim = own.enter(Mode::Notifying);
  Snapshot snapshot;
  snapshot.saved_ = std::make_shared<Saved>(
      Saved{own.build, own.start, own.player->schedule, sim.world, sim.links, sim.diagnostics, own.state});
  return snapshot;
}

void World::restore(const Snapshot& snapshot) {
  Session& own = *session();
  own.insistOn(Mode::Idle);
  const Saved* saved = snapshot.saved_.get();
  if (!saved || saved->build != own.build) refuse(Msg::HostForeignSnapshot);
  // Otherwise the simulation is kept, so that the copy reuses its memory.
  if (own.stopped || own.start != saved->start) renew(own, saved->start);
  own.player->schedule = saved->schedule;
  own.sim->world = saved->world;
  own.sim->links = saved->links;
  own.sim->diagnostics = saved->diagnostics;
  own.sim->phase = impl::Phase::Commands;
  own.state = saved->state;
  own.notices.clear();
  if (!own.listeners->onCue) own.state.lastingCues.clear();
}

std::string World::log() const {
  if (!session()->state.keepsLog) refuse(Msg::HostNoLog);
  return writeLog(*session(), hash());
}

void World::replay(std::string_view log) {
  const std::shared_ptr<Session> own = session();
  own->insistOn(Mode::Idle);
  auto read = std::make_shared<const Log>(readLog(own->model, log));
  startOver(*own, read->start, own->state.keepsLog);
  own->state.replaying = std::move(read);
  catchUp(*own);
}

bool World::isReplaying() const { return session()->state.replaying != nullptr; }

}  // namespace gaslab::host
