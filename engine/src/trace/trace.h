#pragma once

#include <optional>
#include <vector>

#include "core/geometry.h"
#include "core/vectors.h"
#include "gaslab/explain.h"
#include "model/model.h"
#include "trace/record.h"

namespace gaslab::impl {

/// What few records need, kept apart so that the rest stay small.
struct TraceDetail {
  EventRef event;
  std::vector<Check> checks;
  std::optional<Shape> shape;
  /// Exact, and rounded for reading if that is any different.
  std::string text, brief;
  /// For a search that picks units: whoever stands at its middle.
  ListedId around;
  /// For a move, which starts at its `shape`: the seconds that it should take.
  Number seconds;
};

/// An attribute's values.
struct Reading {
  Number base;
  Number current;

  bool operator==(const Reading&) const = default;

  GASLAB_STATE((base, current), ())
};

struct UnitStart {
  EventRef spawn;
  std::vector<Reading> attributes;
};

/// Everything that happened in a run. The simulation only ever writes to it.
struct Trace {
  StableVector<TraceRecord, 2048> records;
  /// In the order of their records.
  std::vector<TraceDetail> details;
  Table<UnitStart> starts;
  std::optional<ArenaBounds> bounds;

  const TraceRecord& operator[](EventRef event) const { return records[event.index]; }

  /// For the latest record.
  TraceDetail& addDetail() { return details.emplace_back(TraceDetail{.event = EventRef::at(records.size() - 1)}); }
  void addDetail(const Message& words) {
    addDetail().text = words.text;
    details.back().brief = words.brief;
  }
  const TraceDetail* detailOf(EventRef event) const;
  /// The values that an Attribute record replaced.
  Reading before(const TraceRecord& change) const;
  /// The index of the first record at or after a tick.
  std::uint32_t firstAt(Tick tick) const;
  void cover(Point point, Number margin);
  /// Keeps only the first so many records and units.
  void truncate(std::uint32_t events, std::uint32_t units);
};

inline bool isBetween(EventKind kind, EventKind first, EventKind last) { return kind >= first && kind <= last; }

/// Whether it tells of the life of a `Hidden` effect.
inline bool isAboutHidden(const Model& model, const TraceRecord& record) {
  return isBetween(record.kind, EventKind::EffectExecuted, EventKind::EffectRemoved) &&
         model[record.about<EffectDef>()].hidden;
}

/// The definition that a record's subject is, for the kinds that have one.
const About* definitionIn(const Model& model, EventKind kind, std::uint32_t subject);

}  // namespace gaslab::impl
