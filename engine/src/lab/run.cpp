#include "gaslab/run.h"

#include "host/access.h"
#include "lab/explain/recap.h"
#include "lab/explain/state_view.h"
#include "lab/network/client_view.h"
#include "lab/network/predictions.h"
#include "lab/numbers/overrides.h"
#include "lab/recording.h"
#include "lab/scenarios/player.h"
#include "sim/inspection.h"

namespace gaslab {
namespace {

/// Throws unless `index` is one of `count`.
std::uint32_t checkedIndex(std::int32_t index, std::size_t count, impl::Msg complaint) {
  if (index < 0 || static_cast<std::size_t>(index) >= count) throw UsageError(impl::say(complaint, index, count).text);
  return static_cast<std::uint32_t>(index);
}

impl::ListedId checkedUnit(const impl::Recording& recording, UnitIndex unit) {
  return {checkedIndex(unit, recording.live().world.unitsListed, impl::Msg::CallUnknownUnit)};
}

impl::EventRef checkedEvent(const impl::Recording& recording, EventId id) {
  return {checkedIndex(id, recording.trace().records.size(), impl::Msg::CallUnknownEvent)};
}

const impl::Client& clientOf(const impl::Recording& recording) {
  if (!recording.client) host::refuse(impl::Msg::NetNoClient);
  return *recording.client;
}

template <class View>
auto lookAt(impl::Recording& recording, Tick tick, View view) {
  impl::Sim& sim = recording.replayTo(tick);
  const impl::Inspection inspection(sim, impl::Inspection::Errors::Muted);
  return view(sim);
}

}  // namespace

Run::Run(const Project& project, const RunOptions& options)
    : options_(options),
      player_(std::make_unique<impl::ScenarioPlayer>(
          setupOf(overridden(impl::HostAccess::buildOf(project), options), options))) {
  recording_ = impl::Recording::ofScenario(player_->session, options.trace);
  impl::untilHalt(*player_->session, [&] { player_->setUp(); });
  if (options.trace) recording_->client = player_->client;
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

bool Run::advance(Tick ticks) {
  const auto isOver = [&] { return player_->session->stopped || player_->isFinished(); };
  impl::untilHalt(*player_->session, [&] {
    for (; ticks > 0 && !isOver(); --ticks) player_->playTick();
  });
  return isOver();
}

Recorder::Recorder(host::World& world) : recording_(impl::Recording::ofGame(impl::HostAccess::sessionOf(world))) {}

UnitIndex Recorder::indexOf(host::UnitId unit) const {
  const impl::ListedId listed = recording_->find(unit);
  if (!listed) host::refuse(impl::Msg::HostWrongUnit);
  return static_cast<UnitIndex>(listed.index);
}

RunSummary Recorder::summary() const { return recording_->summary(); }

std::vector<RunFigure> Recorder::figures() { return impl::figuresOf(*recording_); }

TraceEvent Recorder::event(EventId id) const { return recording_->narrator().tell(checkedEvent(*recording_, id)); }

EventIndex Recorder::findEvents(const EventFilter& filter) const {
  if (filter.unit) checkedUnit(*recording_, *filter.unit);
  return recording_->narrator().find(filter);
}

const std::vector<Lane>& Recorder::lanes() { return recording_->lanes().lanes; }

const LaneData& Recorder::laneData(int lane) {
  const std::vector<LaneData>& data = recording_->lanes().data;
  return data[checkedIndex(lane, data.size(), impl::Msg::CallUnknownLane)];
}

UnitState Recorder::unitAt(UnitIndex unit, Tick tick) {
  const impl::ListedId id = checkedUnit(*recording_, unit);
  return lookAt(*recording_, tick, [&](impl::Sim& sim) { return impl::viewUnit(sim, sim.world.unitListedAs(id)); });
}

ArenaFrame Recorder::arenaAt(Tick tick) {
  impl::Sim& sim = recording_->replayTo(tick);
  return impl::viewArena(sim, recording_->trace(), recording_->lastingCues(), recording_->nearestTick(tick));
}

ArenaBounds Recorder::arenaBounds() const { return recording_->trace().bounds.value_or(ArenaBounds{}); }

ValueExplanation Recorder::explainValue(UnitIndex unit, std::string_view attribute, Tick tick) {
  const impl::ListedId listed = checkedUnit(*recording_, unit);
  const impl::AttributeId id = attributeNamed(recording_->live().model, attribute);
  if (const impl::UnitFacts facts = recording_->factsOf(listed); !facts.hasAttribute[id.index])
    host::refuse(impl::Msg::LacksAttribute, facts.info.name, attribute);
  ValueExplanation explanation = lookAt(*recording_, tick, [&](impl::Sim& sim) {
    return explainAttribute(sim, recording_->narrator(), {sim.world.unitListedAs(listed), id});
  });
  explanation.unit = unit;
  explanation.tick = recording_->nearestTick(tick);
  return explanation;
}

EventExplanation Recorder::explainEvent(EventId id) const {
  return recording_->narrator().explain(checkedEvent(*recording_, id));
}

Recap Recorder::recap(UnitIndex unit, Tick tick) const {
  return impl::recapOf(*recording_, checkedUnit(*recording_, unit), recording_->nearestTick(tick));
}

std::optional<NetworkSummary> Recorder::network() const {
  return recording_->client ? std::optional(summaryOf(*recording_->client)) : std::nullopt;
}

ClientView Recorder::clientAt(Tick tick) { return viewClient(clientOf(*recording_), *recording_, tick); }

PredictionExplanation Recorder::explainPrediction(int prediction) const {
  const impl::Client& client = clientOf(*recording_);
  return explanationOf(client, recording_->narrator(),
                       checkedIndex(prediction, client.inputs().size(), impl::Msg::NetUnknownPrediction));
}

}  // namespace gaslab
