#include "lab/network/client.h"

#include "core/text.h"
#include "lab/explain/narrator.h"
#include "lab/live_trace.h"
#include "lab/network/deeds.h"
#include "sim/state/hash.h"

namespace gaslab::impl {
namespace {

/// A client's commands come from its player and from the news.
struct NoScript final : host::Script {
  void setUp(Sim& /*sim*/, const host::Start& /*start*/) override {}
  void runCommands(Sim& /*sim*/) override {}
  void review(Sim& /*sim*/) override {}
};

void join(host::Session& client, const host::Session& server, const WorldState& world) {
  client.reset(server.start, server.sim->settings);
  client.sim->world = world;
}

bool isServerOnly(const Model& model, AbilityId ability) {
  return ability && model[ability].netExecution == NetExecution::ServerOnly;
}

/// Notes the server's events for a command that it has just obeyed, and how they bear out the prediction.
void readOutcome(const Sim& server, const Obeyed& obeyed, Input& input) {
  // Far more than a prediction keeps, so that none of those is missed for coming a little later.
  constexpr std::size_t kMostCompared = 20 * kMostDeeds;
  const Trace& trace = *server.trace;
  input.onServer = obeyed.first;
  if (isCarriedOut(input.result)) {
    const std::vector<Deed> done = deedsOf(server, std::array{input.onServer}, kMostCompared).front();
    // One that waits in its buffer has done nothing yet, and so belies nothing.
    const bool waits = input.result == Result::Buffered;
    std::erase_if(input.mistaken, [&](const Deed& deed) { return waits || contains(done, deed); });
    input.mistaken.shrink_to_fit();
    return;
  }
  for (EventRef event = obeyed.first; event < obeyed.last; ++event.index) {
    const bool isFailure = trace[event].kind == EventKind::CastFailed || trace[event].kind == EventKind::EffectRefused;
    if (isFailure && trace[event].cause == input.onServer) input.failure = event;
  }
  if (input.failure) input.reasons = reasonsOf(unitNames(server), trace.detailOf(input.failure)->checks);
}

/// What it costs to hash or copy a world, in steps.
std::int64_t stepsToWalk(const WorldState& world) {
  constexpr std::int64_t kStepsPerUnit = 10;
  return kStepsPerUnit * std::ssize(world.roster.oldestFirst) + world.effects.live() + world.sequences.live();
}

}  // namespace

Client::Client(std::shared_ptr<host::Session> server)
    : server_(std::move(server)),
      script_(scriptOf(*server_)),
      line_(*script_.schedule().line),
      session_(server_->build, std::make_unique<NoScript>()),
      joined_(server_->sim->world) {
  script_.hasClient = true;
  join(session_, *server_, joined_);
  if (server_->sim->trace) sim().trace = &(trace_ = *server_->sim->trace);
  sim().predictor = line_.client;
  screen_.confirm(sim());
  sure_ = session_.save();
}

/// A limit that the client meets ends the run.
template <class Work>
void Client::guarded(Work work) {
  try {
    work();
  } catch (const Halt&) {
    server_->sim->halt(script_.scenario()->source, say(Msg::NetClientStopped, sim().diagnostics.back().message));
  }
}

void Client::openTick() {
  now_ = server_->sim->now();
  guarded([&] {
    hearNews(now_ - 1);
    guessUpTo(now_ + line_.latency - 1);
    takeSent();
    charge(-sim().world.steps);
    session_.openTick();
    playDue();
  });
}

void Client::give(std::uint32_t order, Verb verb, const std::string& ability) {
  script_.send(*server_->sim, static_cast<std::uint32_t>(script_.scenario()->script.size()) + order);
  takeSent();
  Input& input = inputs_.back();
  input.verb = verb;
  input.subject = ability;
  input.isServerOnly = isServerOnly(sim().model, {sim().model.find(DefKind::Ability, ability).index});
  guarded([&] { playDue(); });
}

void Client::closeTick() {
  takeNews();
  guarded([&] {
    finishGuess();
    screen_.show(sim(), now_, line_.latency);
    // With no latency, this tick's news is here already.
    hearNews(now_);
  });
}

void Client::review() {
  const std::vector<Checkpoint>& checkpoints = script_.schedule().checkpoints;
  for (const Checkpoint& due : std::ranges::equal_range(checkpoints, now_, {}, &Checkpoint::tick)) {
    if (due.expect->on != Machine::Client) continue;
    const std::size_t known = sim().diagnostics.size();
    script_.findings.test(sim(), *due.expect, now_);
    for (const Diagnostic& error : std::span(sim().diagnostics).subspan(known))
      server_->sim->diagnostics.push_back(error);
  }
}

void Client::settle() {
  const Tick last = now_;
  guarded([&] {
    while (heard_ < last) {
      now_ = line_.learntAt(heard_ + 1);
      hearNews(last);
    }
    playNews();
  });
  now_ = last;
  isSettled_ = true;
}

void Client::takeSent() {
  const std::vector<CommandDef>& written = script_.scenario()->script;
  for (const Posted& posted : std::exchange(script_.sent, {})) {
    Input& input = inputs_.emplace_back(Input{posted, now_});
    if (posted.command >= written.size()) continue;
    const CommandDef& command = written[posted.command];
    input.verb = command.verb;
    input.subject = subjectOf(sim().model, command);
    input.isServerOnly = command.ability.given() && isServerOnly(sim().model, command.ability.id());
  }
}

/// The server's side of each input is noted for whoever watches both. The client acts on it only when it is heard.
void Client::takeNews() {
  const Sim& server = *server_->sim;
  news_.push_back({hashOf(server.model, server.world), std::exchange(script_.obeyed, {})});
  for (const Obeyed& obeyed : news_.back().obeyed) {
    if (obeyed.isClients) answer(inputs_[obeyed_++], obeyed);
  }
}

void Client::answer(Input& input, const Obeyed& obeyed) {
  const Sim& server = *server_->sim;
  input.result = obeyed.result;
  if (server.trace && obeyed.last > obeyed.first) readOutcome(server, obeyed, input);
  const std::vector<CommandDef>& written = script_.scenario()->script;
  if (input.command < written.size() && written[input.command].prediction)
    script_.findings.compare(server, written[input.command], input.outcome(), input.reasons.text, input.repeat);
}

/// All that has arrived, of the ticks up to `sentBy`.
void Client::hearNews(Tick sentBy) {
  const Tick newest = std::min(line_.learntBy(now_), sentBy);
  // Not for long without a correction, or the next would have all that time to play again.
  bool isWrong = newest - ticksOver(sure_.world) > 2 * sim().settings.rate.perSecond;
  for (; heard_ < newest; guesses_.pop_front()) {
    const News& news = news_[static_cast<std::size_t>(++heard_ - ticksOver(sure_.world))];
    answered_ += static_cast<std::size_t>(std::ranges::count(news.obeyed, true, &Obeyed::isClients));
    isWrong = isWrong || news.hash != guesses_.front().hash || answered_ != guesses_.front().played;
  }
  if (isWrong) correct();
}

void Client::correct() {
  const Tick reached = sim().now();
  const std::span open = std::span(inputs_).subspan(sureOf_);
  // The events of those that it has been showing.
  std::vector<EventRef> stood;
  for (Input& input : open)
    stood.push_back(isCarriedOut(std::exchange(input.believed, std::nullopt)) ? input.firstOnClient : EventRef{});
  std::vector<std::vector<Deed>> deeds = deedsOf(sim(), stood);
  playNews();
  guessUpTo(reached);
  for (std::size_t i = 0; i < open.size(); ++i) {
    if (!stood[i] || isCarriedOut(open[i].believed)) continue;
    open[i].takenBackAt = now_;
    open[i].takenBack = std::move(deeds[i]);
  }
  screen_.show(sim(), now_, line_.latency);
}

/// Goes back to what it is sure of, and on from there as far as it has heard.
void Client::playNews() {
  session_.adopt(sure_);
  if (sim().trace) trace_.truncate(sim().world.events, sim().world.unitsListed);
  screen_.rewind();
  played_ = sureOf_;
  guesses_.clear();
  const Scoped noGuess(sim().predictor, UnitId{});
  charge(-sim().world.steps);
  for (std::string reasons; ticksOver(sim().world) <= heard_; news_.pop_front()) {
    session_.openTick();
    for (const Obeyed& obeyed : news_.front().obeyed) {
      const Result result = script_.obey(sim(), obeyed.command, reasons);
      if (obeyed.isClients) inputs_[played_++].believed = result;
    }
    session_.closeTick();
    GASLAB_ASSERT(hashOf(sim().model, sim().world) == news_.front().hash);
  }
  charge(sim().world.steps + stepsToWalk(sim().world));
  screen_.confirm(sim());
  if (script_.isEndless && trace_.records.size() > kMostLiveEvents) screen_.startAfresh(sim());
  sure_ = session_.save();
  sureOf_ = played_;
}

void Client::guessUpTo(Tick last) {
  while (ticksOver(sim().world) <= last) {
    charge(-sim().world.steps);
    session_.openTick();
    playDue();
    finishGuess();
  }
}

/// One that should have been heard by now, and has not been, is expected at any moment.
void Client::playDue() {
  while (played_ < inputs_.size() && inputs_[played_].given + line_.latency <= sim().now()) play(inputs_[played_++]);
}

void Client::play(Input& input) {
  if (input.isServerOnly) return;
  std::string reasons;
  input.firstOnClient = {sim().world.events};
  input.believed = script_.obey(sim(), input.command, reasons);
  if (input.predicted) return;
  input.predicted = input.believed;
  if (isCarriedOut(input.predicted)) input.mistaken = deedsOf(sim(), std::array{input.firstOnClient}).front();
}

void Client::finishGuess() {
  session_.closeTick();
  guesses_.push_back({hashOf(sim().model, sim().world), played_});
  charge(sim().world.steps + stepsToWalk(sim().world));
}

/// A world forgets the steps of the ticks that it goes back on, so they are added up here.
void Client::charge(std::int64_t steps) {
  // A flash takes the memory of about so many events.
  constexpr std::int64_t kEventsPerFlash = 8;
  const Limits& limits = sim().settings.limits;
  steps_ += steps;
  if (steps_ > limits.steps) sim().halt({}, say(Msg::TooManySteps, limits.steps));
  if (static_cast<std::int64_t>(screen_.size() + inputs_.size()) > limits.events / kEventsPerFlash)
    sim().halt({}, say(Msg::TooManyEvents, limits.events));
}

std::unique_ptr<host::Session> Client::guessAgain(const WorldState* known, Tick then) const {
  auto guess = std::make_unique<host::Session>(server_->build, std::make_unique<NoScript>());
  join(*guess, *server_, known ? *known : joined_);
  Sim& world = *guess->sim;
  world.predictor = line_.client;
  auto next = std::ranges::upper_bound(inputs_, ticksOver(world.world) - 1, {}, &Input::heard);
  untilHalt(*guess, [&] {
    for (std::string reasons; ticksOver(world.world) <= then + line_.latency; guess->closeTick()) {
      guess->openTick();
      for (; next != inputs_.end() && next->given + line_.latency <= world.now(); ++next) {
        if (!next->isServerOnly) script_.obey(world, next->command, reasons);
      }
    }
  });
  // A world that a limit has cut short cannot be looked at.
  if (guess->stopped) join(*guess, *server_, known ? *known : joined_);
  return guess;
}

}  // namespace gaslab::impl
