// From what a person does to orders. Nothing here reaches the world in any other way, so a replay needs none of it.
#pragma once

#include <functional>

#include "gaslab/play.h"
#include "lab/play/aiming.h"
#include "lab/play/walking.h"

namespace gaslab::impl::play {

class Hands {
 public:
  /// The latest.
  std::optional<RefusedCast> refused;
  /// The abilities whose casts have been asked of a server, and do not show yet.
  std::vector<std::string> awaited;

  void hold(const Controls& controls);
  void make(Gesture gesture, const std::string& ability, Tick now);
  /// The present has moved by this many ticks, as the tick rate has changed.
  void retime(Tick by);
  const Pointing& pointing() const { return pointing_; }

  /// Gives a tick's orders, each of which must be obeyed at once.
  void act(Sim& sim, UnitId unit, const std::function<void(const Order&)>& give);

 private:
  /// An ability's key, from its press until all that it asked for is done.
  struct Key {
    std::string ability;
    Pointing atPress, atRelease;
    /// That of the press, or of the cast that it last made.
    Tick since = 0;
    bool isDown = true;
    bool hasCast = false;
    bool hasCharged = false;
    /// It is walking into range.
    bool isChasing = false;
    bool isDone = false;
  };

  // Each of these only looks at the world.
  std::optional<Order> nextOrder(Sim& sim, UnitId unit, Key& key);
  std::optional<Order> tryToCast(Sim& sim, SlotId slot, Key& key);
  void stopChasing(Key& key);
  void dropChases();

  Pointing pointing_;
  std::vector<Key> keys_;
  Walking walking_;
  bool isHalting_ = false;
};

}  // namespace gaslab::impl::play
