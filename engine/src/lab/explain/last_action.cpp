#include "lab/explain/last_action.h"

#include "lab/fight/standing.h"

namespace gaslab::impl {
namespace {

/// A winner's rotation and a repeated command go on to no purpose. Nothing if the script has more to say.
std::optional<Tick> lastBlowIn(const Trace& trace, const ScenarioDef& scenario) {
  for (std::uint32_t index = trace.records.size(); index-- > 0;) {
    const TraceRecord& record = trace[{index}];
    if (record.kind == EventKind::Death || record.kind == EventKind::Damage) return record.tick;
    const bool isScripted = record.kind == EventKind::Command && record.b == kZero;
    if (isScripted && !scenario.script[record.subject].every.given()) break;
  }
  return std::nullopt;
}

/// Hidden effects, such as regeneration, beat for as long as the run lasts.
Tick lastStirIn(const Sim& sim, const Trace& trace) {
  Tick last = 0;
  for (std::uint32_t index = trace.records.size(); index-- > 0 && last == 0;) {
    const TraceRecord& record = trace[{index}];
    if (!isAboutHidden(sim.model, record) && !(record.cause && isAboutHidden(sim.model, trace[record.cause])))
      last = record.tick;
  }
  for (const UnitId id : sim.world.roster.oldestFirst) {
    const Unit& unit = sim.world[id];
    last = std::max(last, unit.steppedAt);
    for (const OwnedAbility& owned : unit.abilities) {
      const AbilitySlot& slot = sim.world.slots[owned.slot];
      // One that outlasts the run has no end to wait for.
      if (slot.readyAt <= sim.present(sim.clockOf(slot))) last = std::max(last, slot.readyAt.onClock);
    }
  }
  return sim.world.projectileOrder.empty() ? last : sim.now();
}

}  // namespace

Tick lastActionIn(const Sim& sim, const Trace& trace, const ScenarioScript& script) {
  const std::optional<Tick> blow = isDecided(sim.world) ? lastBlowIn(trace, *script.scenario()) : std::nullopt;
  Tick last = blow ? *blow : lastStirIn(sim, trace);
  for (const Expectation& each : script.findings.expectations) {
    // One with no time of its own is tested at the end.
    if (each.tick < sim.now()) last = std::max(last, each.tick);
  }
  return std::min(last, sim.now());
}

}  // namespace gaslab::impl
