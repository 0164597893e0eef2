#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/arena.h"
#include "gaslab/explain.h"
#include "gaslab/fields.h"
#include "gaslab/host/values.h"
#include "gaslab/lanes.h"
#include "gaslab/network.h"
#include "gaslab/project.h"
#include "gaslab/state.h"

namespace gaslab {

namespace host {
class World;
}
namespace impl {
class Recording;
class ScenarioPlayer;
}  // namespace impl

enum class Aggregation : std::uint8_t { Standard, Summed, Sequential };
GASLAB_WORDS(Aggregation, "Standard", "Summed", "Sequential")

/// Passing one of these is a run error. A scenario that is too long or lists too many units does not start; otherwise
/// the run stops there, and what ran until then can still be read.
struct Limits {
  /// A day at 60 ticks a second.
  Tick ticks = 5'184'000;
  std::int64_t units = 1'000'000;
  /// Actions, beats and deliveries in the whole run.
  std::int64_t steps = 2'000'000'000;
  /// About 1 GB of trace.
  std::int64_t events = 20'000'000;
};

/// How a number is written, which decides whether it is a slip: a `Bonus` of `1.5` is one, and `150%` is not. One in
/// brackets never is.
enum class Spelling : std::uint8_t { Plain, Percentage, Bracketed };
GASLAB_WORDS(Spelling, "plain", "percentage", "bracketed")

/// A number to use in place of what is written, such as `dummy.ARMOR`. `Batch::knobs` lists the names. One that a file
/// could not have there is a UsageError.
struct Override {
  std::string name;
  Number value;
  Spelling spelling = Spelling::Plain;

  /// As a file would have it: `1.5`, `150%` or `(1.5)`.
  std::string text() const;
};

struct RunOptions {
  /// Empty: the first. An ability's name means its training ground, unless a scenario has that name too.
  std::string scenario;
  std::optional<std::uint64_t> seed;
  /// Sets every unit's and every ability's level.
  std::optional<Number> level;
  std::optional<Aggregation> aggregation;
  bool cues = true;
  /// Without a trace a run has an outcome and states, but no events or lanes.
  bool trace = true;
  Limits limits;
  std::vector<Override> overrides;
};

struct UnitInfo {
  std::string name;
  std::string team;
  /// Its summoner, if it has one.
  std::optional<UnitIndex> owner;
  Look look;
  /// Its entry under the scenario's `Units`, or a summon's preset.
  std::optional<Place> place;
  /// Where the scenario puts it, before the first tick can move it. Both are 0 for a summon.
  Number startX;
  Number startY;

  GASLAB_FIELDS(name, team, owner, look, place, startX, startY)
};

struct ListedUnit {
  UnitIndex index = 0;
  UnitInfo info;

  GASLAB_FIELDS(index, info)
};

/// What a `Network`'s client shows at one tick: the world as it expects it to be when a command given now arrives.
struct ClientView {
  /// Each flash has the tick at which the client first showed it. Its units and events are not the server's.
  ArenaFrame frame;
  /// Those of the frame, by rising index.
  std::vector<ListedUnit> units;
  /// The client's own unit.
  UnitState own;
  /// The server's latest tick of which it has news.
  std::optional<Tick> heard;
  std::vector<Packet> inFlight;

  GASLAB_FIELDS(frame, units, own, heard, inFlight)
};

/// One condition of an `Expect`, or the `Result` or `Prediction` of a command.
struct Expectation {
  Tick tick = 0;
  bool passed = false;
  /// The condition as written.
  std::string text;
  /// The value of each side.
  Message detail;
  std::optional<Place> place;

  GASLAB_FIELDS(tick, passed, text, detail, place)
};

struct Measure {
  std::string name;
  Number value;

  GASLAB_FIELDS(name, value)
};

struct RunSummary {
  std::string scenario;
  std::uint64_t seed = 1;
  int tickRate = 0;
  Aggregation aggregation = Aggregation::Standard;
  /// The latest tick that has run, or 0.
  Tick lastTick = 0;
  /// That of the last thing worth watching: the last blow of a fight that is decided. Without a trace, `lastTick`.
  Tick lastActionTick = 0;
  /// False while ticks remain, and if a limit stopped it early.
  bool completed = false;
  /// Completed, with no run error and no failed expectation.
  bool passed = false;
  /// Of the world's state: equal on every platform within one release.
  std::string hash;
  int eventCount = 0;
  std::vector<UnitInfo> units;
  std::vector<Expectation> expectations;
  std::vector<Measure> measures;
  /// Run errors and warnings.
  std::vector<Diagnostic> diagnostics;
  /// The attributes that read as percentages, such as a chance.
  std::vector<std::string> percentages;

