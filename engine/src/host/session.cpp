#include "host/session.h"

#include <limits>

#include "host/access.h"
#include "host/physics.h"
#include "sim/flow/events.h"
#include "sim/state/collector.h"
#include "sim/state/hash.h"
#include "sim/tick.h"

namespace gaslab::host {

Session::Session(std::shared_ptr<const impl::Build> project, std::unique_ptr<Script> scenarios)
    : build(std::move(project)), script(std::move(scenarios)), model(build->model), ids(model) {}

void Session::reset(const Start& from, const impl::Settings& settings) {
  sim = &own_.emplace(model, settings, from.seed);
  if (build->registryOwner) sim->host = this;
  start = from;
  stopped.reset();
  state = {.keepsLog = state.keepsLog};
  notices.clear();
}

void Session::setUp() const {
  const std::shared_ptr<Observer> watching = observer.lock();
  if (watching) watching->starting();
  script->setUp(*sim, start);
  if (watching) watching->setUpEnded();
}

void Session::openTick() const {
  beginTick(*sim);
  settle(*sim);
  if (!sim->pending.empty()) deliverPending(*sim, 0);
}

void Session::closeTick() {
  if (const std::shared_ptr<Follower> following = follower.lock()) following->stepping();
  script->runCommands(*sim);
  endTick(*sim);
  script->review(*sim);
  if (isForgettingDue(*sim)) forgetDeparted();
  state.isUntouched = false;
  if (const std::shared_ptr<Observer> watching = observer.lock()) watching->tickEnded();
}

void Session::forgetDeparted() {
  std::vector<impl::UnitId> kept;
  kept.reserve(state.prepared.size());
  for (const auto& [serial, prepared] : state.prepared) kept.push_back(prepared.source);
  for (const impl::UnitId unit : state.replaying ? sim->world.roster.departed : std::span<const impl::UnitId>()) {
    const auto mention = state.replaying->lastMentions.find(sim->world[unit].serial);
    if (mention != state.replaying->lastMentions.end() && mention->second > sim->now()) kept.push_back(unit);
  }
  const std::vector<impl::UnitId> units = forgettableUnits(*sim, kept);
  if (const std::shared_ptr<Observer> watching = observer.lock()) {
    for (const impl::UnitId unit : units) watching->forgetting(unit);
  }
  forgetUnits(*sim, units);
}

void Session::startOver(const Start& from) {
  constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();
  impl::Settings settings = settingsFor(model, from.scenario);
  settings.limits = {
      .ticks = impl::kNever, .units = std::int64_t{1} << kIndexBits, .steps = kEndless, .events = kEndless};
  reset(from, settings);
  {
    const impl::Scoped unheard(listeners, std::make_shared<Listeners>());
    tune();
    simulate([&] {
      setUp();
      openTick();
    });
  }
  tune();
  if (const std::shared_ptr<Observer> watching = observer.lock()) watching->opened();
}

void Session::tune() {
  impl::Settings& settings = sim->settings;
  settings.cues = listeners->onCue || isTaped();
  settings.numbersEvents = settings.cues || listeners->onEvent || listeners->onTag;
  const bool isHooked = settings.numbersEvents || listeners->onAttribute || listeners->adjustBase ||
                        listeners->adjustMove || listeners->blockFlight || build->registryOwner;
  sim->host = isHooked ? this : nullptr;
  if (!listeners->onCue) state.lastingCues.clear();
}

void Session::adopt(const Saved& saved) {
  sim->world = saved.world;
  sim->diagnostics = saved.diagnostics;
  sim->phase = impl::Phase::Commands;
  state = saved.state;
  notices.clear();
}

void Session::restore(const Saved& saved) {
  // Otherwise the simulation is kept, so that the copy reuses its memory.
  if (start != saved.start)
    startOver(saved.start);
  else if (stopped)
    reset(start, impl::Settings(sim->settings));
  adopt(saved);
  tune();
  if (const std::shared_ptr<Observer> watching = observer.lock()) watching->restored(saved.bookmark);
}

void Session::remember(const Command& command, bool isOwn) {
  if (!isOwn) {
    if (isTaped() && !isPlayback) acting_->commands.push_back(command);
    return;
  }
  state.isUntouched = false;
  if (tape && !isPlayback) tape->commands.emplace_back(sim->now(), command);
  ++state.tape.commands;
  if (!state.keepsLog || isPlayback) return;
  LoggedCommand logged{sim->now(), withSerials(sim->world, command)};
  state.history = std::make_shared<History>(std::move(logged), std::move(state.history));
}

void Session::callGame(Mode allowed, std::string_view name, impl::Source source, Answer& answer,
                       const std::function<void()>& work) {
  const impl::Scoped inside(mode, allowed);
  const impl::Scoped collecting(acting_, &answer);
  try {
    work();
  } catch (const std::exception& error) {
    answer.failure = error.what();
  } catch (...) {
    answer.failure = "?";
  }
  // One of its commands was cut short, and the game may have caught that.
  if (stopped) sim->halt(source, impl::say(Msg::HostCallbackFailed, name, *stopped));
  if (answer.failure) sim->fail(source, Msg::HostCallbackFailed, name, *answer.failure);
}

void Session::callThroughTape(Mode allowed, std::string_view name, impl::Source source, Answer& answer,
                              const std::function<void()>& work) {
  const std::uint64_t number = state.tape.calls++;
  if (isPlayback) {
    const auto taped = tape->answers.find(number);
    if (taped == tape->answers.end()) return;
    answer = taped->second;
    return callGame(allowed, name, source, answer, [&] {
      for (const Command& command : answer.commands) tape->perform(*this, command);
    });
  }
  const Number unchanged = answer.base;
  callGame(allowed, name, source, answer, [&] { remoteGame ? remoteGame(number, answer) : work(); });
  const bool isNews = answer.base != unchanged || !answer.units.empty() || !answer.commands.empty() || answer.failure ||
                      answer.obstacle;
  if (!isNews) return;
  if (tape) tape->answers[number] = answer;
  if (const std::shared_ptr<Follower> following = follower.lock()) following->answered(number, answer);
}

std::optional<impl::Obstacle> Session::obstacleTo(const impl::Crossing& crossing) {
  if (!hasSayIn(*listeners, crossing) && !isTaped()) return std::nullopt;
  Answer answer;
  callThroughTape(Mode::Looking, crossing.projectile ? "blockFlight" : "adjustMove", {}, answer,
                  [&] { answer.obstacle = askAbout(*this, crossing); });
  return answer.obstacle;
}

void succeed(Session& session, Session& successor) {
  const Saved saved = successor.save();
  Ties ties = static_cast<const Ties&>(session);
  if (successor.build != session.build) ties.earlierBuilds.push_back(session.build);
  std::vector<Notice> notices = session.notices;
  notices.insert(notices.end(), successor.notices.begin(), successor.notices.end());
  // Its model is a reference, which only a new session can have another of.
  std::destroy_at(&session);
  std::construct_at(&session, successor.build, std::move(successor.script));
  static_cast<Ties&>(session) = std::move(ties);
  session.ids.inherit(successor.ids);
  session.outline = successor.outline;
  session.reset(saved.start, successor.sim->settings);
  session.restore(saved);
  session.notices = std::move(notices);
}

impl::Id<impl::ScenarioDef> scenarioNamed(const impl::Model& model, std::string_view name) {
  if (name.empty()) return {};
  if (const impl::Lookup written = model.find(impl::DefKind::Scenario, name); written.found()) return {written.index};
  const std::vector<std::string> names = model.namesOf(impl::DefKind::Scenario);
  const std::string hint = impl::suggestion(name, names.empty() ? model.namesOf(impl::DefKind::Ability) : names);
  refuse(Msg::CallUnknownScenario, name, hint);
}

impl::Settings settingsFor(const impl::Model& model, impl::Id<impl::ScenarioDef> scenario) {
  const impl::ScenarioRules own = scenario ? model[scenario].rules : impl::ScenarioRules{};
  return {.rate = {own.tickRate.value_or(model.rules.tickRate)},
          .aggregation = own.aggregation.value_or(model.rules.aggregation),
          .isTraining = scenario && model[scenario].isTraining};
}

std::uint64_t hashOf(const impl::Model& model, const impl::WorldState& world, const HostState& state) {
  impl::StateHasher hasher(model, world);
  hasher(const_cast<HostState&>(state));
  return hasher.finish();
}

std::shared_ptr<Session> sessionFor(const Project& project, const WorldDef& def, std::unique_ptr<Script> script) {
  const std::shared_ptr<const impl::Build>& build = impl::HostAccess::buildOf(project);
  if (!build->ok) refuse(Msg::CallProjectBroken);
  auto session = std::make_shared<Session>(build, std::move(script));
  session->userData = def.userData;
  session->state.keepsLog = def.keepsLog;
  const impl::Id<impl::ScenarioDef> scenario = scenarioNamed(build->model, def.scenario);
  session->startOver({def.seed.value_or(scenario ? build->model[scenario].seed : 1), scenario});
  return session;
}

}  // namespace gaslab::host
