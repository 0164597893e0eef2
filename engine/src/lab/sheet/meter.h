// The figures of a card that come of playing its ability.
#pragma once

#include <functional>

#include "lab/sheet/draft.h"
#include "lab/sheet/trial.h"

namespace gaslab::impl::sheet {

class Meter {
 public:
  /// The staging's `with` is the ability.
  Meter(const Staging& staging, Draft& draft);

  /// Fills in the draft's present level.
  void measure();
  /// Once every level is filled in.
  void finish();

 private:
  struct Mean {
    Yield yield;
    bool varies = false;
  };

  void measureActive();
  void measureRate(const OneCast& cast, const Mean& once);
  void measurePassive();
  Mean findDistance(AbilityId ability, OneCast& cast);
  Trial newTrial(AbilityId credited = {});
  /// Plays more seeds if the first rolls dice, which `play` tells through `hasRolled_`.
  Mean meanOf(const std::function<Yield()>& play);
  OneCast castOnce(AbilityId ability, AbilityId credited = {});
  std::optional<Number> keepCasting(AbilityId ability, Tick leastGap = 0);
  void put(Msg label, Number value, bool varies);

  Staging staging_;
  Draft& draft_;
  AbilityId ability_;
  const AbilityDef& def_;
  std::int64_t work_ = 0;
  bool hasRolled_ = false;
  bool hasSearched_ = false;
  /// Whether the present level has its row of damage.
  bool hasDamage_ = false;
};

}  // namespace gaslab::impl::sheet
