#include "lab/play/hands.h"

#include "core/text.h"
#include "lab/play/slots.h"
#include "sim/abilities/buffer.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/price.h"
#include "sim/abilities/release.h"
#include "sim/inspection.h"

namespace gaslab::impl::play {
namespace {

/// How long a press that is a little early waits, and how long a key is held before it casts again.
constexpr Number kGrace{Number::kScale * 3 / 10};

Point placeOf(Spot spot) { return withinWorld(Point{spot.x, spot.y}); }

Order orderOf(const Sim& sim, Verb verb, const CastRequest& request) {
  return {verb, sim.model[request.ability].name, request.target ? sim.nameOf(request.target) : "", request.point};
}

/// Whether it only waits for a cast to end, or for the last of its cooldown.
bool isNearlyReady(Sim& sim, CastRequest request) {
  request.isEarly = true;
  return readinessOf(sim, request) == Result::Success && cooldownLeft(sim, request.unit, request.ability) <= kGrace;
}

bool isBuffered(WorldState& world, SlotId slot) {
  return std::ranges::any_of(world.buffered, [&](const BufferedCast& each) {
    return each.unit == world[slot].unit && each.ability == world[slot].ability;
  });
}

template <class Look>
std::optional<Order> lookingOn(Sim& sim, Look look) {
  const Inspection inspection(sim, Inspection::Errors::Muted);
  return look();
}

}  // namespace

void Hands::hold(const Controls& controls) {
  pointing_ = {controls.pointer ? std::optional(placeOf(*controls.pointer)) : std::nullopt, placeOf(controls.heading)};
  walking_.heading = pointing_.heading;
}

void Hands::make(Gesture gesture, const std::string& ability, Tick now) {
  const auto key = std::ranges::find_if(keys_, [&](const Key& each) { return each.ability == ability && each.isDown; });
  if (gesture != Gesture::Release) dropChases();
  switch (gesture) {
    case Gesture::Press:
      if (key == keys_.end()) keys_.push_back({.ability = ability, .atPress = pointing_, .since = now});
      break;
    case Gesture::Release:
      if (key == keys_.end()) break;
      key->isDown = false;
      key->atRelease = pointing_;
      break;
    case Gesture::Go:
      if (pointing_.pointer) walking_.goTo(*pointing_.pointer);
      break;
    case Gesture::Halt:
      keys_.clear();
      walking_.stop();
      isHalting_ = true;
      break;
  }
}

void Hands::retime(Tick by) {
  for (Key& key : keys_) key.since += by;
  refused.reset();
}

void Hands::stopChasing(Key& key) {
  if (std::exchange(key.isChasing, false)) walking_.stop();
}

void Hands::dropChases() {
  for (Key& key : keys_) {
    key.hasCast = key.hasCast || key.isChasing;
    stopChasing(key);
  }
}

std::optional<Order> Hands::tryToCast(Sim& sim, SlotId slot, Key& key) {
  const bool isAgain = key.hasCast;
  CastRequest request = aimedAt(sim, slot, key.isDown && (isAgain || key.isChasing) ? pointing_ : key.atPress);
  if (tryCast(sim, request) == Result::Success || (!isAgain && wouldWait(sim, request))) {
    stopChasing(key);
    key.hasCast = true;
    key.since = sim.now();
    return orderOf(sim, Verb::Cast, request);
  }
  if (readinessOf(sim, request) == Result::Success && !walking_.isSteering()) {
    key.isChasing = true;
    walking_.chase(aim(sim, request).context.point);
    return std::nullopt;
  }
  stopChasing(key);
  if (isAgain || (sim.now() - key.since < sim.settings.rate.span(kGrace) && isNearlyReady(sim, request)))
    return std::nullopt;
  refused = RefusedCast{sim.now(), key.ability, refusalOf(sim, request)};
  key.hasCast = true;
  return std::nullopt;
}

std::optional<Order> Hands::nextOrder(Sim& sim, UnitId unit, Key& key) {
  const SlotId slot = slotNamed(sim, unit, key.ability);
  if (slot && !key.hasCast) return tryToCast(sim, slot, key);
  if (contains(awaited, key.ability)) return std::nullopt;
  const CastId cast = slot ? sim.world[slot].active : CastId{};
  const bool isCharging = cast && awaitsRelease(sim, cast);
  key.hasCharged = key.hasCharged || isCharging;
  if (slot && key.isDown) {
    const AbilityDef& def = sim.model[sim.world[slot].ability];
    const bool repeats = !key.hasCharged && !def.toggle && !def.recastable;
    const bool isDue = !isBusy(sim.world, unit) && sim.now() - key.since >= sim.settings.rate.span(kGrace);
    return repeats && isDue ? tryToCast(sim, slot, key) : std::nullopt;
  }
  stopChasing(key);
  // It may yet come to wait for the release. Most never do, and need no line for it.
  if (cast ? !isCharging && keepsBusy(sim.world, cast) : slot && isBuffered(sim.world, slot)) return std::nullopt;
  key.isDone = true;
  return isCharging ? std::optional(orderOf(sim, Verb::Release, aimedAt(sim, slot, key.atRelease))) : std::nullopt;
}

void Hands::act(Sim& sim, UnitId unit, const std::function<void(const Order&)>& give) {
  if (std::exchange(isHalting_, false)) {
    for (const SlotId slot : slotsOf(sim, unit)) {
      const CastId cast = sim.world[slot].active;
      if (cast && keepsBusy(sim.world, cast)) give({Verb::Cancel, sim.model[sim.world[slot].ability].name});
    }
  }
  for (Key& key : keys_) {
    if (const std::optional<Order> order = lookingOn(sim, [&] { return nextOrder(sim, unit, key); })) give(*order);
  }
  std::erase_if(keys_, [](const Key& key) { return key.isDone; });
  if (const std::optional<Order> order = lookingOn(sim, [&] { return walking_.next(sim, unit); })) give(*order);
}

}  // namespace gaslab::impl::play
