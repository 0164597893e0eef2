// Damage, healing, shields, death and revival.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

struct Blow {
  UnitId source;
  UnitId target;
  Number amount;
  /// Nothing for healing.
  DamageTypeId type;
  const TagList& tags;
  Source place;
  /// For one of several types, in place of its amount.
  std::span<const DamagePart> parts;
};

/// Takes damage or healing through its triggers and its formula. Returns what it came to, excess included.
Number strike(Sim& sim, const Context& context, const Blow& blow);
/// Null once the damage or healing is settled.
Strike* findStrike(Sim& sim, Age id);
void absorb(Sim& sim, InstanceId shield, const EventInfo& taking);
/// With nothing left it goes, as one that is used up does.
void setShield(Sim& sim, InstanceId shield, Number amount, Source source);
Number shieldOn(const Sim& sim, const Unit& unit);

/// What is behind a death that is happening: the blow, if it comes of one.
EventInfo causeOfDeath(Sim& sim, UnitId unit);
/// Does nothing for the dead.
void die(Sim& sim, UnitId unit, UnitId killer, Source source);
void kill(Sim& sim, UnitId unit, UnitId killer, Source source);
/// Runs once the events of a death have been heard.
void cleanUpAfterDeath(Sim& sim, UnitId unit);
/// Without a health, it gets its `Max`, or failing that its set's starting value.
void revive(Sim& sim, UnitId unit, std::optional<Number> health, Source source);

}  // namespace gaslab::impl
