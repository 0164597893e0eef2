#include "lab/balance/batch_state.h"

#include "core/text.h"
#include "core/vectors.h"
#include "lab/numbers/knobs.h"
#include "lab/numbers/overrides.h"
#include "lab/scenarios/run_setup.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {
namespace {

RunOptions unwatched(RunOptions options) {
  options.trace = options.cues = false;
  return options;
}

HealthPlan healthPlanOf(const ScenarioDef& scenario, Tick lastTick) {
  constexpr Tick kMostMoments = 240;
  constexpr std::size_t kMostEntries = 10;
  HealthPlan plan{.entries = std::min(scenario.units.size(), kMostEntries)};
  const Tick stride = (lastTick - 1) / kMostMoments + 1;
  for (std::int64_t tick = 0; tick < lastTick; tick += stride) plan.ticks.push_back(static_cast<Tick>(tick));
  plan.ticks.push_back(lastTick);
  return plan;
}

Message wordingOf(const std::optional<Number>& least, const std::optional<Number>& most) {
  if (least && most) return say(Msg::BoundsBetween, *least, *most);
  return least ? say(Msg::BoundsAtLeast, *least) : say(Msg::BoundsAtMost, most.value_or(kZero));
}

/// To four significant digits, or to a whole number.
Number briefly(Number value) {
  std::int64_t unit = 1;
  while (unit < Number::kScale && absolute(value).millionths / unit >= 10'000) unit *= 10;
  return scaled(scaled(value, 1, unit), unit, 1);
}

/// Both are in the order of their runs.
Difference differenceOf(std::string name, const std::vector<Sample>& before, std::vector<Sample> after) {
  Difference difference{std::move(name), statisticsOf(before, false).mean, statisticsOf(after, false).mean};
  for (std::size_t i = 0; i < after.size(); ++i) after[i].value = after[i].value - before[i].value;
  const Statistics moved = statisticsOf(std::move(after), false);
  difference.low = moved.low;
  difference.high = moved.high;
  // One run says nothing of the noise.
  difference.exceedsNoise = before.size() > 1 && (moved.low > kZero || moved.high < kZero);
  return difference;
}

/// The samples of the runs that count in both.
std::vector<Sample> sharedSamples(const Results& own, const Results& other, const std::optional<MeasureKey>& key) {
  const std::vector<Sample> all = own.samplesOf(key);
  std::vector<Sample> shared;
  auto sample = all.begin();
  for (int run = 0; run < own.size(); ++run) {
    if (!own.counts(run)) continue;
    if (other.counts(run)) shared.push_back(*sample);
    ++sample;
  }
  return shared;
}

}  // namespace

BatchState::BatchState(std::shared_ptr<const Build> build, const RunOptions& options)
    : build_(overridden(std::move(build), options)),
      setup_(setupOf(build_, unwatched(options))),
      survey_(surveyOf(setup_)),
      names_(setup_.model, scenario()),
      results_(setup_.seed) {}

BatchState::Survey BatchState::surveyOf(const RunSetup& setup) {
  ScenarioPlayer player(setup);
  Sim& sim = player.sim;
  Survey survey{.endsWhenDecided = canEndWhenDecided(setup)};
  for (const BalanceDef& def : player.scenario().balance) survey.bounds.push_back({&def});
  try {
    player.setUp();
    for (Bounds& bounds : survey.bounds) {
      if (bounds.def->atLeast.given()) bounds.least = numberOf(sim, scenarioContext(sim), bounds.def->atLeast);
      if (bounds.def->atMost.given()) bounds.most = numberOf(sim, scenarioContext(sim), bounds.def->atMost);
    }
  } catch (const Halt&) {
    // Each run will stop the same way, and say why.
    return survey;
  }
  if (sim.model.rules.health) survey.health = healthPlanOf(player.scenario(), player.script.lastTick());
  return survey;
}

PlayedRun BatchState::playRun(int run) const {
  static const HealthPlan kNoHealth;
  RunSetup setup = setup_;
  setup.seed = Batch::seedOf(setup_.seed, run);
  PlayedRun played = playOnce(setup, run < Results::kHealthRuns ? survey_.health : kNoHealth, survey_.endsWhenDecided);
  played.run = run;
  return played;
}

BatchPart BatchState::play(int first, int count) const {
  if (first < 0 || count < 0 || count > Batch::kMostRuns - first) {
    throw UsageError(say(Msg::CallRunsOutOfRange, Batch::kMostRuns).text);
  }
  BatchPart part;
  for (int run = first; run < first + count; ++run) pack(playRun(run), part);
  return part;
}

void BatchState::add(std::span<const std::int64_t> words) {
  const std::optional<int> knownFaulty = firstFaulty_;
  while (!words.empty()) {
    PlayedRun played = unpack(words);
    const std::size_t healthValues = survey_.health.ticks.size() * survey_.health.entries;
    const bool fits = played.run >= 0 && played.run < Batch::kMostRuns && played.ending <= Ending::Stopped &&
                      (played.health.empty() || played.health.size() == healthValues) &&
                      std::ranges::all_of(played.scores, [&](const auto& each) { return names_.isValid(each.first); });
    if (!fits) throw UsageError(say(Msg::CallForeignPart).text);
    if (played.ending != Ending::Clean) firstFaulty_ = std::min(played.run, firstFaulty_.value_or(played.run));
    results_.add(std::move(played));
  }
  if (firstFaulty_ && firstFaulty_ != knownFaulty) firstErrors_ = playRun(*firstFaulty_).errors;
}

std::vector<MeasureKey> BatchState::listed() const {
  std::vector<MeasureKey> happened = results_.keys();
  std::erase_if(happened, [](const MeasureKey& key) { return key.kind < MeasureKind::Dps; });
  // By name, as the ids of names depend on the order of loading.
  sortBy(happened, [&](const MeasureKey& key) {
    const std::string_view subject = key.subject ? std::string_view(setup_.model[key.subject]) : "";
    return std::tuple(key.kind, key.entry, subject, key.result);
  });
  std::vector<MeasureKey> keys = names_.constant();
  keys.insert(keys.end(), happened.begin(), happened.end());
  std::erase_if(keys, [&](const MeasureKey& key) { return names_.isHidden(key); });
  return keys;
}

MeasureSummary BatchState::summaryOf(const MeasureKey& key) const {
  MeasureSummary measure = names_.describe(key);
  measure.statistics = statisticsOf(results_.samplesOf(key), names_.isYesOrNo(key));
  return measure;
}

MeasureSummary BatchState::measure(std::string_view name) const {
  const std::optional<MeasureKey> key = names_.find(name);
  if (!key) throw UsageError(names_.whyUnknown(name).text);
  return summaryOf(*key);
}

BalanceCheck BatchState::check(const Bounds& bounds) const {
  const BalanceDef& def = *bounds.def;
  const std::optional<Place> place = setup_.model.sources.place(def.source);
  const std::optional<MeasureKey> key = names_.find(def.measure);
  if (!key) return {0, false, names_.whyUnknown(def.measure), place};
  const Message wanted = wordingOf(bounds.least, bounds.most);
  const int faulty = results_.countOf(Ending::Faulty, def.runs) + results_.countOf(Ending::Stopped, def.runs);
  if (faulty + results_.countOf(Ending::Clean, def.runs) < def.runs) {
    return {def.runs, std::nullopt, say(Msg::BalanceWaiting, def.measure, wanted, def.runs), place};
  }
  if (faulty > 0) return {def.runs, false, say(Msg::BalanceFaulty, def.measure, wanted, def.runs, faulty), place};
  const Statistics found = statisticsOf(results_.samplesOf(key, def.runs), names_.isYesOrNo(*key));
  const auto passes = [&](Number mean) {
    return mean >= bounds.least.value_or(kSmallest) && mean <= bounds.most.value_or(kLargest);
  };
  const bool passed = passes(found.mean);
  // A near miss must not be rounded into looking like a hit.
  const Number mean = passes(briefly(found.mean)) == passed ? briefly(found.mean) : found.mean;
  return {def.runs, passed,
          say(Msg::BalanceMeasured, def.measure, wanted, def.runs, mean, briefly(found.low), briefly(found.high)),
          place};
}

BatchSummary BatchState::summary() const {
  BatchSummary summary{.scenario = scenario().name,
                       .seed = setup_.seed,
                       .tickRate = setup_.settings.rate.perSecond,
                       .runs = results_.countOf(Ending::Clean) + results_.countOf(Ending::Faulty),
                       .faultyRuns = results_.countOf(Ending::Faulty) + results_.countOf(Ending::Stopped),
                       .faultySeed = firstFaulty_ ? Batch::seedOf(setup_.seed, *firstFaulty_) : 0,
                       .diagnostics = firstErrors_,
                       .healthTicks = survey_.health.ticks};
  for (const MeasureKey& key : listed()) summary.measures.push_back(summaryOf(key));
  for (const Bounds& bounds : survey_.bounds) summary.checks.push_back(check(bounds));
  for (std::size_t entry = 0; entry < survey_.health.entries; ++entry) {
    summary.health.emplace_back(results_.healthOf(entry, survey_.health)).unit = scenario().units[entry].key;
  }
  return summary;
}

std::vector<Difference> BatchState::differencesFrom(const BatchState& before) const {
  std::vector<Difference> differences;
  for (const BatchState* side : {this, &before}) {
    for (const MeasureKey& key : side->listed()) {
      std::string name = side->names_.describe(key).name;
      if (std::ranges::find(differences, name, &Difference::name) != differences.end()) continue;
      const std::optional<MeasureKey> was = before.names_.find(name);
      const std::optional<MeasureKey> is = names_.find(name);
      // An ability that one side lacks dealt nothing there, but a measure that it lacks has no value at all.
      if (!(was && is) && key.kind < MeasureKind::Dps) continue;
      differences.push_back(differenceOf(std::move(name), sharedSamples(before.results_, results_, was),
                                         sharedSamples(results_, before.results_, is)));
    }
  }
  return differences;
}

std::vector<Knob> BatchState::knobs() const { return knobsOf(setup_); }

}  // namespace gaslab::impl
