#include "lab/explain/arena_view.h"

#include "lab/explain/arena_parts.h"
#include "lab/explain/state_view.h"
#include "sim/abilities/rotations.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/combat.h"
#include "sim/effects/tags.h"
#include "sim/expr/evaluator.h"
#include "sim/inspection.h"
#include "sim/space/motion.h"

namespace gaslab::impl {
namespace {

std::vector<AttributeId> barAttributes(const Model& model) {
  std::vector<AttributeId> bars;
  if (model.rules.health) bars.push_back(model.rules.health);
  for (AttributeId id{0}; id.index < model.attributes.size(); ++id.index) {
    if (id != model.rules.health && model[id].max.given()) bars.push_back(id);
  }
  return bars;
}

void setMotion(ArenaUnit& drawn, Motion motion, Point goal) {
  drawn.motion = motion;
  drawn.toX = goal.x;
  drawn.toY = goal.y;
}

void addMotion(Sim& sim, UnitId unit, ArenaUnit& drawn) {
  const Unit& body = sim.world[unit];
  if (const Move* move = sim.world.moves.find(body.move)) {
    return setMotion(drawn, move->isOwn() ? Motion::Dash : Motion::Pushed, move->leg.to);
  }
  const Rotator* rotator = findRotator(sim.world, unit);
  const bool walks = rotator && rotator->walking && !isImmobile(sim, unit) &&
                     currentOr(sim, {unit, sim.model.moveSpeed}, kZero) > kZero;
  setMotion(drawn, walks ? Motion::Walk : Motion::Still, walks ? rotator->walk.to : body.position);
}

void addStatuses(const Model& model, const Unit& body, ArenaUnit& drawn) {
  for (const TagCount& count : body.tags) {
    const About* declared = model[count.tag].declaration.get();
    if (!declared || declared->icon.name.empty()) continue;
    const auto showsIt = [&](const ArenaEffect& effect) {
      return effect.active && effect.look.icon == declared->icon.name;
    };
    if (std::ranges::none_of(drawn.effects, showsIt)) drawn.statuses.push_back({declared->name, declared->look()});
  }
  sortBy(drawn.statuses, &ArenaEffect::name);
}

ArenaUnit drawUnit(Sim& sim, UnitId unit, const std::vector<AttributeId>& bars, const ConditionReader& conditions) {
  const Unit& body = sim.world[unit];
  ArenaUnit drawn{.unit = sim.indexOf(unit),
                  .x = body.position.x,
                  .y = body.position.y,
                  .facing = degreesOf(body.facing),
                  .alive = body.alive,
                  .shield = shieldOn(sim, body)};
  for (const AttributeId bar : bars) {
    if (hasAttribute(sim, {unit, bar})) drawn.bars.push_back(viewAttribute(sim, {unit, bar}));
  }
  for (const CastId id : body.casts) {
    const AbilityDef& def = sim.model[sim.world[id].ability];
    if (!def.showsCasts()) continue;
    drawn.casting.push_back(def.name);
    drawn.casts.push_back(drawCast(sim, id));
  }
  for (const InstanceId id : body.effects) {
    const Effect& effect = sim.world[id];
    const EffectDef& def = sim.model[effect.def];
    if (!def.hidden) drawn.effects.push_back({def.name, def.look(), effect.stacks, effect.active});
  }
  drawn.radius = body.radius;
  drawn.timeScale = sim.rateOf(sim.clockOf(unit));
  drawn.isHidden =
      matches(sim, unit, sim.model.rules.hiddenTags) || matches(sim, unit, sim.model.rules.untargetableTags);
  addStatuses(sim.model, body, drawn);
  addMotion(sim, unit, drawn);
  if (body.alive) conditions.addTo(drawn, unit);
  return drawn;
}

ArenaProjectile drawProjectile(const Sim& sim, const Projectile& projectile) {
  const ProjectileDef& def = sim.model[projectile.def];
  return {.name = def.name,
          .look = lookWithin(sim.model, def),
          .owner = sim.indexOf(projectile.context.self),
          .x = projectile.position.x,
          .y = projectile.position.y,
          .heading = degreesOf(projectile.facing),
          .radius = projectile.radius,
          .event = projectile.event.exposed(),
          .speed = projectile.leg.speed,
          .seconds = sim.settings.rate.seconds(sim.now() - projectile.start)};
}

ArenaZone drawZone(Sim& sim, const Zone& zone) {
  const Model& model = sim.model;
  const About& def = zone.area ? static_cast<const About&>(model[zone.area]) : model[zone.context.effect];
  ArenaZone drawn{.kind = zone.area ? ZoneKind::Area : ZoneKind::Aura,
                  .name = def.name,
                  .look = lookWithin(model, def),
                  .owner = sim.indexOf(zone.area ? zone.context.self : zone.follows),
                  .shape = zone.figure.toShape(),
                  .event = zone.event.exposed()};
  if (!zone.area || zone.expiresAt.isNever()) return drawn;
  const AreaDef& area = model[zone.area];
  drawn.timer = timerOf(sim.secondsUntil(zone.expiresAt), numberOf(sim, zone.context, area.duration));
  drawn.isTelegraph = area.onEnd.given() && !area.onPeriod.given() && !area.onEnter.given() && !area.effect.given();
  return drawn;
}

}  // namespace

ArenaFrame viewArena(Sim& sim, const Trace& trace, const LastingCues& cues, Tick tick) {
  const Inspection inspection(sim, Inspection::Errors::Muted);
  WorldState& world = sim.world;
  const std::vector<AttributeId> bars = barAttributes(sim.model);
  const ConditionReader conditions(sim);
  ArenaFrame frame{.tick = tick, .flashes = flashesAt(sim, trace, cues, tick)};
  for (const UnitId unit : world.roster.oldestFirst) {
    if (!world[unit].present) continue;
    frame.units.push_back(drawUnit(sim, unit, bars, conditions));
    addTethersAndTelegraphs(sim, unit, frame);
  }
  for (const ProjectileId id : world.projectileOrder) {
    if (const Projectile* flying = world.projectiles.find(id))
      frame.projectiles.push_back(drawProjectile(sim, *flying));
  }
  for (const ZoneId id : world.zoneOrder) {
    if (const Zone* zone = world.zones.find(id); zone && zone->open) frame.zones.push_back(drawZone(sim, *zone));
  }
  for (const Wall& wall : world.walls) {
    frame.walls.push_back({wall.from.x, wall.from.y, wall.to.x, wall.to.y,
                           wall.ability ? sim.model[wall.ability].look() : Look{}, sim.listed(wall.owner).exposed(),
                           (wall.stops & bitOf(Stops::Units)) != 0, wall.event.exposed()});
  }
  return frame;
}

}  // namespace gaslab::impl
