#include "lab/recording.h"

#include <algorithm>

#include "lab/balance/knobs.h"
#include "lab/scenarios/run_setup.h"
#include "sim/state/hash.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

std::string hexadecimal(std::uint64_t bits) {
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); bits != 0; ++digit, bits >>= 4) *digit = "0123456789abcdef"[bits & 0xf];
  return digits;
}

UnitInfo infoOf(const Sim& sim, UnitId id, std::span<const Point> starts) {
  const Unit& unit = sim.world[id];
  const About& about = aboutOf(sim.model, unit.origin);
  Look look = about.look();
  if (unit.origin.preset) {
    const Look inherited = sim.model[unit.origin.preset].look();
    if (look.color.empty()) look.color = inherited.color;
    if (look.icon.empty()) look.icon = inherited.icon;
  }
  const Point start = id.index < starts.size() && !unit.owner ? starts[id.index] : Point{};
  return {
      sim.nameOf(id), sim.model[unit.team], unit.owner.exposed(), look, sim.model.sources.place(about.source), start.x,
      start.y};
}

}  // namespace

Recording::Recording(std::shared_ptr<const Build> build, const RunOptions& options)
    : build_(overridden(std::move(build), options)),
      setup_(setupOf(*build_, options)),
      live_(setup_),
      narrator_(live_.sim, trace_, live_.scenario()) {
  if (options.trace) live_.sim.trace = &trace_;
  try {
    live_.setUp();
    wholeTicks_ = 0;
  } catch (const Halt&) {
    stopped_ = true;
  }
  const WorldState& world = live_.sim.world;
  for (UnitId unit{0}; unit.index < world.units.size(); ++unit.index) starts_.push_back(world[unit].position);
}

void Recording::playNextTick() {
  Sim& sim = live_.sim;
  live_.playTick();
  ++wholeTicks_;
  // Whoever asks for no trace seldom asks for a past state either; if they do, the replay makes the keyframes.
  if (sim.trace) keyframes_.offer(sim.world);
}

bool Recording::advance(Tick ticks) {
  try {
    for (; ticks > 0 && !stopped_ && !live_.isFinished(); --ticks) {
      lanes_.reset();
      playNextTick();
    }
  } catch (const Halt&) {
    stopped_ = true;
  }
  return stopped_ || live_.isFinished();
}

RunSummary Recording::summary() const {
  const Sim& sim = live();
  RunSummary summary{.scenario = live_.scenario().name,
                     .seed = setup_.seed,
                     .tickRate = sim.settings.rate.perSecond,
                     .aggregation = sim.settings.aggregation,
                     .lastTick = sim.now(),
                     .completed = !stopped_ && live_.isFinished(),
                     .hash = hexadecimal(hashOf(sim.model, sim.world)),
                     .eventCount = static_cast<int>(trace_.records.size()),
                     .expectations = live_.findings.expectations,
                     .measures = live_.findings.measures,
                     .diagnostics = sim.diagnostics};
  for (UnitId unit{0}; unit.index < sim.world.units.size(); ++unit.index)
    summary.units.push_back(infoOf(sim, unit, starts_));
  summary.passed = summary.completed && std::ranges::all_of(summary.expectations, &Expectation::passed) &&
                   std::ranges::count(summary.diagnostics, Severity::Error, &Diagnostic::severity) == 0;
  return summary;
}

const LaneSet& Recording::lanes() {
  if (!lanes_) lanes_ = lanesOf(live(), trace_);
  return *lanes_;
}

const LastingCues& Recording::lastingCues() {
  lastingCues_.catchUp(trace_);
  return lastingCues_;
}

const WorldState* Recording::bestStartFor(Tick ticks) const {
  const bool isLive = ticks == ticksBegun(live().world);
  return isLive ? &live().world : keyframes_.latestWithin(ticks);
}

Sim& Recording::replayTo(Tick tick) {
  // It is held here meanwhile, so that if anything is thrown, no half-played world is left behind.
  std::unique_ptr<ScenarioPlayer> player = std::move(replay_);
  const Tick wanted = std::min(nearestTick(tick) + 1, wholeTicks_);
  const WorldState* start = wanted < 0 ? nullptr : bestStartFor(wanted);
  const Tick reached = player ? ticksBegun(player->sim.world) : -1;
  if (reached > wanted || reached < (start ? ticksBegun(*start) : 0)) {
    if (!player || !start) player = std::make_unique<ScenarioPlayer>(setup_);
    player->schedule = live_.schedule;
    if (start)
      player->sim.world = *start;
    else if (wanted >= 0)
      player->setUp();
  }
  while (ticksBegun(player->sim.world) < wanted) {
    player->playTick();
    keyframes_.offer(player->sim.world);
  }
  player->findings = {};
  player->sim.diagnostics.clear();
  replay_ = std::move(player);
  return replay_->sim;
}

}  // namespace gaslab::impl
