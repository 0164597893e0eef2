#include "sim/attributes/levels.h"

#include "core/text.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/modifiers.h"
#include "sim/attributes/starting_values.h"

namespace gaslab::impl {
namespace {

void relevelEffect(Sim& sim, InstanceId id, Number level) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect || effect->level == level) return;
  // An effect may grant the passive that holds it.
  const Nested nested(sim, sim.model[effect->def].source);
  if (sim.cutOff) return;
  effect->level = level;
  restateModifiers(sim, instanceOf(sim, id));
  relevelGrants(sim, id);
  followAbilityModifiers(sim, instanceOf(sim, id));
  const Zone* aura = sim.world.zones.find(effect->aura);
  for (const Member& member : aura ? std::span(aura->members) : std::span<const Member>()) {
    if (const Effect* held = sim.world.effects.find(member.held); held && held->source == effect->source)
      relevelEffect(sim, member.held, level);
  }
}

void relevelPassive(Sim& sim, CastId id, Number level) {
  WorldState& world = sim.world;
  Cast& cast = world[id];
  cast.level = level;
  for (const SequenceId running : world[cast.frame].sequences) world[running].context.level = level;
  sim.charge(world.zoneOrder.size() + cast.holdings.size());
  for (const ZoneId each : world.zoneOrder) {
    Zone* zone = world.zones.find(each);
    if (zone && zone->context.cast == id && zone->expiresAt.isNever()) zone->context.level = level;
  }
  for (const InstanceId each : cast.holdings) {
    const Effect* effect = world.effects.find(each);
    if (effect && effect->followsLevel && effect->cast == id) relevelEffect(sim, each, level);
  }
}

}  // namespace

void setUnitLevel(Sim& sim, UnitId unit, Number level) {
  Unit& body = sim.world[unit];
  if (level == body.level) return;
  std::vector<StartingValue> starts = startsOf(sim, unit);
  body.level = level;
  touch(sim, body, Topic::Body);
  // Any of its attributes' own expressions may go by level.
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    if (hasAttribute(sim, ref)) markDirty(sim, ref);
  }
  followStarts(sim, unit, std::move(starts));
  for (const InstanceId id : body.effects) {
    if (sim.world[id].followsLevel && !sim.world[id].cast) relevelEffect(sim, id, level);
  }
  relevelPassives(sim, unit);
}

void setEffectLevel(Sim& sim, UnitId unit, EffectId effect, Number level) {
  forEachEffect(
      sim, unit, [&](const Effect& each) { return each.def == effect; },
      [&](InstanceId id) {
        sim.world[id].followsLevel = false;
        relevelEffect(sim, id, level);
      });
}

void relevelPassives(Sim& sim, UnitId unit) {
  for (const OwnedAbility& owned : sim.world[unit].abilities) {
    const AbilitySlot& slot = sim.world[owned.slot];
    if (slot.held) relevelEffect(sim, slot.held, levelOf(sim, slot));
  }
  for (const CastId id : sim.world[unit].casts) {
    const Cast& cast = sim.world[id];
    if (!sim.model[cast.ability].passive) continue;
    if (const Number level = levelOf(sim, sim.world[cast.slot]); level != cast.level) relevelPassive(sim, id, level);
  }
}

void tieToPassive(Sim& sim, InstanceId id) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect || !effect->cast) return;
  Cast& cast = sim.world[effect->cast];
  if (!cast.active || !sim.model[cast.ability].passive || effect->level != cast.level) return;
  effect->followsLevel = true;
  std::vector<InstanceId>& holdings = cast.holdings;
  if (holdings.size() == holdings.capacity()) {
    std::erase_if(holdings, [&](InstanceId each) { return each == id || !sim.world.effects.has(each); });
    holdings.reserve(holdings.size() * 2);
  }
  holdings.push_back(id);
}

}  // namespace gaslab::impl
