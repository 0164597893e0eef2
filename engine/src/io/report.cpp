// The format of `gaslab run --json`. Fields may be added to it; any other change needs a new format number.
#include <ostream>

#include "gaslab/json.h"
#include "io/json.h"

namespace gaslab {
namespace {

using impl::Json;
using impl::objectOf;

constexpr int kReportFormat = 1;
using Taker = std::function<void(const std::string&)>;

/// A report can be far larger than the trace, so it is never held whole: its units and events are dumped one by one.
class ReportWriter {
 public:
  ReportWriter(const Taker& take, Run& run) : take_(take), run_(run), summary_(run.summary()) {}

  void write() {
    text_ = impl::dump(outcome());
    text_.back() = ',';
    text_ += R"("units":{)";
    for (UnitIndex unit = 0; unit < std::ssize(summary_.units); ++unit)
      add(unit, jsonString(summary_.units[unit].name) + ':' + impl::dump(unitOf(unit)));
    text_ += R"(},"events":[)";
    for (EventId id = 0; id < summary_.eventCount; ++id) add(id, impl::dump(eventOf(run_.event(id))));
    take_(text_ + "]}\n");
  }

 private:
  void add(int position, const std::string& item) {
    constexpr std::size_t kChunkBytes = 1 << 16;
    text_.append(position > 0 ? "," : "").append(item);
    if (text_.size() >= kChunkBytes) take_(std::exchange(text_, {}));
  }

  Json outcome() const {
    Json overrides = Json::array();
    for (const Override& each : run_.options().overrides)
      overrides.push_back(objectOf("name", each.name, "value", each.value));
    Json measures = Json::object();
    for (const auto& [name, value] : summary_.measures) impl::appendAll(measures, name, value);
    Json outcome = objectOf("format", kReportFormat, "scenario", summary_.scenario, "seed", summary_.seed, "tickRate",
                            summary_.tickRate, "lastTick", summary_.lastTick, "hash", summary_.hash, "completed",
                            summary_.completed, "passed", summary_.passed, "expectations", summary_.expectations,
                            "diagnostics", summary_.diagnostics, "aggregation", summary_.aggregation, "level",
                            run_.options().level, "overrides", overrides, "measures", measures);
    if (const std::optional<NetworkSummary> network = run_.network()) {
      Json part = impl::jsonOf(*network);
      part["client"] = summary_.units[network->client].name;
      impl::append(outcome, "network", std::move(part));
    }
    return outcome;
  }

  std::optional<std::string_view> nameOf(std::optional<UnitIndex> unit) const {
    return unit ? std::optional<std::string_view>(summary_.units[*unit].name) : std::nullopt;
  }

  Json unitOf(UnitIndex unit) {
    const UnitState state = run_.unitAt(unit, summary_.lastTick);
    std::vector<std::string> tags;
    for (const TagGrant& grant : state.tags) {
      if (tags.empty() || tags.back() != grant.tag) tags.push_back(grant.tag);
    }
    Json attributes = Json::object();
    for (const AttributeState& each : state.attributes)
      impl::append(attributes, each.name, objectOf("base", each.base, "current", each.current));
    Json effects = Json::array();
    for (const EffectState& each : state.effects)
      effects.push_back(objectOf("name", each.name, "source", nameOf(each.source), "stacks", each.stacks, "remaining",
                                 each.remaining, "active", each.active));
    return objectOf("team", summary_.units[unit].team, "present", state.present, "alive", state.alive, "x", state.x,
                    "y", state.y, "tags", tags, "attributes", attributes, "effects", effects);
  }

  Json eventOf(const TraceEvent& event) const {
    const std::optional<Place>& place = event.place;
    return objectOf("id", event.id, "tick", event.tick, "kind", event.kind, "cause", event.cause, "unit",
                    nameOf(event.unit), "other", nameOf(event.other), "subject", event.subject, "amount",
                    event.isEndless ? std::nullopt : std::optional(event.amount), "file",
                    place ? Json(place->file) : Json(), "line", place ? Json(place->line) : Json(), "code",
                    event.message.code, "text", event.message.text);
  }

  const Taker& take_;
  Run& run_;
  RunSummary summary_;
  std::string text_;
};

}  // namespace

void writeReport(const Taker& take, Run& run) { ReportWriter(take, run).write(); }

void writeReport(std::ostream& out, Run& run) {
  writeReport([&](const std::string& piece) { out << piece; }, run);
}

}  // namespace gaslab
