#include "sim/space/zones.h"

#include "sim/attributes/watches.h"
#include "sim/effects/payloads.h"
#include "sim/effects/periods.h"
#include "sim/effects/stacking.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/search.h"
#include "sim/space/things.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

/// Handlers may close the zone, or move anyone, at any point: so members are always looked up afresh, by unit.
class ZoneUpdate {
 public:
  ZoneUpdate(Sim& sim, ZoneId id)
      : sim_(sim),
        id_(id),
        zone_(sim.world.zones[id]),
        area_(zone_.area ? &sim.model[zone_.area] : nullptr),
        aura_(area_ ? nullptr : &*sim.model[zone_.context.effect].aura),
        because_(sim.cause, zone_.event) {}

  void look() {
    UnitList inside(sim_);
    if (zone_.open) findWhoIsInside(inside);
    forEachMember([&](UnitId unit) {
      if (!std::ranges::binary_search(inside, unit, sim_.world.roster.before())) leave(unit);
    });
    for (const UnitId unit : inside) {
      if (zone_.open && sim_.world[unit].alive) enter(unit);
    }
    if (!zone_.open && zone_.members.empty() && sim_.world.zones.has(id_)) sim_.world.zones.release(id_);
  }

  void beat() {
    const Scoped because(sim_.cause, note(EventKind::AreaBeat, zone_.context.self));
    forEachMember([&](UnitId unit) {
      if (zone_.open && sim_.world[unit].alive) startSequence(sim_, area_->onPeriod, zone_.context.aimedAt(unit));
    });
  }

  void dropIfLapsed(UnitId unit) {
    const Member* known = member(unit);
    if (known && known->held && !sim_.world.effects.has(known->held)) leave(unit);
  }

  void close() {
    zone_.open = false;
    if (area_) retireThing(sim_, zone_.context.thing, zone_);
    look();
    std::erase(sim_.world.timedZones, id_);
    if (!area_) return;
    const Scoped because(sim_.cause, note(EventKind::AreaEnd, zone_.context.self));
    if (sim_.trace) sim_.trace->addDetail().shape = zone_.figure.toShape();
    if (sim_.batch) sim_.batch->sought(zone_.context, false);
    startSequence(sim_, area_->onEnd, zone_.context);
  }

 private:
  EventRef note(EventKind kind, UnitId unit) {
    if (!area_) return sim_.cause;
    return sim_.note(
        {.kind = kind, .unit = unit, .subject = zone_.area.index, .of = zone_.event, .source = area_->source});
  }

  std::vector<Member>::iterator placeOf(UnitId unit) {
    return std::ranges::lower_bound(zone_.members, unit, sim_.world.roster.before(), &Member::unit);
  }

  Member* member(UnitId unit) {
    const auto found = placeOf(unit);
    return found != zone_.members.end() && found->unit == unit ? &*found : nullptr;
  }

  template <class Visit>
  void forEachMember(Visit visit) {
    UnitList units(sim_);
    for (const Member& each : zone_.members) units.push_back(each.unit);
    for (const UnitId unit : units) {
      if (member(unit)) visit(unit);
    }
  }

  void findWhoIsInside(std::vector<UnitId>& inside) {
    Context& context = zone_.context;
    if (zone_.follows) {
      zone_.position = sim_.world[zone_.follows].position;
      if (zone_.follows == context.self) zone_.facing = sim_.world[zone_.follows].facing;
    }
    if (zone_.leader) static_cast<Body&>(zone_) = bodyOf(sim_.world, zone_.leader);
    if (area_ && (zone_.follows || zone_.leader)) touchSpace(sim_);
    if (aura_) {
      context = contextOf(sim_, context.instance);
      zone_.figure = {.center = zone_.position, .radius = withinWorld(numberOf(sim_, context, aura_->radius))};
      return findInside(sim_, context, zone_.figure, *aura_, inside);
    }
    context.point = zone_.position;
    context.facing = zone_.facing;
    zone_.figure = figureOf(sim_, context, *area_, zone_.position, zone_.facing);
    if (sim_.trace) sim_.trace->cover(zone_.figure.center, std::min(zone_.figure.reach(), Number::whole(20)));
    findInside(sim_, context, zone_.figure, *area_, inside);
  }

  InstanceId hold(const Holding& holding, UnitId unit) {
    if (!holding.effect.given()) return {};
    const std::vector<CallerValue> callers = callerValues(sim_, zone_.context.aimedAt(unit), holding.setByCaller);
    return holdEffect(sim_, zone_.context, holding.effect.id(), unit, holding.effect.source, callers);
  }

  void enter(UnitId unit) {
    if (Member* known = member(unit)) {
      known->until = kNoDeadline;
      return;
    }
    zone_.members.insert(placeOf(unit), {unit});
    const Scoped because(sim_.cause, note(EventKind::AreaEnter, unit));
    if (sim_.batch && area_) sim_.batch->sought(zone_.context, true);
    if (zone_.timeScale != kOne) followClocks(sim_, unit);
    thenDeliver(sim_, [&] {
      const InstanceId held = hold(area_ ? static_cast<const Holding&>(*area_) : *aura_, unit);
      if (Member* still = member(unit); still && !still->held)
        still->held = held;
      else
        releaseHold(sim_, held);
      if (area_) startSequence(sim_, area_->onEnter, zone_.context.aimedAt(unit));
    });
  }

