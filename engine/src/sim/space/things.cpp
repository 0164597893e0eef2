#include "sim/space/things.h"

#include "sim/attributes/watches.h"
#include "sim/space/projectiles.h"
#include "sim/space/walls.h"
#include "sim/space/zones.h"

namespace gaslab::impl {

ThingId addThing(Sim& sim, const Context& context, TextId name, const Body& body) {
  const ThingId id = sim.world.things.acquire();
  sim.world.things[id] = {body, name, context.self, context.ability};
  return id;
}

ThingId markPoint(Sim& sim, Point place) {
  const ThingId id = addThing(sim, {}, {}, {place});
  sim.world.things[id].alive = false;
  return id;
}

const Body& bodyOf(const WorldState& world, ThingId thing) {
  const Thing& own = world.things[thing];
  if (own.projectile) return world.projectiles[own.projectile];
  if (own.zone) return world.zones[own.zone];
  return own;
}

bool isOfKind(const Sim& sim, ThingId thing, const TagQuery& tags) {
  const AbilityId ability = sim.world.things[thing].ability;
  return !tags.given() || (ability && sim.model.matches(tags, sim.model[ability]));
}

void retireThing(Sim& sim, ThingId thing, const Body& last) {
  Thing& own = sim.world.things[thing];
  own = {last, own.name, own.owner, own.ability, false};
  touchSpace(sim);
}

void destroyThing(Sim& sim, ThingId thing) {
  const Thing& own = sim.world.things[thing];
  if (!own.alive) return;
  if (own.projectile)
    endFlight(sim, own.projectile);
  else if (own.zone)
    closeZone(sim, own.zone);
  else
    removeWalls(sim, [&](const Wall& wall) { return wall.thing == thing; });
}

UnitId targetOf(const Sim& sim, ThingId thing) {
  const ProjectileId id = thing ? sim.world.things[thing].projectile : ProjectileId{};
  if (!id) return {};
  const Projectile& projectile = sim.world.projectiles[id];
  return sim.model[projectile.def].isDirectional() ? UnitId{} : projectile.target;
}

}  // namespace gaslab::impl
