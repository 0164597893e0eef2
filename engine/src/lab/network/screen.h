#pragma once

#include <map>
#include <set>
#include <tuple>

#include "gaslab/arena.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// The flashes that a client's player has seen. Its trace is rewritten at each correction, but what was shown cannot
/// be unseen; and what is played again is not shown again.
class Screen {
 public:
  /// Shows what is new in a world's trace. `now` is the run's tick, and the world is `lead` ticks ahead of that.
  void show(const Sim& sim, Tick now, Tick lead);
  /// The world has gone back to where `confirm` was last called.
  void rewind();
  /// Nothing in its trace so far will be rewritten.
  void confirm(const Sim& sim);
  /// For a fight without end: begins that world's trace anew, right after `confirm`.
  void startAfresh(Sim& sim);

  /// Oldest first, with the cues that are playing.
  std::vector<ArenaFlash> flashesAt(Tick now, TickRate rate) const;
  std::size_t size() const { return shown_.size() + spans_.size(); }

 private:
  /// A flash is the same one when it is played again, though it may then be a little later, or of another amount.
  using Likeness = std::tuple<FlashKind, UnitIndex, std::string>;
  struct Span {
    ArenaFlash flash;
    Tick from = 0, to = kNever;
  };

  void read(const Sim& sim);
  void showCues(const Sim& sim, Tick now, Tick lead);

  std::vector<ArenaFlash> shown_;
  std::vector<ArenaFlash> waiting_;
  std::vector<Span> spans_;
  /// Of those, the ones that are still playing.
  std::vector<std::size_t> open_;
  bool mayCuesDiffer_ = false;
  bool skipsNext_ = false;

  std::uint32_t read_ = 0, confirmed_ = 0;
  /// The starts of the cues that are playing, as far as each of those.
  std::set<EventRef> playing_, playingConfirmed_;
  /// How many of each have been shown past what is confirmed: in the trace as it is, and as it was before a rewind.
  std::map<Likeness, int> guessed_, struck_;
};

}  // namespace gaslab::impl
