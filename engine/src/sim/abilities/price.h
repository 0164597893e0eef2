// What a cast costs: attributes, and a cooldown or a charge.
#pragma once

#include "sim/expr/verdict.h"

namespace gaslab::impl {

struct Cost {
  AttributeId attribute;
  Number amount;
};

/// What a cast would take from each attribute that pays.
std::vector<Cost> costsOf(Sim& sim, const Context& context);
/// The world's seconds that a cast would now cool down for, or that a charge would take to come back.
Number fullCooldownOf(Sim& sim, const Context& context);
/// The same by the cooldown's own clock, as `cooldownLeft` is.
Number ownCooldownOf(Sim& sim, const Context& context);

void checkCost(Verdict& verdict, Sim& sim, const Context& context);
void payCost(Sim& sim, const Context& context);
/// Tells the batch of each attribute that the cost has too little of.
void reportShortfalls(Sim& sim, const Context& context, bool byRotation);
/// Its amounts, added up. A cost that is an effect counts for nothing.
Number totalCost(Sim& sim, SlotId id);

void checkCooldown(Verdict& verdict, Sim& sim, SlotId id);
void startCooldown(Sim& sim, SlotId id, const Context& context);
/// Without `by`, all that is left. With charges, it is the next one's time that falls.
void reduceCooldown(Sim& sim, SlotId id, std::optional<Number> by);
void onChargeTimer(Sim& sim, SlotId id);

/// Seconds until the cooldown is over, or the next charge back. With a cooldown effect, the unit need not have the
/// ability.
Number cooldownLeft(const Sim& sim, UnitId unit, AbilityId ability);
/// It has `Charges`, or an effect gives it some.
bool hasCharges(const Sim& sim, const AbilitySlot& slot);
/// 1 for an ability without `Charges`.
int maxCharges(Sim& sim, SlotId id);
int chargesReady(Sim& sim, SlotId id);

}  // namespace gaslab::impl
