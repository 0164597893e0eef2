#include "lab/recording.h"

#include <algorithm>
#include <map>

#include "lab/explain/state_view.h"
#include "sim/inspection.h"

namespace gaslab::impl {
namespace {

/// Instances overlap, and time under two at once counts once.
Tick activeTicksIn(const LaneData& data, Tick lastTick) {
  Tick total = 0;
  Tick countedTo = 0;
  for (const Bar& bar : data.bars) {
    const Tick to = std::min(bar.to, lastTick);
    if (bar.kind != BarKind::Effect || to <= countedTo) continue;
    total += to - std::max(bar.from, countedTo);
    countedTo = to;
  }
  return total;
}

/// A value that the same tick changed again was never there to be seen.
std::vector<Number> valuesAtTickEnds(const std::vector<SeriesPoint>& points) {
  std::vector<Number> values;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i + 1 == points.size() || points[i + 1].tick != points[i].tick) values.push_back(points[i].current);
  }
  return values;
}

class FigureLister {
 public:
  explicit FigureLister(Recording& recording) : recording_(recording), live_(recording.live()) {}

  std::vector<RunFigure> list() {
    addFindings();
    addDeaths();
    addUnits();
    const LaneSet& set = recording_.lanes();
    for (std::size_t i = 0; i < set.lanes.size(); ++i) addLane(set.lanes[i], set.data[i]);
    for (const auto& [attribute, range] : extremes_) {
      add(attribute.first, FigureKind::Lowest, attribute.second, range.min);
      add(attribute.first, FigureKind::Highest, attribute.second, range.max);
    }
    return std::move(figures_);
  }

 private:
  void add(std::optional<UnitIndex> unit, FigureKind kind, std::string name, Number value) {
    figures_.push_back({unit, kind, std::move(name), value});
  }

  void addFindings() {
    const RunSummary summary = recording_.summary();
    for (const auto& [name, value] : summary.measures) add({}, FigureKind::Measure, name, value);
    if (summary.expectations.empty()) return;
    add({}, FigureKind::Checks, "", Number::whole(std::ranges::count_if(summary.expectations, &Expectation::passed)));
  }

  void addDeaths() {
    std::map<ListedId, int> deaths;
    const Trace& trace = recording_.trace();
    for (EventRef event{0}; event.index < trace.records.size(); ++event.index) {
      const TraceRecord& record = trace[event];
      if (record.kind != EventKind::Death) continue;
      add(record.unit.exposed(), FigureKind::Death, std::to_string(++deaths[record.unit]),
          live_.settings.rate.seconds(record.tick));
    }
  }

  void addUnits() {
    Sim& sim = recording_.replayTo(live_.now());
    const Inspection inspection(sim, Inspection::Errors::Muted);
    for (ListedId unit{0}; unit.index < sim.world.unitsListed; ++unit.index) {
      const UnitId known = sim.world.unitListedAs(unit);
      const UnitRecord record = known ? sim.world[known].record : recording_.factsOf(unit).record;
      add(unit.exposed(), FigureKind::Dealt, "", record.damageDealt);
      add(unit.exposed(), FigureKind::Taken, "", record.damageTaken);
      add(unit.exposed(), FigureKind::Healed, "", record.healingDone);
      for (const AttributeState& attribute : viewUnit(sim, known).attributes) {
        add(unit.exposed(), FigureKind::Final, attribute.name, attribute.current);
        extremes_[{static_cast<UnitIndex>(unit.index), attribute.name}] = {attribute.current, attribute.current};
      }
    }
  }

  void addLane(const Lane& lane, const LaneData& data) {
    if (lane.kind == LaneKind::Attribute && !data.points.empty()) {
      extremes_[{lane.unit, lane.name}] = std::ranges::minmax(valuesAtTickEnds(data.points));
    } else if (lane.kind == LaneKind::Effect) {
      add(lane.unit, FigureKind::Uptime, lane.name, live_.settings.rate.seconds(activeTicksIn(data, live_.now())));
    } else if (lane.kind == LaneKind::Ability && !lane.passive) {
      const auto casts = std::ranges::count(data.bars, BarKind::Cast, &Bar::kind);
      const auto failures = std::ranges::count(data.marks, MarkKind::Failed, &gaslab::Mark::kind);
      add(lane.unit, FigureKind::Casts, lane.name, Number::whole(casts));
      add(lane.unit, FigureKind::Failures, lane.name, Number::whole(failures));
    }
  }

  Recording& recording_;
  const Sim& live_;
  std::vector<RunFigure> figures_;
  /// An attribute that never changes has no lane, and its final value for both.
  std::map<std::pair<UnitIndex, std::string>, std::ranges::minmax_result<Number>> extremes_;
};

}  // namespace

std::vector<RunFigure> figuresOf(Recording& recording) { return FigureLister(recording).list(); }

}  // namespace gaslab::impl
