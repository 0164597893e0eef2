#pragma once

#include <map>

#include "lab/fight/witness.h"
#include "language/measure_names.h"

namespace gaslab::impl {

using Scores = std::map<MeasureKey, Number>;

/// Works out one run's built-in measures. They cover the fight: until one team is left standing, or else the whole run.
class Scorer final : public Witness {
 public:
  void absorbed(const Effect& shield, const EventInfo& taking, Number amount) override;
  void tried(UnitId caster, AbilityId ability, Result result) override;
  void cancelled(UnitId caster, AbilityId ability) override;
  void switched(const Effect& effect) override;
  void paid(AttributeRef resource, Number amount) override;
  void lacked(AttributeRef resource, Number needed, bool byRotation) override;
  void choosing(UnitId unit) override;
  void changed(UnitId unit) override;
  void diedOrRevived(UnitId unit) override;

  void afterSetUp();
  void afterTick() override {
    if (!changed_.empty()) followDisables();
    if (!wants_.empty()) followWants();
    if (needsJudging_) judge();
  }
  bool hasResult() const { return decided_.has_value(); }
  Scores finish();

 private:
  /// A unit's wait for a resource. It is over when the unit has what the dearest cast needed, or dies; and a
  /// rotation's, when that next chooses.
  struct Want {
    Tick since = 0;
    std::optional<Number> ofCommands, ofRotation;
  };

  void landed(UnitId source, UnitId target, const EventInfo& info, Number amount) override;
  void missed(UnitId unit, TextId subject, EventRef event, int change) override;

  bool isSummon(UnitId unit) const { return !sim().world[unit].origin.scenario; }
  std::uint32_t entryOf(UnitId unit) const { return sim().world[masterOf(unit)].origin.entry; }
  void credit(MeasureKind kind, std::uint32_t entry, TextId subject, Number amount);
  /// For a measure that is the mean of an entry's units.
  void addMean(Scores& scores, UnitId unit, MeasureKey key, Number value) const;
  void addWant(Scores& scores, AttributeRef resource, const Want& want) const;
  void count(Count& uptime, int change) const;
  void followDisables();
  void followWants();
  /// What a team has left of its health.
  Number healthShareOf(TextId team) const;
  void addLeads(Scores& scores) const;
  void judge();
  Scores scoresNow() const;

  /// Those of `Starved` are in ticks, so that their rounding does not add up.
  Scores totals_;
  /// By unit and effect. With no effect, the unit's time disabled.
  std::map<std::pair<UnitId, TextId>, Count> uptimes_;
  /// Those that this tick may have disabled or freed.
  std::vector<UnitId> changed_;
  std::map<AttributeRef, Want> wants_;
  /// By unit. It stands in for a maximum, where health has none.
  std::vector<Number> startingHealth_;
  bool needsJudging_ = false;
  /// As they stood when the fight was decided. A revival opens it again.
  std::optional<Scores> decided_;
};

}  // namespace gaslab::impl
