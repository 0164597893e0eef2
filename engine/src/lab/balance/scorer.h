#pragma once

#include <map>

#include "language/measure_names.h"
#include "sim/hooks.h"
#include "sim/sim.h"

namespace gaslab::impl {

using Scores = std::map<MeasureKey, Number>;

/// Works out one run's built-in measures. They cover the fight: until one team is left standing, or else the whole run.
class Scorer final : public BatchHooks {
 public:
  explicit Scorer(const Sim& sim) : sim_(sim) {}

  void struck(UnitId source, const EventInfo& info, Number amount) override;
  void tried(UnitId caster, AbilityId ability, Result result) override;
  void cancelled(UnitId caster, AbilityId ability) override;
  void switched(UnitId holder, EffectId effect, bool active) override;
  void diedOrRevived() override { needsJudging_ = true; }

  void afterTick() {
    if (needsJudging_) judge();
  }
  Scores finish();

 private:
  /// A summon's deeds are its summoner's.
  std::uint32_t entryOf(UnitId unit) const;
  TextId creditFor(const EventInfo& info) const;
  void credit(MeasureKind kind, std::uint32_t entry, TextId subject, Number amount);
  void judge();
  Scores scoresNow() const;

  const Sim& sim_;
  Scores totals_;
  std::map<std::pair<UnitId, TextId>, Count> uptimes_;
  bool needsJudging_ = false;
  /// As they stood when the fight was decided. A revival opens it again.
  std::optional<Scores> decided_;
};

}  // namespace gaslab::impl
