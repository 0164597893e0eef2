#include "gaslab/run.h"

#include <algorithm>

#include "gaslab/json.h"
#include "targets.h"

namespace gaslab::fuzz {
namespace {

/// Low, for many tries a second. The trace has no limit of its own, as the untraced run could not share it.
constexpr Limits kLeash{.units = 24, .steps = 2'000};
constexpr Tick kMostTicks = 400;

void lookAtTick(Run& run, const RunSummary& summary, Tick tick) {
  toJson(run.arenaAt(tick));
  const auto count = static_cast<UnitIndex>(std::min<std::size_t>(summary.units.size(), 2));
  for (UnitIndex unit = 0; unit < count; ++unit) {
    const UnitState state = run.unitAt(unit, tick);
    toJson(state);
    for (const AttributeState& attribute : state.attributes) {
      if (attribute.base != attribute.current || &attribute == state.attributes.data() + 1)
        toJson(run.explainValue(unit, attribute.name, tick));
    }
  }
}

void lookAtEvents(const Run& run, int count) {
  constexpr int kMostEvents = 24;
  for (EventId id = 0; id < count; id += 1 + count / kMostEvents) {
    toJson(std::vector{run.event(id)});
    toJson(run.explainEvent(id));
  }
}

}  // namespace

void tryRun(std::string_view input) {
  const Project project = Workspace().load(filesIn(input));
  if (!project.ok() || project.scenarios().empty()) return;
  Run traced(project, {.limits = kLeash});
  Run bare(project, {.cues = false, .trace = false, .limits = kLeash});
  traced.advance(kMostTicks);
  bare.advance(kMostTicks);
  const RunSummary summary = traced.summary();
  require(summary.hash == bare.summary().hash, "Neither a trace nor cues change the state.");
  toJson(summary);
  toJson(traced.lanes());
  lookAtEvents(traced, summary.eventCount);
  lookAtTick(traced, summary, summary.lastTick);
  lookAtTick(traced, summary, summary.lastTick / 8);
}

}  // namespace gaslab::fuzz
