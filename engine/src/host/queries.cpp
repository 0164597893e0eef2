#include "core/vectors.h"
#include "gaslab/host/world.h"
#include "host/asked.h"
#include "host/physics.h"
#include "sim/abilities/rotations.h"
#include "sim/attributes/combat.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"

namespace gaslab::host {
namespace {

std::uint64_t idNamed(const Session& session, IdKind kind, std::string_view name) {
  return session.ids.valueOf(kind, indexNamed(session.model, kind, name));
}

EffectView viewOfEffect(const Asked& asked, const impl::Effect& effect) {
  const impl::Sim& sim = asked.sim;
  const impl::EffectDef& def = sim.model[effect.def];
  EffectView view{.instance = {effect.age},
                  .name = def.name,
                  .source = unitId(sim.world, effect.source),
                  .level = effect.level,
                  .stacks = effect.stacks,
                  .active = effect.active,
                  .hidden = def.hidden,
                  .effect = {asked.ids.valueOf(IdKind::Effect, effect.def.index)},
                  .look = def.look()};
  if (def.shield.given()) view.shield = effect.shield;
  if (!isTimed(effect)) return view;
  const Number left = secondsLeft(sim, effect);
  view.remaining = left;
  view.duration =
      std::max(left, effect.duration.ticks < impl::kNever ? sim.settings.rate.seconds(effect.duration.ticks) : left);
  return view;
}

}  // namespace

std::shared_ptr<Session> Queries::session() const {
  if (!session_) refuse(Msg::HostMovedFrom);
  return session_;
}

AbilityId Queries::findAbility(std::string_view name) const { return {idNamed(*session(), IdKind::Ability, name)}; }

AttributeId Queries::findAttribute(std::string_view name) const {
  return {idNamed(*session(), IdKind::Attribute, name)};
}

AttributeSetId Queries::findAttributeSet(std::string_view name) const {
  return {idNamed(*session(), IdKind::AttributeSet, name)};
}

EffectId Queries::findEffect(std::string_view name) const { return {idNamed(*session(), IdKind::Effect, name)}; }

PresetId Queries::findPreset(std::string_view name) const { return {idNamed(*session(), IdKind::Preset, name)}; }

TagId Queries::findTag(std::string_view name) const { return {idNamed(*session(), IdKind::Tag, name)}; }

UnitId Queries::findUnit(std::string_view name) const {
  const impl::Sim& sim = session()->enter(Mode::Looking);
  for (const impl::UnitId unit : sim.world.roster.oldestFirst) {
    if (sim.nameOf(unit) == name) return unitId(sim.world, unit);
  }
  refuse(Msg::HostUnknownUnit, name);
}

Tick Queries::tick() const { return session()->sim->now(); }

int Queries::tickRate() const { return session()->sim->settings.rate.perSecond; }

std::vector<UnitId> Queries::units() const {
  const impl::WorldState& world = session()->enter(Mode::Looking).world;
  std::vector<UnitId> present;
  for (const impl::UnitId unit : world.roster.oldestFirst) {
    if (world[unit].present) present.push_back(unitId(world, unit));
  }
  return present;
}

bool Queries::isPresent(UnitId unit) const {
  const impl::WorldState& world = session()->enter(Mode::Looking).world;
  const impl::UnitId known = unitIfKnown(world, unit);
  return known && world[known].present;
}

UnitView Queries::unit(UnitId unit) const {
  const Asked asked(*session(), unit);
  const impl::Unit& body = asked.body;

  return {.name = asked.sim.nameOf(asked.unit),
          .team = session()->nameOfTeam(body.team),
          .present = body.present,
          .alive = body.alive,
          .level = body.level,
          .position = {body.position.x, body.position.y},
          .facing = degreesOf(body.facing),
          .owner = unitId(asked.sim.world, body.owner),
          .radius = body.radius,
          .timeScale = asked.sim.rateOf(asked.sim.clockOf(asked.unit)),
          .canMove = isFreeToMove(asked.sim, asked.unit),
          .busy = isHeldByCast(asked.sim, asked.unit),
          .shield = shieldOn(asked.sim, body)};
}

bool Queries::hasAttribute(UnitId unit, AttributeId attribute) const {
  const Asked asked(*session(), unit);
  return impl::hasAttribute(asked.sim, {asked.unit, asked.ids[attribute]});
}

Number Queries::current(UnitId unit, AttributeId attribute) const {
  return Asked(*session(), unit).attribute(attribute).current;
}

Number Queries::base(UnitId unit, AttributeId attribute) const {
  return Asked(*session(), unit).attribute(attribute).base;
}

int Queries::tagCount(UnitId unit, TagId tag) const {
  const Asked asked(*session(), unit);
  return impl::tagCount(asked.body, asked.ids[tag]);
}

std::vector<std::string_view> Queries::tags(UnitId unit) const {
  const Asked asked(*session(), unit);
  std::vector<std::string_view> names;
  for (const impl::TagCount& count : asked.body.tags) {
    if (count.exact > 0) names.emplace_back(asked.sim.model[count.tag].name);
  }
  impl::sortBy(names);
  return names;
}

std::vector<EffectView> Queries::effects(UnitId unit) const {
  const Asked asked(*session(), unit);
  std::vector<EffectView> views;
  views.reserve(asked.body.effects.size());
  for (const impl::InstanceId id : asked.body.effects) views.push_back(viewOfEffect(asked, asked.sim.world[id]));
  return views;
}

int Queries::stacks(UnitId unit, EffectId effect) const {
  const Asked asked(*session(), unit);
  const impl::EffectId def = asked.ids[effect];
  int total = 0;
  for (const impl::InstanceId id : asked.body.effects) {
    if (asked.sim.world[id].def == def) total += asked.sim.world[id].stacks;
  }
  return total;
}

std::vector<ProjectileView> Queries::projectiles() const {
  impl::Sim& sim = session()->enter(Mode::Looking);
  std::vector<ProjectileView> views;
  for (const impl::ProjectileId id : sim.world.projectileOrder) {
    const impl::Projectile* flying = sim.world.projectiles.find(id);
    if (!flying) continue;
    const impl::ProjectileDef& def = sim.model[flying->def];
    views.push_back({serialOf(id), def.name, def.effectName, unitId(sim.world, flying->context.self),
                     Point{flying->position.x, flying->position.y}, degreesOf(flying->facing), flying->radius});
  }
  return views;
}

std::vector<AreaView> Queries::areas() const {
  impl::Sim& sim = session()->enter(Mode::Looking);
  std::vector<AreaView> views;
  for (const impl::ZoneId id : sim.world.zoneOrder) {
    const impl::Zone* zone = sim.world.zones.find(id);
    if (!zone || !zone->open || !zone->area) continue;
    views.push_back(
        {zone->age, sim.model[zone->area].name, unitId(sim.world, zone->context.self), zone->figure.toShape()});
  }
  return views;
}

std::vector<WallView> Queries::walls() const {
  const impl::Sim& sim = session()->enter(Mode::Looking);
  std::vector<WallView> views;
  views.reserve(sim.world.walls.size());
  for (const impl::Wall& wall : sim.world.walls) {
    views.push_back({{wall.age},
                     {wall.from.x, wall.from.y},
                     {wall.to.x, wall.to.y},
                     unitId(sim.world, wall.owner),
                     wall.ability ? std::string_view(sim.model[wall.ability].name) : ""});
  }
  return views;
}

}  // namespace gaslab::host