  void leave(UnitId unit) {
    Member& leaving = *member(unit);
    if (aura_ && sim_.world[unit].alive) {
      if (leaving.until.isNever()) leaving.until = sim_.after(numberOf(sim_, zone_.context, aura_->linger));
      if (leaving.until > sim_.present()) return;
    }
    const InstanceId held = leaving.held;
    zone_.members.erase(placeOf(unit));
    const Scoped because(sim_.cause, note(EventKind::AreaExit, unit));
    if (zone_.timeScale != kOne) followClocks(sim_, unit);
    thenDeliver(sim_, [&] {
      releaseHold(sim_, held);
      if (area_) startSequence(sim_, area_->onExit, zone_.context.aimedAt(unit));
    });
  }

  Sim& sim_;
  ZoneId id_;
  Zone& zone_;
  const AreaDef* area_;
  const AuraDef* aura_;
  Scoped<EventRef> because_;
};

ZoneId addZone(Sim& sim, Zone zone) {
  const ZoneId id = sim.world.zones.acquire();
  zone.age = sim.newAge();
  resetKeeping(sim.world.zones[id], std::move(zone), &Zone::members);
  sim.world.zoneOrder.push_back(id);
  return id;
}

}  // namespace

void createArea(Sim& sim, const Context& context, Id<AreaDef> area, const Placing& placing,
                const std::function<void(ThingId)>& made) {
  const Point position = placing.position;
  const AreaDef& def = sim.model[area];
  const ZoneId id =
      addZone(sim, {{position, facingOf(sim.world, context)}, area, context, placing.follows, placing.leader});
  Zone& zone = sim.world.zones[id];
  zone.context.anchor = Anchor::Point;
  zone.context.followsCast = false;
  zone.context.point = position;
  zone.context.facing = zone.facing;
  zone.context.thing = addThing(sim, context, def.nameText, zone);
  sim.world.things[zone.context.thing].zone = id;
  zone.timeScale = std::max(kZero, numberOf(sim, zone.context, def.timeScale, kOne));
  zone.projectileTimeScale = std::max(kZero, numberOf(sim, zone.context, def.projectileTimeScale, zone.timeScale));
  if (zone.timeScale != kOne || zone.projectileTimeScale != kOne) sim.world.timedZones.push_back(id);
  const Span lifetime = sim.settings.rate.exactSpan(fineOf(sim, zone.context, def.duration));
  zone.expiresAt = sim.present() + lifetime.ticks;
  zone.endRest = lifetime.rest;
  zone.event = sim.note({.kind = EventKind::Area, .unit = context.self, .subject = area.index, .source = def.source});
  if (def.period.given()) {
    zone.rhythm.period = periodOf(sim, zone.context, def.period);
    zone.rhythm.restart(sim.settings.rate, sim.present(), zone.expiresAt, zone.endRest);
    sim.setTimer(TimerKind::AreaBeat, zone.rhythm.next, zone.age, id);
  }
  made(zone.context.thing);
  if (!zone.open) return;
  ZoneUpdate(sim, id).look();
  if (zone.expiresAt > sim.present())
    sim.setTimer(TimerKind::AreaExpiry, zone.expiresAt, zone.age, id);
  else
    closeZone(sim, id);
}

void moveArea(Sim& sim, ZoneId id, const Placing& placing, UnitId owner) {
  Zone& zone = sim.world.zones[id];
  zone.position = placing.position;
  zone.follows = placing.follows;
  zone.leader = placing.leader;
  sim.world.things[zone.context.thing].owner = zone.context.self = owner;
  touchSpace(sim);
}

void openAura(Sim& sim, InstanceId id) {
  Effect& effect = sim.world[id];
  // Its last one is still there if its effect lingers on anyone.
  if (!sim.world.zones.has(effect.aura)) {
    effect.aura = addZone(sim, {{}, {}, contextOf(sim, id), effect.holder});
    sim.world.zones[effect.aura].event = effect.event;
  }
  sim.world.zones[effect.aura].open = true;
  ZoneUpdate(sim, effect.aura).look();
}

void closeZone(Sim& sim, ZoneId id) {
  if (sim.world.zones.has(id) && sim.world.zones[id].open) ZoneUpdate(sim, id).close();
}

void leaveLapsedZones(Sim& sim, UnitId unit) {
  const WorldState& world = sim.world;
  sim.charge(world.zoneOrder.size());
  for (std::size_t i = 0, count = world.zoneOrder.size(); i < count; ++i) {
    if (world.zones.has(world.zoneOrder[i])) ZoneUpdate(sim, world.zoneOrder[i]).dropIfLapsed(unit);
  }
}

void updateZones(Sim& sim) {
  WorldState& world = sim.world;
  for (std::size_t i = 0, count = world.zoneOrder.size(); i < count; ++i) {
    const ZoneId id = world.zoneOrder[i];
    if (!world.zones.has(id)) continue;
    sim.step({});
    ZoneUpdate(sim, id).look();
  }
  std::erase_if(world.zoneOrder, [&](ZoneId id) { return !world.zones.has(id); });
}

void onAreaBeat(Sim& sim, ZoneId id) {
  Zone* zone = sim.world.zones.find(id);
  if (!zone) return;
  const Source source = sim.model[zone->area].period.source;
  const Nested nested(sim, source);
  while (zone->open && zone->rhythm.next == sim.present() && !sim.cutOff) {
    sim.step(source);
    zone->rhythm.advance(sim.settings.rate, sim.present(), zone->expiresAt, zone->endRest);
    if (zone->rhythm.next > sim.present()) sim.setTimer(TimerKind::AreaBeat, zone->rhythm.next, zone->age, id);
    ZoneUpdate(sim, id).beat();
  }
}

void onAreaExpiry(Sim& sim, ZoneId id) {
  thenDeliver(sim, [&] { closeZone(sim, id); });
}

}  // namespace gaslab::impl
