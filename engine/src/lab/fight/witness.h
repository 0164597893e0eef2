#pragma once

#include <vector>

#include "sim/sim.h"

namespace gaslab::impl {

/// What a batch's measures and a recap have in common: whose deed something is, and what counts as a miss.
///
/// A cast has missed if one of its shots, searches or areas has come to nothing, and it has reached nobody. It is
/// counted as soon as that is so, and taken back if it does reach somebody, as nothing says when a cast has tried its
/// last. Each of the rules' `MissEvents` is a miss too.
class Witness : public BatchHooks {
 public:
  void attend(Sim& sim);
  virtual void afterTick() = 0;

  void struck(UnitId source, UnitId target, const EventInfo& info, Number amount) final;
  void sought(const Context& context, bool hasFound) final;
  void sent(UnitId sender, const EventInfo& info) final;
  void switched(const Effect& effect) override;

 protected:
  /// Damage or healing.
  virtual void landed(UnitId source, UnitId target, const EventInfo& info, Number amount) = 0;
  /// `change` is 1, or -1 to take the miss of that same event back.
  virtual void missed(UnitId unit, TextId subject, EventRef event, int change) = 0;

  Sim& sim() const { return *sim_; }
  EventRef latestEvent() const { return {sim_->world.events - 1}; }
  /// A summon's deeds are its summoner's.
  UnitId masterOf(UnitId unit) const;
  /// An effect with a name of its own gets a line of its own; one written inside an ability counts as that ability.
  TextId creditFor(EffectId effect, AbilityId ability = {}) const;

 private:
  enum class Aim : std::uint8_t { Untried, Missed, Found };
  struct CastAim {
    Age cast = 0;
    Aim aim = Aim::Untried;
  };

  void noteAim(CastId id, Aim aim);

  Sim* sim_ = nullptr;
  /// By the cast's place in its pool.
  std::vector<CastAim> aims_;
};

}  // namespace gaslab::impl