  GASLAB_FIELDS(scenario, seed, tickRate, aggregation, lastTick, lastActionTick, completed, passed, hash, eventCount,
                units, expectations, measures, diagnostics, percentages)
};

/// Damage and healing are a unit's `.damageDealt`, `.damageTaken` and `.healingDone`: without overkill and overheal.
/// `Death` and `Uptime` are in seconds. `Lowest` and `Highest` are of the values that ticks end with.
enum class FigureKind : std::uint8_t {
  Measure,
  Checks,
  Death,
  Dealt,
  Taken,
  Healed,
  Final,
  Casts,
  Failures,
  Uptime,
  Lowest,
  Highest,
};
GASLAB_WORDS(FigureKind, "measure", "checks", "death", "dealt", "taken", "healed", "final", "casts", "failures",
             "uptime", "lowest", "highest")

/// One number of a run, to set beside the same of another. No two have the same unit, kind and name.
struct RunFigure {
  std::optional<UnitIndex> unit;
  FigureKind kind = FigureKind::Measure;
  /// Its measure, attribute, ability or effect. For a death, which of that unit's it is, from `1`.
  std::string name;
  Number value;

  GASLAB_FIELDS(unit, kind, name, value)
};

/// The history of a world, to ask about. Use it from the world's thread.
/// A unit, event, lane or attribute that does not exist throws UsageError; a tick out of range means the nearest.
class Recorder {
 public:
  /// Records a game's world from now on, for as long as this or a copy lasts; its memory grows all the while. One that
  /// has had no command or step yet is recorded from its set-up. A `restore` of a snapshot from the recorded past takes
  /// the recording back too, and any other jump starts it afresh. The world's present tick is shown as it stands.
  explicit Recorder(host::World& world);

  /// Its index in `summary().units`.
  UnitIndex indexOf(host::UnitId unit) const;
  /// That of a game's world is never `completed`, and has no expectations or measures.
  RunSummary summary() const;

  /// Totals, deaths, and final and extreme values so far. Deaths, casts, uptimes and extremes need a trace.
  std::vector<RunFigure> figures();

  TraceEvent event(EventId id) const;
  EventIndex findEvents(const EventFilter& filter) const;
  /// Sorted by unit, then kind. The references hold until the world next changes.
  const std::vector<Lane>& lanes();
  const LaneData& laneData(int lane);

  /// States come from a nearby keyframe, so any tick is cheap, and the next one cheaper still.
  UnitState unitAt(UnitIndex unit, Tick tick);
  ArenaFrame arenaAt(Tick tick);
  ArenaBounds arenaBounds() const;

  ValueExplanation explainValue(UnitIndex unit, std::string_view attribute, Tick tick);
  EventExplanation explainEvent(EventId id) const;
  /// The life that ended in the unit's latest death by that tick; or if it has had none, its life so far. It needs a
  /// trace, and costs about as much as playing that life again.
  Recap recap(UnitIndex unit, Tick tick) const;

  /// All the rest is of the server. This is absent, and the next two throw, but for a traced Run with a `Network`.
  std::optional<NetworkSummary> network() const;
  ClientView clientAt(Tick tick);
  /// By its index in `network()->predictions`.
  PredictionExplanation explainPrediction(int prediction) const;

 private:
  friend class Run;

  Recorder() = default;
  std::shared_ptr<impl::Recording> recording_;
};

/// One playing of a scenario: a world, a script that drives it, and its recorder.
class Run : public Recorder {
 public:
  /// Sets the scenario up. Throws UsageError if the project has errors, or no such scenario.
  explicit Run(const Project& project, const RunOptions& options = {});
  Run(Run&& other) noexcept;
  Run& operator=(Run&& other) noexcept;
  ~Run();

  /// Runs up to this many ticks, and says whether the run is over.
  bool advance(Tick ticks = (std::numeric_limits<Tick>::max)());
  const RunOptions& options() const { return options_; }

 private:
  RunOptions options_;
  std::unique_ptr<impl::ScenarioPlayer> player_;
};

std::string toJson(const std::optional<NetworkSummary>& network);
std::string toJson(const ClientView& view);
std::string toJson(const PredictionExplanation& explanation);

}  // namespace gaslab
