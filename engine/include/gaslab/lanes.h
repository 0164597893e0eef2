// The trace arranged for a timeline: spans, marks and series.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/event.h"
#include "gaslab/fields.h"
#include "gaslab/project.h"

namespace gaslab {

enum class LaneKind { Ability, Effect, Tag, Attribute, Cue, Clock, Prediction };
GASLAB_WORDS(LaneKind, "ability", "effect", "tag", "attribute", "cue", "clock", "prediction")

/// A lane exists only if something happens in it.
struct Lane {
  UnitIndex unit = 0;
  LaneKind kind = LaneKind::Ability;
  std::string name;
  Look look;
  /// Bars on one row never overlap, except that a `Granted` bar lies behind the others.
  int rows = 1;
  std::optional<Place> place;
  /// Whether it is the lane of a passive ability, whose one cast lasts for as long as its unit has it.
  bool passive = false;

  GASLAB_FIELDS(unit, kind, name, look, rows, place, passive)
};

/// An effect instance is a chain of `Effect` and `Inactive` bars on one row, cut wherever its stacks or activity
/// change.
enum class BarKind : std::int32_t {
  Cast,
  Action,
  Clip,
  Cooldown,
  Charges,
  Granted,
  Effect,
  Inactive,
  Tag,
  Cue,
  Wall,
  Clock,
  // From a client's command to its answer, by its PredictionOutcome.
  Confirmed,
  Rejected,
  Unpredicted,
  Refused,
};

struct Bar {
  Tick from = 0;
  /// Exclusive; one past the last tick for a bar that is still open then.
  Tick to = 0;
  std::int32_t row = 0;
  BarKind kind = BarKind::Cast;
  EventId event = 0;
  /// Stacks, grants or charges.
  std::int32_t count = 0;
  /// An index into `LaneData::labels`, or -1.
  std::int32_t label = -1;
};

enum class MarkKind : std::int32_t {
  Failed,
  Cancelled,
  Recast,
  Action,
  Instant,
  Refused,
  Refresh,
  Overflow,
  Beat,
  Cue,
  Buffered,
};

struct Mark {
  Tick tick = 0;
  std::int32_t row = 0;
  MarkKind kind = MarkKind::Failed;
  EventId event = 0;
};

/// A step of an attribute's curve. The first is the unit's starting value.
struct SeriesPoint {
  Tick tick = 0;
  Number base;
  Number current;
  EventId event = 0;
};

/// Each list is sorted by time.
struct LaneData {
  std::vector<Bar> bars;
  std::vector<Mark> marks;
  std::vector<SeriesPoint> points;
  std::vector<std::string> labels;
};

}  // namespace gaslab
