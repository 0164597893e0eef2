#include "lab/recording.h"

#include "lab/explain/last_action.h"
#include "lab/network/predictions.h"
#include "lab/retelling.h"
#include "lab/scenarios/player.h"
#include "language/description/inserts.h"
#include "sim/attributes/watches.h"
#include "sim/state/hash.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

/// The game's commands come first, as they did: they were given while the world rested.
void openTickAgain(host::Session& session) {
  if (!session.sim->world.isMidTick) session.openTick();
  const host::Tape* tape = session.tape;
  const std::size_t& next = session.state.tape.commands;
  while (tape && next < tape->commands.size() && tape->commands[next].first == session.sim->now())
    tape->perform(session, tape->commands[next].second);
}

}  // namespace

UnitInfo infoOf(const host::Session& session, UnitId id) {
  const Sim& sim = *session.sim;
  const Unit& unit = sim.world[id];
  const About& about = aboutOf(sim.model, unit.origin);
  Look look = about.look();
  if (unit.origin.preset) {
    const Look inherited = sim.model[unit.origin.preset].look();
    if (look.color.empty()) look.color = inherited.color;
    if (look.icon.empty()) look.icon = inherited.icon;
  }
  return {sim.nameOf(id), session.nameOfTeam(unit.team), sim.listed(unit.owner).exposed(), look,
          sim.model.sources.place(about.source)};
}

std::vector<ListedUnit> presentUnitsOf(const host::Session& session) {
  const Sim& sim = *session.sim;
  std::vector<ListedUnit> units;
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (sim.world[unit].present) units.push_back({sim.indexOf(unit), infoOf(session, unit)});
  }
  return units;
}

std::string hashTextOf(const host::Session& session) {
  std::uint64_t bits = hashOf(session.model, session.sim->world, session.state);
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); bits != 0; ++digit, bits >>= 4) *digit = "0123456789abcdef"[bits & 0xf];
  return digits;
}

std::shared_ptr<Recording> Recording::ofScenario(const std::shared_ptr<host::Session>& session, bool isTraced) {
  auto recording = std::make_shared<Recording>(session, isTraced);
  session->observer = recording;
  return recording;
}

std::shared_ptr<Recording> Recording::ofGame(const std::shared_ptr<host::Session>& session) {
  session->enter(host::Mode::Idle);
  if (const std::shared_ptr<Observer> known = session->observer.lock())
    return std::static_pointer_cast<Recording>(known);
  std::shared_ptr<Recording> recording = ofScenario(session, true);
  recording->tape_.perform = host::perform;
  session->tape = &recording->tape_;
  // Setting it up again gives the same world, and the story of how it came to be.
  if (session->state.isUntouched)
    session->startOver(host::Start(session->start));
  else
    recording->startFromHere();
  return recording;
}

Recording::~Recording() {
  session_->sim->trace = nullptr;
  // It may be let go of in the middle of the work, which goes on as it began until the listeners next change.
  if (std::exchange(session_->tape, nullptr) && session_->mode == host::Mode::Idle) session_->tune();
}

void Recording::starting() {
  trace_ = {};
  tape_ = {.perform = tape_.perform};
  forgotten_.clear();
  forgottenIds_.clear();
  starts_.clear();
  firstInPlay_ = {0};
  wholeTicks_ = -1;
  first_.reset();
  keyframes_ = {};
  identity_ = std::make_shared<char>();
  abandoned_.clear();
  dropViews();
  if (isTraced_) session_->sim->trace = &trace_;
  const Id<ScenarioDef> scenario = session_->start.scenario;
  narrator_.emplace(live(), trace_, scenario ? &live().model[scenario] : nullptr,
                    [this](ListedId unit) { return nameOf(unit); });
}

void Recording::setUpEnded() {
  wholeTicks_ = 0;
  firstInPlay_ = {live().world.events};
  starts_.reserve(live().world.units.size());
  for (const UnitId unit : live().world.roster.oldestFirst) starts_.push_back(live().world[unit].position);
}

void Recording::opened() { first_ = session_->save(); }

void Recording::startFromHere() {
  starting();
  session_->state.tape = {};
  session_->tune();
  retell(*session_);
  wholeTicks_ = ticksOver(live().world);
  opened();
}

void Recording::tickEnded() {
  ++wholeTicks_;
  // Whoever asks for no trace seldom asks for a past state either; if they do, the replay makes the keyframes.
  if (isTraced_) keyframes_.offer(*session_);
}

void Recording::forgetting(UnitId unit) {
  forgotten_.insert_or_assign(live().listed(unit), factsOfLive(unit));
  forgottenIds_[host::unitId(live().world, unit)] = live().listed(unit);
}

bool Recording::isOfThisPast(const host::Bookmark& bookmark) const {
  const auto later = abandoned_.lower_bound(bookmark.number);
  return bookmark.recording == identity_ && (later == abandoned_.begin() || std::prev(later)->second < bookmark.number);
}

void Recording::restored(const host::Bookmark& bookmark) {
  if (!isOfThisPast(bookmark)) return startFromHere();
  abandoned_.erase(abandoned_.lower_bound(bookmark.number), abandoned_.end());
  abandoned_[bookmark.number] = bookmarks_;
  const WorldState& world = live().world;
  session_->sim->trace = &trace_;
  trace_.truncate(world.events, world.unitsListed);
  tape_.commands.resize(session_->state.tape.commands);
  tape_.answers.erase(tape_.answers.lower_bound(session_->state.tape.calls), tape_.answers.end());
  std::erase_if(forgottenIds_, [&](const auto& entry) { return entry.second.index >= world.unitsListed; });
  wholeTicks_ = ticksOver(world);
  keyframes_.dropAfter(wholeTicks_);
  dropViews();
}

