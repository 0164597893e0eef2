#pragma once

#include <deque>
#include <optional>
#include <unordered_map>

#include "lab/explain/lane_draft.h"
#include "lab/explain/lanes.h"

namespace gaslab::impl {

/// Reads a trace once, from its start, and sorts its records into lanes.
class LaneBuilder {
 public:
  LaneBuilder(const Sim& sim, const Trace& trace) : sim_(sim), trace_(trace) {}

  LaneSet build();

 private:
  using BarIndex = LaneDraft::BarIndex;

  struct Track : LaneDraft {
    ListedId unit;
    LaneKind kind = LaneKind::Ability;
    std::uint32_t subject = 0;
    /// The latest bar of each sort that follows one after another.
    std::optional<BarIndex> counted, cooldown, granted;
    /// A running cooldown's ticks, on its own clock, when that last changed.
    Number cooldownLeft;
    Tick cooldownSince = 0;
  };

  struct OpenBar {
    Track* track = nullptr;
    BarIndex bar = 0;
  };

  /// The lane of a record's unit and subject.
  Track& trackOf(LaneKind kind, const TraceRecord& record);
  Lane headingOf(const Track& track) const;
  EventId id() const { return static_cast<EventId>(event_.index); }
  const TraceRecord& record() const { return trace_[event_]; }
  EventRef spawnOf(ListedId unit) const { return trace_.starts[unit].spawn; }

  void read();
  /// For a bar that a later record closes, by naming this one as what it is `of`.
  void open(Track& track, BarKind kind, std::string_view label = {});
  void close();

  void readAbility();
  void readAction();
  void readCooldown(Track& track);
  void readCharges(Track& track);
  void readClock();
  Tick endOfCooldown(const Track& track) const;
  void readGrant(Track& track);
  void readClip(Track& track);
  void readEffect();
  void readInstance(OpenBar& instance);
  void readTag();
  void readAttribute();

  const Sim& sim_;
  const Trace& trace_;
  EventRef event_;
  std::deque<Track> tracks_;
  // These are only ever searched, so their order reaches nothing.
  std::unordered_map<std::uint64_t, Track*> tracksByKey_;
  std::unordered_map<std::uint32_t, OpenBar> openBars_;
  /// By the record that added a cooldown effect's instance.
  std::unordered_multimap<std::uint32_t, OpenBar> effectCooldowns_;
  std::unordered_map<std::uint32_t, Tick> despawns_;
  /// By unit: the rate of its cooldowns, and the lanes that have had a plain one.
  struct Cooling {
    Number rate = kOne;
    std::vector<Track*> tracks;
  };
  std::unordered_map<std::uint32_t, Cooling> cooling_;
};

}  // namespace gaslab::impl
