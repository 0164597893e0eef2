// The scenario of a fight that is played: the units and the script of another, with the player's orders.
#pragma once

#include <span>

#include "gaslab/play.h"
#include "lab/play/order.h"
#include "language/compiler.h"

namespace gaslab::impl::play {

class ScriptText {
 public:
  /// Throws UsageError if there is no such scenario or unit.
  ScriptText(const std::shared_ptr<const Build>& project, const PlayOptions& options);

  const std::string& name() const { return name_; }
  const std::string& player() const { return player_; }
  /// The first tick in which the player can be commanded.
  Tick firstTick() const { return firstTick_; }

  /// Without `lastTick`, it is for a fight that is still to be played.
  std::string write(std::span<const Order> orders, std::optional<Tick> lastTick) const;

 private:
  struct Line {
    Tick first = 0;
    std::string text;
  };

  std::string lineOf(const Order& order) const;

  std::string name_;
  std::string player_;
  bool isFirstUnit_ = false;
  Tick firstTick_ = 0;
  TickRate rate_;
  /// Its fields, but for `Duration` and `Script`.
  std::string head_;
  /// Those that it has from the other scenario, by time. What is written in a scenario has its place there in the
  /// hash, so only the last can be left out of a fight that stops early.
  std::vector<Line> lines_;
};

}  // namespace gaslab::impl::play