void Recording::dropViews() {
  playback_.reset();
  lanes_.reset();
  lastingCues_ = {};
}

std::string Recording::nameOf(ListedId unit) const {
  const UnitId known = live().world.unitListedAs(unit);
  return known || !unit ? live().nameOf(known) : forgotten_.at(unit).info.name;
}

UnitFacts Recording::factsOf(ListedId unit) const {
  const UnitId known = live().world.unitListedAs(unit);
  return known ? factsOfLive(known) : forgotten_.at(unit);
}

ListedId Recording::find(host::UnitId unit) const {
  if (const UnitId known = host::unitIfKnown(live().world, unit)) return live().listed(known);
  const auto found = forgottenIds_.find(unit);
  return found == forgottenIds_.end() ? ListedId{} : found->second;
}

UnitFacts Recording::factsOfLive(UnitId id) const {
  Sim& sim = *session_->sim;
  const Unit& unit = sim.world[id];
  Point start = unit.origin.scenario ? unit.position : Point{};
  if (unit.origin.scenario && unit.listed.index < starts_.size()) start = starts_[unit.listed.index];
  UnitFacts facts{infoOf(*session_, id), unit.record};
  facts.info.startX = start.x;
  facts.info.startY = start.y;
  for (AttributeRef ref{id, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index)
    facts.hasAttribute.push_back(stateOf(sim, ref).present);
  return facts;
}

RunSummary Recording::summary() const {
  const Sim& sim = live();
  const ScenarioScript& script = scriptOf(*session_);
  RunSummary summary{.scenario = session_->start.scenario ? sim.model[session_->start.scenario].name : "",
                     .seed = session_->start.seed,
                     .tickRate = sim.settings.rate.perSecond,
                     .aggregation = sim.settings.aggregation,
                     .lastTick = sim.now(),
                     .lastActionTick = isTraced_ ? lastActionIn(sim, trace_, script) : sim.now(),
                     .completed = !session_->stopped && script.isFinished(sim.world),
                     .hash = hashTextOf(*session_),
                     .eventCount = static_cast<int>(trace_.records.size()),
                     .expectations = script.findings.expectations,
                     .measures = script.findings.measures,
                     .diagnostics = sim.diagnostics};
  for (ListedId unit{0}; unit.index < sim.world.unitsListed; ++unit.index) summary.units.push_back(factsOf(unit).info);
  for (AttributeId id{0}; id.index < sim.attributeCount; ++id.index) {
    if (isPercentage(sim.model, id)) summary.percentages.push_back(sim.model[id].name);
  }
  summary.passed = summary.completed && std::ranges::all_of(summary.expectations, &Expectation::passed) &&
                   std::ranges::count(summary.diagnostics, Severity::Error, &Diagnostic::severity) == 0;
  return summary;
}

const LaneSet& Recording::lanes() {
  const std::pair now(live().now(), trace_.records.size());
  if (std::exchange(lanesAt_, now) == now && lanes_) return *lanes_;
  lanes_ = lanesOf(live(), trace_);
  if (client) addPredictionLane(*lanes_, *client);
  return *lanes_;
}

const LastingCues& Recording::lastingCues() {
  lastingCues_.catchUp(trace_);
  return lastingCues_;
}

std::unique_ptr<host::Session> Recording::newPlayback() const {
  auto playback = std::make_unique<host::Session>(session_->build, scriptOf(*session_).copy());
  playback->reset(session_->start, live().settings);
  playback->userData = session_->userData;
  playback->tape = session_->tape;
  playback->isPlayback = session_->tape != nullptr;
  if (playback->isPlayback) playback->tune();
  return playback;
}

const host::Saved* Recording::startWithin(Tick ticks) const {
  const host::Saved* keyframe = keyframes_.latestWithin(ticks);
  return keyframe || !first_ ? keyframe : &*first_;
}

void Recording::replayFor(Witness& witness, Tick from, Tick to) const {
  session_->insistOn(host::Mode::Notifying);
  if (wholeTicks_ < 0) return;
  const std::unique_ptr<host::Session> playback = newPlayback();
  const host::Saved* start = startWithin(from);
  if (start) playback->adopt(*start);
  witness.attend(*playback->sim);
  if (!start) playback->setUp();
  while (ticksOver(playback->sim->world) < std::min(to + 1, wholeTicks_)) {
    openTickAgain(*playback);
    playback->closeTick();
    witness.afterTick();
  }
  // A game's world rests in the middle of its present tick.
  if (to == wholeTicks_ && live().world.isMidTick && !session_->stopped) openTickAgain(*playback);
}

Sim& Recording::replayTo(Tick tick) {
  session_->insistOn(host::Mode::Notifying);
  if (tick >= live().now() && !session_->stopped) return *session_->sim;
  // It is held here meanwhile, so that if anything is thrown, no half-played world is left behind.
  std::unique_ptr<host::Session> playback = std::move(playback_);
  const Tick wanted = std::min(nearestTick(tick) + 1, wholeTicks_);
  const host::Saved* start = startWithin(wanted);
  const Tick reached = playback ? ticksOver(playback->sim->world) : -1;
  if (!playback || reached > wanted || reached < (start ? ticksOver(start->world) : 0)) {
    if (!playback || !start) playback = newPlayback();
    if (start)
      playback->adopt(*start);
    else if (wanted >= 0)
      playback->setUp();
  }
  while (ticksOver(playback->sim->world) < wanted) {
    openTickAgain(*playback);
    playback->closeTick();
    if (!isTraced_) keyframes_.offer(*playback);
  }
  scriptOf(*playback).findings = {};
  playback_ = std::move(playback);
  return *playback_->sim;
}

}  // namespace gaslab::impl
