// The format of `gaslab run --json`. Fields may be added to it; any other change needs a new format number.
#include <ostream>

#include "io/json_records.h"

namespace gaslab {
namespace {

constexpr int kReportFormat = 1;

using Taker = std::function<void(const std::string&)>;

class ReportWriter {
 public:
  ReportWriter(const Taker& take, Run& run) : take_(take), run_(run), summary_(run.summary()) {}

  void write() {
    json_.open('{');
    json_.fields("format", kReportFormat, "scenario", summary_.scenario, "seed", summary_.seed, "tickRate",
                 summary_.tickRate, "lastTick", summary_.lastTick, "hash", summary_.hash, "completed",
                 summary_.completed, "passed", summary_.passed, "expectations", summary_.expectations, "diagnostics",
                 summary_.diagnostics);
    json_.fields("aggregation", summary_.aggregation, "level", run_.options().level);
    nest("overrides", '[', ']', [&] {
      for (const Override& each : run_.options().overrides) json_.object("name", each.name, "value", each.value);
    });
    nest("measures", '{', '}', [&] {
      for (const Measure& measure : summary_.measures) {
        json_.key(measure.name);
        json_.value(measure.value);
      }
    });
    nest("units", '{', '}', [&] {
      for (UnitIndex unit = 0; unit < std::ssize(summary_.units); ++unit) writeUnit(unit);
    });
    nest("events", '[', ']', [&] {
      for (EventId id = 0; id < summary_.eventCount; ++id) writeEvent(run_.event(id));
    });
    json_.close('}');
    take_(json_.text + '\n');
  }

 private:
  template <class Fill>
  void nest(std::string_view name, char opening, char closing, Fill fill) {
    json_.key(name);
    json_.open(opening);
    fill();
    json_.close(closing);
  }

  /// A report can be far larger than the trace, so it is never held whole.
  void flushIfFull() {
    constexpr std::size_t kChunkBytes = 1 << 16;
    if (json_.text.size() < kChunkBytes) return;
    take_(json_.text);
    json_.text.clear();
  }

  std::optional<std::string> unitName(std::optional<UnitIndex> unit) const {
    return unit ? std::optional(summary_.units[*unit].name) : std::nullopt;
  }

  void writeUnit(UnitIndex unit) {
    const UnitInfo& info = summary_.units[unit];
    const UnitState state = run_.unitAt(unit, summary_.lastTick);
    std::vector<std::string> tags;
    for (const TagGrant& grant : state.tags) {
      if (tags.empty() || tags.back() != grant.tag) tags.push_back(grant.tag);
    }
    nest(info.name, '{', '}', [&] {
      json_.fields("team", info.team, "present", state.present, "alive", state.alive, "x", state.x, "y", state.y,
                   "tags", tags);
      nest("attributes", '{', '}', [&] {
        for (const AttributeState& attribute : state.attributes) {
          json_.key(attribute.name);
          json_.object("base", attribute.base, "current", attribute.current);
        }
      });
      nest("effects", '[', ']', [&] {
        for (const EffectState& effect : state.effects) {
          json_.object("name", effect.name, "source", unitName(effect.source), "stacks", effect.stacks, "remaining",
                       effect.remaining, "active", effect.active);
        }
      });
    });
    flushIfFull();
  }

  void writeEvent(const TraceEvent& event) {
    const std::optional<Place>& place = event.place;
    json_.object("id", event.id, "tick", event.tick, "kind", nameOf(event.kind), "cause", event.cause, "unit",
                 unitName(event.unit), "other", unitName(event.other), "subject", event.subject, "amount",
                 event.isEndless ? std::nullopt : std::optional(event.amount), "file",
                 place ? std::optional(place->file) : std::nullopt, "line",
                 place ? std::optional(place->line) : std::nullopt, "code", event.message.code, "text",
                 event.message.text);
    flushIfFull();
  }

  const Taker& take_;
  Run& run_;
  RunSummary summary_;
  impl::JsonWriter json_;
};

}  // namespace

void writeReport(const Taker& take, Run& run) { ReportWriter(take, run).write(); }

void writeReport(std::ostream& out, Run& run) {
  writeReport([&](const std::string& piece) { out << piece; }, run);
}

}  // namespace gaslab
