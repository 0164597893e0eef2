// A batch's records as JSON. Their shapes are declared for TypeScript in wasm/src/batch.ts, and must stay the same.
#include "gaslab/batch.h"
#include "io/json_records.h"
#include "language/measure_names.h"

namespace gaslab::impl {

// These are found through JsonWriter's namespace, so they cannot be in an anonymous one.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void writeJson(JsonWriter& json, MeasureKind kind) { json.value(kMeasureWords[static_cast<std::size_t>(kind)]); }

static void writeJson(JsonWriter& json, KnobKind kind) {
  json.word(kind, {"level", "unitLevel", "attribute", "written"});
}

static void writeJson(JsonWriter& json, Solver::State state) {
  json.word(state, {"try", "found", "jumps", "outOfRange"});
}

static void writeJson(JsonWriter& json, const Solver::Step& step) {
  json.object("state", step.state, "value", step.value, "mean", step.mean);
}

static void writeJson(JsonWriter& json, const Bin& bin) {
  json.object("from", bin.from, "to", bin.to, "min", bin.min, "max", bin.max, "runs", bin.runs, "seed", bin.seed);
}

static void writeJson(JsonWriter& json, const Statistics& s) {
  json.object("mean", s.mean, "stdDev", s.stdDev, "low", s.low, "high", s.high, "min", s.min, "p5", s.p5, "p25", s.p25,
              "p50", s.p50, "p75", s.p75, "p95", s.p95, "max", s.max, "minSeed", s.minSeed, "medianSeed", s.medianSeed,
              "maxSeed", s.maxSeed, "histogram", s.histogram);
}

static void writeJson(JsonWriter& json, const MeasureSummary& measure) {
  json.object("name", measure.name, "kind", measure.kind, "owner", measure.owner, "subject", measure.subject, "reason",
              measure.reason, "isShare", measure.isShare, "statistics", measure.statistics);
}

static void writeJson(JsonWriter& json, const HealthBand& band) {
  json.object("unit", band.unit, "p5", band.p5, "p25", band.p25, "p50", band.p50, "p75", band.p75, "p95", band.p95);
}

static void writeJson(JsonWriter& json, const BalanceCheck& check) {
  json.object("runs", check.runs, "passed", check.passed, "message", check.message, "place", check.place);
}

static void writeJson(JsonWriter& json, const BatchSummary& s) {
  json.object("scenario", s.scenario, "seed", s.seed, "tickRate", s.tickRate, "runs", s.runs, "faultyRuns",
              s.faultyRuns, "faultySeed", s.faultySeed, "diagnostics", s.diagnostics, "measures", s.measures, "checks",
              s.checks, "healthTicks", s.healthTicks, "health", s.health);
}

static void writeJson(JsonWriter& json, const Difference& d) {
  json.object("name", d.name, "before", d.before, "after", d.after, "low", d.low, "high", d.high, "exceedsNoise",
              d.exceedsNoise);
}

static void writeJson(JsonWriter& json, const Knob& knob) {
  json.object("name", knob.name, "kind", knob.kind, "owner", knob.owner, "value", knob.value, "place", knob.place,
              "isPercentage", knob.isPercentage);
}

// NOLINTEND(misc-use-anonymous-namespace)

}  // namespace gaslab::impl

namespace gaslab {

std::string toJson(const BatchSummary& summary) { return impl::jsonOf(summary); }
std::string toJson(const MeasureSummary& measure) { return impl::jsonOf(measure); }
std::string toJson(const std::vector<Difference>& differences) { return impl::jsonOf(differences); }
std::string toJson(const std::vector<Knob>& knobs) { return impl::jsonOf(knobs); }
std::string toJson(const Solver::Step& step) { return impl::jsonOf(step); }

}  // namespace gaslab
