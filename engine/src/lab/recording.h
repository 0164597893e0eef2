#pragma once

#include <map>
#include <memory>
#include <optional>

#include "gaslab/run.h"
#include "host/session.h"
#include "lab/explain/arena_view.h"
#include "lab/explain/lanes.h"
#include "lab/explain/narrator.h"
#include "lab/fight/witness.h"
#include "lab/keyframes.h"

namespace gaslab::impl {

class Client;

/// What is told of a unit, whether or not the world still has it.
struct UnitFacts {
  UnitInfo info;
  UnitRecord record;
  /// By attribute.
  std::vector<bool> hasAttribute;
};

/// A world's past: the trace, and the means to stand at any tick again.
class Recording final : public host::Observer {
 public:
  /// For a scenario that is about to be set up.
  static std::shared_ptr<Recording> ofScenario(const std::shared_ptr<host::Session>& session, bool isTraced);
  /// For a game's world, from now on; or the one that it has already.
  static std::shared_ptr<Recording> ofGame(const std::shared_ptr<host::Session>& session);
  Recording(std::shared_ptr<host::Session> session, bool isTraced)
      : session_(std::move(session)), isTraced_(isTraced) {}
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording() override;

  /// Null unless it is the traced recording of a server.
  std::shared_ptr<const Client> client;

  const host::Session& session() const { return *session_; }
  /// Where the world has got to.
  const Sim& live() const { return *session_->sim; }
  const Trace& trace() const { return trace_; }
  /// The first event that is no part of the set-up.
  EventRef firstInPlay() const { return firstInPlay_; }
  const Narrator& narrator() const { return *narrator_; }
  RunSummary summary() const;
  UnitFacts factsOf(ListedId unit) const;
  /// Nothing for a unit that it has not seen.
  ListedId find(host::UnitId unit) const;
  const LaneSet& lanes();
  const LastingCues& lastingCues();

  Tick nearestTick(Tick tick) const { return std::clamp(tick, first_ ? first_->world.tick : 0, live().now()); }
  /// The world as it was when that tick was over. One that is not over is as it stands; and one that a limit cut short,
  /// as it was before. Look at it only under an Inspection.
  Sim& replayTo(Tick tick);
  /// Plays those ticks again, and perhaps some before them, in a world of their own.
  void replayFor(Witness& witness, Tick from, Tick to) const;

  void starting() override;
  void setUpEnded() override;
  void opened() override;
  void tickEnded() override;
  void forgetting(UnitId unit) override;
  host::Bookmark bookmark() override { return {identity_, ++bookmarks_}; }
  void restored(const host::Bookmark& bookmark) override;

 private:
  std::string nameOf(ListedId unit) const;
  UnitFacts factsOfLive(UnitId id) const;
  /// Begins in the middle of a world's life.
  void startFromHere();
  void dropViews();
  std::unique_ptr<host::Session> newPlayback() const;
  /// The latest copy of the world in which at most so many ticks are over. Null if it has to be set up again.
  const host::Saved* startWithin(Tick ticks) const;
  bool isOfThisPast(const host::Bookmark& bookmark) const;

  std::shared_ptr<host::Session> session_;
  bool isTraced_;
  Trace trace_;
  host::Tape tape_;
  std::optional<Narrator> narrator_;
  std::map<ListedId, UnitFacts> forgotten_;
  std::map<host::UnitId, ListedId> forgottenIds_;
  /// Of the units that the set-up made.
  std::vector<Point> starts_;
  EventRef firstInPlay_{0};
  /// How many ticks have run to their end; -1 if not even the set-up did.
  Tick wholeTicks_ = -1;

  /// A game's world when the recording began. A scenario's is set up again instead.
  std::optional<host::Saved> first_;
  Keyframes keyframes_;
  std::unique_ptr<host::Session> playback_;

  std::shared_ptr<const void> identity_;
  std::uint64_t bookmarks_ = 0;
  /// Those of futures that a restore left behind: each is from after its key, up to its value.
  std::map<std::uint64_t, std::uint64_t> abandoned_;

  std::optional<LaneSet> lanes_;
  /// The tick and the count of events that those are of.
  std::pair<Tick, std::uint32_t> lanesAt_;
  LastingCues lastingCues_;
};

/// Without where it started.
UnitInfo infoOf(const host::Session& session, UnitId id);
std::vector<ListedUnit> presentUnitsOf(const host::Session& session);
/// That of the world as it stands, as people are shown it.
std::string hashTextOf(const host::Session& session);

/// A run boiled down to figures that can be set beside another run's.
std::vector<RunFigure> figuresOf(Recording& recording);

}  // namespace gaslab::impl
