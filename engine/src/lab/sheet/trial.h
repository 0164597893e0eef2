// Plays an ability on a dummy, with one seed.
#pragma once

#include "lab/sheet/ground.h"
#include "sim/abilities/cast_checks.h"

namespace gaslab::impl::sheet {

struct Yield {
  Number damage;
  Number healing;
  Number dps;
};

struct OneCast {
  /// Its `dps` is that of its second minute.
  Yield yield;
  /// In seconds. The first is kLargest if the caster is never free again.
  Number busyFor;
  Number lastHitAt;
  /// On how many ticks the dummy was hurt.
  int hits = 0;
  /// It was still doing something in its second minute, and had not finished by the end of that.
  bool isEndless = false;
  bool staysActive = false;
};

/// All that it counts is over and above a twin world in which nothing is cast, as a kit may hurt and heal by itself.
class Trial {
 public:
  /// In the twin, the caster lacks `credited`, if that is given. `work` is charged for both.
  Trial(const Staging& staging, AbilityId credited, std::int64_t& work);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial();

  /// With no ability, it only watches for two minutes.
  OneCast castOnce(AbilityId ability);
  /// The damage a second of whole cycles, after a minute to settle. Nothing if it can be cast on every tick, for want
  /// of a cooldown.
  std::optional<Number> keepCasting(AbilityId ability, Tick leastGap);

  bool hasRolled() const;

 private:
  Yield gained() const;
  void open();
  void close();
  bool castIfReady(const CastRequest& request);
  bool isQuiet(Age since) const;
  Message whyNot(const CastRequest& request);

  Ground ground_;
  Ground twin_;
  Sim& sim_ = ground_.sim;
  Tick minute_ = 60 * sim_.settings.rate.perSecond;
  std::uint64_t seed_;
  std::int64_t& work_;
};

}  // namespace gaslab::impl::sheet
