#include "sim/time/history.h"

#include "sim/attributes/attributes.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {
namespace {

std::vector<PastValue>& samplesOf(Sim& sim, UnitId unit, std::size_t memory) {
  return sim.world.history[unit.index * sim.model.memories.size() + memory];
}

/// The one that held when a tick was over, or else the first.
auto sampleAt(std::vector<PastValue>& samples, Tick tick) {
  const auto later = std::ranges::upper_bound(samples, tick, {}, &PastValue::tick);
  return later == samples.begin() ? later : later - 1;
}

void noteUnit(Sim& sim, UnitId unit, Tick tick) {
  const Context context = contextOfUnit(sim, unit);
  // A unit may lack an attribute that is remembered of others.
  const Scoped muted(sim.muted, true);
  for (std::size_t index = 0; index < sim.model.memories.size(); ++index) {
    const MemoryDef& memory = sim.model.memories[index];
    const Cell value = evaluate(sim, context, memory.reading);
    std::vector<PastValue>& samples = samplesOf(sim, unit, index);
    if (!samples.empty() && Cell{samples.back().first, samples.back().second} == value) continue;
    samples.push_back({tick, value.first, value.second});
    const auto needed = sampleAt(samples, tick - sim.settings.rate.span(memory.seconds));
    if (needed - samples.begin() > samples.end() - needed) samples.erase(samples.begin(), needed);
  }
}

}  // namespace

void startHistory(Sim& sim, UnitId unit) {
  if (!sim.model.memories.empty() && samplesOf(sim, unit, 0).empty()) noteUnit(sim, unit, sim.now() - 1);
}

void noteHistory(Sim& sim) {
  if (sim.model.memories.empty()) return;
  sim.charge(sim.world.roster.oldestFirst.size() * sim.model.memories.size() / 8);
  for (const UnitId unit : sim.world.roster.oldestFirst) noteUnit(sim, unit, sim.now());
}

std::optional<Cell> recall(Sim& sim, UnitId unit, std::uint64_t key, Number seconds, Source source) {
  const std::vector<MemoryDef>& memories = sim.model.memories;
  const auto memory = std::ranges::lower_bound(memories, key, {}, &MemoryDef::key);
  if (memory == memories.end() || memory->key != key) return std::nullopt;
  if (seconds > memory->seconds) sim.fail(source, Msg::PastTooLong, seconds, memory->seconds);
  const Tick ago = sim.settings.rate.span(std::min(seconds, memory->seconds));
  std::vector<PastValue>& samples = samplesOf(sim, unit, static_cast<std::size_t>(memory - memories.begin()));
  if (ago == 0 || samples.empty()) return std::nullopt;
  const PastValue& sample = *sampleAt(samples, sim.now() - ago);
  return Cell{sample.first, sample.second};
}

}  // namespace gaslab::impl
