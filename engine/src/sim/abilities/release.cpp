#include "sim/abilities/release.h"

#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/flow/events.h"

namespace gaslab::impl {
namespace {

template <class Test>
bool hasListener(const Sim& sim, CastId id, Test test) {
  return std::ranges::any_of(sim.world[sim.world.casts[id].unit].listeners,
                             [&](const Listener& each) { return each.cast == id && test(each); });
}

EventInfo releaseOf(const Sim& sim, CastId id) {
  return eventOf(sim, id, Known::InputReleased, sim.world.casts[id].target);
}

void release(Sim& sim, CastId id) {
  sim.world[id].isLetGo = !hasListener(sim, id, [&](const Listener& each) {
    return each.kind == Listener::Kind::Waiter && sim.model.meansRelease(each.event);
  });
  settle(sim);
  dispatch(sim, sim.world[id].unit, releaseOf(sim, id), id);
}

}  // namespace

void releaseInput(Sim& sim, const CastRequest& request) {
  const SlotId slot = grantedSlot(sim.world, request.unit, request.ability);
  if (!slot || !sim.world[slot].active) return;
  if ((request.target || request.point) && suitsTargeting(sim, request.ability, request.unit, request.target))
    aimAnew(sim, sim.world[slot].active, aim(sim, request));
  forEachCast(sim, slot, [&](CastId id) { release(sim, id); });
}

std::optional<EventInfo> takeEarlyRelease(Sim& sim, CastId id, const TagList& events) {
  if (!id || !sim.world[id].isLetGo) return std::nullopt;
  if (std::ranges::none_of(events, [&](TagId each) { return sim.model.meansRelease(each); })) return std::nullopt;
  sim.world[id].isLetGo = false;
  return releaseOf(sim, id);
}

bool awaitsRelease(const Sim& sim, CastId id) {
  return hasListener(sim, id, [&](const Listener& each) { return sim.model.meansRelease(each.event); });
}

bool awaitsInput(const Sim& sim, CastId id) {
  return hasListener(sim, id, [&](const Listener& each) {
    const bool isInput = sim.model.meansRelease(each.event) || each.event == sim.model[Known::AbilityRecast];
    return isInput && each.kind == Listener::Kind::Waiter;
  });
}

}  // namespace gaslab::impl
