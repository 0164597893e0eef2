#include "sim/time/clocks.h"

#include "sim/attributes/attributes.h"
#include "sim/limits.h"
#include "sim/space/search.h"
#include "sim/space/things.h"

namespace gaslab::impl {
namespace {

void setRate(Sim& sim, Clock& clock, Number rate) {
  const Tick now = sim.now();
  if (clock.rate == rate) return;
  clock.earlierRate = clock.stride(now);
  clock.at = clock.exactly(now);
  clock.since = now;
  clock.rate = rate;
  clock.dropReachedAlarms(now);
  for (Timer timer : clock.alarms) {
    timer.tick = clock.tickOf({timer.tick}, now);
    if (timer.tick < kNever) sim.world.timers.add(timer);
  }
}

Number asRate(Number rate) { return std::clamp(rate, kZero, kFastestClock); }

}  // namespace

void startClocks(Sim& sim, UnitId unit) {
  if (!sim.hasClocks) return;
  sim.world.clocks.resize(std::size_t{sim.world.units.size()} * 2);
  for (const Pace pace : {Pace::Unit, Pace::Cooldown})
    sim.world[ClockRef{unit, pace}] = {sim.now(), sim.now() * Number::kScale};
}

void followClocks(Sim& sim, UnitId unit) {
  if (!sim.hasClocks) return;
  WorldState& world = sim.world;
  Number rate = asRate(standingFactor(sim, {unit, sim.model.rules.clock}));
  for (const ZoneId id : world.timedZones) {
    const Zone& zone = world.zones[id];
    if (std::ranges::binary_search(zone.members, unit, world.roster.before(), &Member::unit))
      rate = asRate(rate * zone.timeScale);
  }
  const Number ofCooldowns = asRate(rate * standingFactor(sim, {unit, sim.model.rules.cooldownClock}));
  Clock& own = world[ClockRef{unit, Pace::Unit}];
  Clock& cooldowns = world[ClockRef{unit, Pace::Cooldown}];
  if (own.rate == rate && cooldowns.rate == ofCooldowns) return;
  setRate(sim, own, rate);
  setRate(sim, cooldowns, ofCooldowns);
  sim.note({.kind = EventKind::Clock, .unit = unit, .a = rate, .b = ofCooldowns});
  if (sim.batch) sim.batch->changed(unit);
}

Number strideOf(Sim& sim, const Projectile& projectile) {
  Number stride = kOne;
  for (const ZoneId id : sim.world.timedZones) {
    const Zone& zone = sim.world.zones[id];
    const AreaDef& area = sim.model[zone.area];
    if (zone.figure.contains(projectile.position) && isOfKind(sim, projectile.context.thing, area.projectileTags) &&
        isOwnedWithin(sim, zone.context, area, projectile.context.self))
      stride = asRate(stride * zone.projectileTimeScale);
  }
  return stride;
}

ClockRef clockOfActions(const Sim& sim, const Context& context) {
  if (context.anchor == Anchor::Caster) return context.cast ? sim.clockOf(context.self) : ClockRef{};
  const bool isHolders = context.anchor == Anchor::Holder && context.effect && !sim.model[context.effect].setsClock;
  return isHolders ? sim.clockOf(context.holder) : ClockRef{};
}

}  // namespace gaslab::impl
