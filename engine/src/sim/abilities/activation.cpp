#include "sim/abilities/activation.h"

#include "sim/abilities/casts.h"
#include "sim/flow/events.h"

namespace gaslab::impl {
namespace {

/// A listener has the age of its slot.
auto listensForSlot(const AbilitySlot& slot) {
  return [age = slot.age](const Listener& each) { return each.kind == Listener::Kind::Activation && each.age == age; };
}

/// Nobody, so that its `Targeting` decides, unless the other party is someone else whom it can be cast at.
UnitId partyToAimAt(const Sim& sim, const AbilitySlot& slot, UnitId other) {
  const AbilityDef& def = sim.model[slot.ability];
  if (!other || other == slot.unit || def.targeting == Targeting::Self) return {};
  const bool isThere = sim.world[other].alive || (def.revives && sim.world[other].present);
  return isThere && suitsTargeting(sim, slot.ability, slot.unit, other) ? other : UnitId{};
}

}  // namespace

void awaitActivation(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  if (slot.grants.empty() || std::ranges::any_of(sim.world[slot.unit].listeners, listensForSlot(slot))) return;
  for (const TagId event : sim.model[slot.ability].activatedBy)
    listen(sim, slot.unit, {.kind = Listener::Kind::Activation, .event = event, .age = slot.age});
}

void stopAwaitingActivation(Sim& sim, SlotId id) {
  std::erase_if(sim.world[sim.world[id].unit].listeners, listensForSlot(sim.world[id]));
}

SlotId slotAwaiting(const Sim& sim, UnitId unit, const Listener& listener) {
  for (const OwnedAbility& owned : sim.world[unit].abilities) {
    const AbilitySlot& slot = sim.world.slots[owned.slot];
    if (slot.age == listener.age && !slot.grants.empty()) return owned.slot;
  }
  return {};
}

void activateBy(Sim& sim, SlotId id, const EventInfo& event) {
  const AbilitySlot& slot = sim.world[id];
  CastRequest request{.unit = slot.unit,
                      .ability = slot.ability,
                      .source = sim.model[slot.ability].activatedAt,
                      .target = partyToAimAt(sim, slot, event.other),
                      .byAction = true,
                      .event = &event};
  // Where the other party fell is still a place.
  if (sim.model[slot.ability].targeting == Targeting::Point && event.other && event.other != slot.unit)
    request.point = sim.world[event.other].position;
  thenDeliver(sim, [&] { castAbility(sim, request); });
}

}  // namespace gaslab::impl
