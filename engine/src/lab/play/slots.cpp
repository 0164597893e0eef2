#include "lab/play/slots.h"

#include "lab/explain/narrator.h"
#include "lab/fight/standing.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/release.h"

namespace gaslab::impl::play {
namespace {

std::string shortfallOf(Sim& sim, const Context& context) {
  const std::vector<Cost> costs = costsOf(sim, context);
  return (costs.size() == 1 ? say(Msg::PlayLacks, sim.model[costs[0].attribute].name) : say(Msg::PlayCannotPay)).text;
}

}  // namespace

UnitId unitNamed(const Sim& sim, std::string_view name) {
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (sim.world[unit].present && sim.nameOf(unit) == name) return unit;
  }
  return {};
}

std::vector<SlotId> slotsOf(const Sim& sim, UnitId unit) {
  std::vector<SlotId> slots;
  for (const OwnedAbility& owned : sim.world[unit].abilities) {
    if (!sim.world.slots[owned.slot].grants.empty() && sim.model[owned.ability].hasButton())
      slots.push_back(owned.slot);
  }
  return slots;
}

SlotId slotNamed(const Sim& sim, UnitId unit, std::string_view ability) {
  const AbilityId id{sim.model.find(DefKind::Ability, ability).index};
  return id ? grantedSlot(sim.world, unit, id) : SlotId{};
}

CastRequest requestFor(const Sim& sim, SlotId slot) {
  return {
      .unit = sim.world.slots[slot].unit, .ability = sim.world.slots[slot].ability, .free = sim.settings.isTraining};
}

HotbarSlot viewSlot(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  const AbilityDef& def = sim.model[slot.ability];
  const Context context = contextOf(sim, id);
  HotbarSlot shown{.name = def.name,
                   .look = def.look(),
                   .level = context.level,
                   .targeting = def.targeting,
                   .cooldown = cooldownLeft(sim, slot.unit, slot.ability),
                   .isActive = static_cast<bool>(slot.active),
                   .canCharge = def.hearsRelease,
                   .isCharging = slot.active && awaitsRelease(sim, slot.active),
                   .isReady = readinessOf(sim, requestFor(sim, id)) == Result::Success};
  shown.fullCooldown = std::max(shown.cooldown, ownCooldownOf(sim, context));
  if (hasCharges(sim, slot)) {
    shown.charges = chargesReady(sim, id);
    shown.maxCharges = maxCharges(sim, id);
  }
  Verdict price(sim, nullptr);
  if (!sim.settings.isTraining) checkCost(price, sim, context);
  for (const Cost& cost : costsOf(sim, context))
    shown.costs.push_back({sim.model[cost.attribute].name, cost.amount, price.passed()});
  return shown;
}

std::string refusalOf(Sim& sim, const CastRequest& request) {
  const Attempt attempt = aim(sim, request);
  std::vector<Check> checks;
  Verdict verdict(sim, &checks);
  checkCast(verdict, sim, attempt);
  switch (verdict.result()) {
    case Result::Success: return say(Msg::PlayTooFar).text;
    case Result::FailCost: return shortfallOf(sim, attempt.context);
    case Result::FailCooldown:
    case Result::FailHasActivated: return say(Msg::PlayNotReady).text;
    default: break;
  }
  const std::vector<Disabler> disablers = disablersOf(sim, request.unit);
  if (verdict.result() == Result::FailTagRequirement && !disablers.empty())
    return say(Msg::PlayDisabled, disablers[0].name).text;
  if (!attempt.context.target && !attempt.context.aimedAtPoint) return say(Msg::PlayNoTarget).text;
  const Message reason = reasonsOf(unitNames(sim), {*std::ranges::find(checks, false, &Check::passed)});
  return reason.brief.empty() ? reason.text : reason.brief;
}

}  // namespace gaslab::impl::play
