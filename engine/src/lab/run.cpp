#include "gaslab/run.h"

#include "lab/explain/state_view.h"
#include "lab/explain/value_explanation.h"
#include "lab/figures.h"
#include "lab/recording.h"
#include "sim/inspection.h"

namespace gaslab {
namespace {

/// Throws unless `index` is one of `count`.
std::uint32_t checkedIndex(std::int32_t index, std::size_t count, impl::Msg complaint) {
  if (index < 0 || static_cast<std::size_t>(index) >= count) throw UsageError(impl::say(complaint, index, count).text);
  return static_cast<std::uint32_t>(index);
}

impl::UnitId checkedUnit(const impl::Recording& recording, UnitIndex unit) {
  return {checkedIndex(unit, recording.live().world.units.size(), impl::Msg::CallUnknownUnit)};
}

impl::EventRef checkedEvent(const impl::Recording& recording, EventId id) {
  return {checkedIndex(id, recording.trace().records.size(), impl::Msg::CallUnknownEvent)};
}

template <class View>
auto lookAt(impl::Recording& recording, Tick tick, View view) {
  impl::Sim& sim = recording.replayTo(tick);
  const impl::Inspection inspection(sim, impl::Inspection::Errors::Muted);
  return view(sim);
}

}  // namespace

Run::Run(const Project& project, const RunOptions& options)
    : options_(options), recording_(std::make_unique<impl::Recording>(project.build_, options)) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

bool Run::advance(Tick ticks) { return recording_->advance(ticks); }

RunSummary Run::summary() const { return recording_->summary(); }

std::vector<RunFigure> Run::figures() { return impl::figuresOf(*recording_); }

TraceEvent Run::event(EventId id) const { return recording_->narrator().tell(checkedEvent(*recording_, id)); }

EventIndex Run::findEvents(const EventFilter& filter) const {
  if (filter.unit) checkedUnit(*recording_, *filter.unit);
  return recording_->narrator().find(filter);
}

const std::vector<Lane>& Run::lanes() { return recording_->lanes().lanes; }

const LaneData& Run::laneData(int lane) {
  const std::vector<LaneData>& data = recording_->lanes().data;
  return data[checkedIndex(lane, data.size(), impl::Msg::CallUnknownLane)];
}

UnitState Run::unitAt(UnitIndex unit, Tick tick) {
  const impl::UnitId id = checkedUnit(*recording_, unit);
  return lookAt(*recording_, tick, [&](impl::Sim& sim) { return impl::viewUnit(sim, id); });
}

ArenaFrame Run::arenaAt(Tick tick) {
  ArenaFrame frame = lookAt(*recording_, tick, impl::viewArena);
  frame.tick = recording_->nearestTick(tick);
  frame.flashes = impl::flashesAt(recording_->live(), recording_->trace(), recording_->lastingCues(), frame.tick);
  return frame;
}

ArenaBounds Run::arenaBounds() const { return recording_->trace().bounds.value_or(ArenaBounds{}); }

ValueExplanation Run::explainValue(UnitIndex unit, std::string_view attribute, Tick tick) {
  const impl::AttributeRef ref = impl::attributeNamed(recording_->live(), checkedUnit(*recording_, unit), attribute);
  ValueExplanation explanation = lookAt(
      *recording_, tick, [&](impl::Sim& sim) { return impl::explainAttribute(sim, recording_->narrator(), ref); });
  explanation.tick = recording_->nearestTick(tick);
  return explanation;
}

EventExplanation Run::explainEvent(EventId id) const {
  return recording_->narrator().explain(checkedEvent(*recording_, id));
}

}  // namespace gaslab
