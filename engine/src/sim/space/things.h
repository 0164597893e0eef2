// Projectiles, areas and walls as values.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// For what the context's unit has just made.
ThingId addThing(Sim& sim, const Context& context, TextId name, const Body& body);
/// An event carries a point as a thing that stands for nothing, so that other events need no room for one.
ThingId markPoint(Sim& sim, Point place);
inline bool isMark(const Thing& thing) { return !thing.name && !thing.owner; }
/// The projectile or area that an event is about, if any.
inline ThingId thingOf(const WorldState& world, const EventInfo& event) {
  return event.thing && !isMark(world.things[event.thing]) ? event.thing : ThingId{};
}
/// Where it is, or was last.
const Body& bodyOf(const WorldState& world, ThingId thing);
/// Whether the ability that made it has the tags, if any are asked for.
bool isOfKind(const Sim& sim, ThingId thing, const TagQuery& tags);
/// Nobody, unless it is a tracking projectile.
UnitId targetOf(const Sim& sim, ThingId thing);
/// For one that has ended there.
void retireThing(Sim& sim, ThingId thing, const Body& last);
/// Ends it as if its time were up. Does nothing for one that has ended.
void destroyThing(Sim& sim, ThingId thing);

}  // namespace gaslab::impl
