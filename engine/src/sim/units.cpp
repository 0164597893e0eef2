#include "sim/units.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/loadouts.h"
#include "sim/space/motion.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

/// A slot that was forgotten is as good as new.
UnitId addSlotOfUnit(Sim& sim) {
  WorldState& world = sim.world;
  const UnitId id = world.roster.add();
  if (id.index == world.units.size()) {
    world.units.add();
    world.attributes.resize(world.attributes.size() + sim.attributeCount);
    world.tagBits.resize(world.tagBits.size() + sim.tagWords);
    world.history.resize(world.history.size() + sim.model.memories.size());
  }
  Unit& body = world.units[id.index];
  body.serial = world.roster.appeared - 1;
  body.listed = {world.unitsListed++};
  body.present = body.alive = true;
  startClocks(sim, id);
  return id;
}

UnitId addBody(Sim& sim, const Spawn& spawn) {
  WorldState& world = sim.world;
  const UnitId id = addSlotOfUnit(sim);
  Unit& body = world[id];
  body.team = spawn.team;
  body.position = spawn.position;
  body.facing = spawn.facing;
  body.origin = spawn.origin;
  body.owner = spawn.owner;
  body.generation = spawn.owner ? world[spawn.owner].generation + 1 : 0;
  body.age = sim.newAge();
  body.record.aliveSince = sim.now();
  body.variables.resize(sim.model.unitVariables.size());
  body.spawn = sim.note(
      {.kind = EventKind::Spawn, .unit = id, .other = spawn.owner, .source = aboutOf(sim.model, spawn.origin).source});
  if (sim.trace) sim.trace->starts.add({body.spawn});
  world.grid.add(id.index, spawn.position);
  touchSpace(sim, id);
  if (spawn.owner) world.summons.push_back(id);
  if (!rotationOf(sim.model, spawn.origin).empty()) world.rotators.push_back({id});
  return id;
}

void startUnitVariables(Sim& sim, UnitId id, const Loadouts& loadouts) {
  const Context context = startingContext(sim, id);
  for (UnitVariableId variable{0}; variable.index < sim.model.unitVariables.size(); ++variable.index) {
    const Cell value = evaluate(sim, context, loadouts.startOf(sim.model, variable));
    sim.world[id].variables[variable.index] = value;
    touch(sim, sim.world[id], Topic::Variables);
  }
}

void startAttributes(Sim& sim, UnitId id, const Loadouts& loadouts, std::span<const StartingValue> given) {
  NewUnit newUnit{loadouts.starts(sim.attributeCount)};
  std::vector<Expr> constants;
  constants.reserve(given.size());
  for (const auto& [attribute, value] : given) {
    newUnit.starts[attribute.index] = &constants.emplace_back(Expr::of(ValueType::Number, Cell::of(value)));
    stateOf(sim, {id, attribute}).isGiven = true;
  }
  const Scoped beingBorn(sim.newUnit, &newUnit);
  const Loadout& chosen = loadouts.lastThat([](const Loadout& each) { return each.hasSets; });
  std::vector<SetId> sets = chosen.sets;
  for (const auto& common : sim.model.everyUnit) sets.insert(sets.end(), common->sets.begin(), common->sets.end());
  for (AttributeRef ref{id, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    const AttributeDef& def = sim.model[ref.attribute];
    if (chosen.hasSets && std::ranges::none_of(sets, [&](SetId set) { return def.isIn(set); })) continue;
    stateOf(sim, ref).isPreludes = def.isMoved && chosen.hasSets && !contains(sets, def.set);
    stateOf(sim, ref).present = true;
    markDirty(sim, ref);
  }
  // Either may read the other; an attribute is worked out when it is first read.
  startUnitVariables(sim, id, loadouts);
  refreshDirty(sim);
}

void startSize(Sim& sim, UnitId id, const Loadouts& loadouts) {
  const Expr& written = loadouts.lastThat([](const Loadout& each) { return each.radius.given(); }).radius;
  if (!written.given()) return;
  sim.world[id].ownRadius = numberOf(sim, startingContext(sim, id), written);
  followSize(sim, id);
}

void equip(Sim& sim, UnitId id, const Loadouts& own) {
  const auto loadouts = withEveryUnit(sim.model, own);
  const Context context = startingContext(sim, id);
  const Source source = aboutOf(sim.model, sim.world[id].origin).source;
  for (const Loadout* loadout : loadouts) {
    for (const TagId tag : loadout->tags) {
      if (std::ranges::count(sim.world[id].fixedTags, tag, &FixedTag::tag) == 0) addFixedTag(sim, id, tag, source);
    }
  }
  for (const Loadout* loadout : loadouts) {
    for (const auto& [ability, level, written] : loadout->abilities) {
      const Grant grant{level.given() ? std::optional(numberOf(sim, context, level)) : std::nullopt};
      if (const SlotId known = slotOf(sim.world[id], ability.id()))
        sim.world[known].grants = {grant};
      else
        grantAbility(sim, id, ability.id(), grant, {});
    }
  }
}

/// Dismisses the oldest until there is room for one more.
void makeRoom(Sim& sim, const Summoning& summoning) {
  UnitList kin(sim);
  std::ranges::copy_if(sim.world.summons, std::back_inserter(kin), [&](UnitId unit) {
    return sim.world[unit].owner == summoning.summoner && sim.world[unit].origin.preset == summoning.preset &&
           sim.world[unit].alive;
  });
  for (std::ptrdiff_t i = 0; i <= std::ssize(kin) - *summoning.limit; ++i)
    dismiss(sim, kin[static_cast<std::size_t>(i)]);
}

}  // namespace

const std::vector<RotationDef>& rotationOf(const Model& model, const Origin& origin) {
  return Loadouts(model, origin).lastThat([](const Loadout& each) { return each.hasRotation; }).rotation;
}

const About& aboutOf(const Model& model, const Origin& origin) {
  if (origin.scenario) return model[origin.scenario].units[origin.entry].value;
  return presetOf(model, origin);
}

void recordStart(Sim& sim, UnitId id) {
  if (!sim.trace) return;
  UnitStart start{sim.world[id].spawn, {}};
  for (AttributeRef ref{id, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    start.attributes.push_back(static_cast<const Reading&>(stateOf(sim, ref)));
  }

  sim.trace->starts[sim.listed(id)] = std::move(start);
  sim.trace->cover(sim.world[id].position, kZero);
}

void reserveUnits(Sim& sim, std::uint32_t count) {
  WorldState& world = sim.world;
  world.attributes.reserve(count * sim.attributeCount);
  world.tagBits.reserve(count * sim.tagWords);
  world.roster.oldestFirst.reserve(count);
  world.roster.byInitiative.reserve(count);
  world.roster.turns.reserve(count);
  world.grid.reserve(count);
}

UnitId addUnit(Sim& sim, const Spawn& spawn) {
  const std::int64_t most = sim.settings.limits.units;
  if (sim.world.roster.appeared >= most)
    sim.halt(aboutOf(sim.model, spawn.origin).source, say(Msg::TooManyUnits, most));
  const Loadouts loadouts(sim.model, spawn.origin, spawn.own);
  const UnitId id = addBody(sim, spawn);
  const Scoped because(sim.cause, sim.world[id].spawn);
  const Scoped deferring(sim.deferPassives, true);
  const Loadout& levelled = loadouts.lastThat([](const Loadout& each) { return each.level.given(); });
  const Number level = numberOf(sim, startingContext(sim, id), levelled.level, spawn.level);
  sim.world[id].level = levelled.isLevelSet ? level : sim.settings.level.value_or(level);
  startAttributes(sim, id, loadouts, spawn.attributes);
  startSize(sim, id, loadouts);
  followClocks(sim, id);
  recordStart(sim, id);
  equip(sim, id, loadouts);
  return id;
}

void wearItem(Sim& sim, UnitId unit, EffectId item, Source source) {
  Effect* effect = sim.world.effects.find(holdEffect(sim, startingContext(sim, unit), item, unit, source));
  if (effect) effect->followsLevel = effect->isWorn = true;
}

void wearEffect(Sim& sim, UnitId unit, EffectId worn, Source source) {
  const Outcome outcome = applyEffect(sim, Application::from(startingContext(sim, unit), worn, unit, source));
  if (Effect* effect = sim.world.effects.find(outcome.instance())) effect->followsLevel = endOf(*effect).isNever();
}

void wearEffects(Sim& sim, UnitId unit) {
  const Scoped because(sim.cause, sim.world[unit].spawn);
  const Scoped deferring(sim.deferPassives, true);
  for (const Loadout* loadout : withEveryUnit(sim.model, Loadouts(sim.model, sim.world[unit].origin))) {
    for (const Ref<EffectDef>& each : loadout->items)
      thenDeliver(sim, [&] { wearItem(sim, unit, each.id(), each.source); });
    for (const Ref<EffectDef>& each : loadout->effects)
      thenDeliver(sim, [&] { wearEffect(sim, unit, each.id(), each.source); });
  }
}

UnitId spawnUnit(Sim& sim, const Spawn& spawn) {
  const UnitId id = addUnit(sim, spawn);
  wearEffects(sim, id);
  const Scoped because(sim.cause, sim.world[id].spawn);
  startPassives(sim, id);
  finishStarting(sim, id);
  return id;
}

int nextNumberOf(Sim& sim, PresetId preset) {
  const std::uint64_t key = sim.model.keyOf(preset);
  int& number = sim.world.summonsMade[key];
  for (++number; sim.world.takenNumbers.contains({key, number});) ++number;
  return number;
}

UnitId summon(Sim& sim, const Summoning& summoning) {
  WorldState& world = sim.world;
  if (summoning.limit && *summoning.limit <= 0) return {};
  if (summoning.limit) makeRoom(sim, summoning);
  std::erase_if(world.summons, [&](UnitId unit) { return !world[unit].alive; });
  sim.charge(world.summons.size() / 8);
  if (world.summons.size() >= kMaxSummons || world[summoning.summoner].generation >= kMaxSummonGenerations) {
    sim.fail(summoning.source, Msg::TooManySummons, kMaxSummons, kMaxSummonGenerations,
             sim.model.sources.label(summoning.source), sim.model.sources.label(sim.model[summoning.preset].source));
    return {};
  }
  const Unit& summoner = world[summoning.summoner];
  const Origin origin{.preset = summoning.preset, .number = nextNumberOf(sim, summoning.preset)};

  const UnitId id = spawnUnit(sim, {origin, summoner.team, summoning.position, summoner.facing, summoning.summoner,
                                    summoning.attributes, summoning.own, summoning.level});
  Unit& body = world[id];
  if (!body.present) return id;
  body.until = std::max(sim.after(summoning.lifetime), sim.present() + 1);
  sim.setTimer(TimerKind::SummonExpiry, body.until, body.age, Handle<Unit>{id.index, body.serial});
  return id;
}

void dismiss(Sim& sim, UnitId unit) {
  Unit& body = sim.world[unit];
  if (!body.present) return;
  if (body.alive) body.record.aliveBefore += sim.now() - body.record.aliveSince;
  body.present = body.alive = false;
  body.until = sim.after(kSecondsRemembered);
  sim.world.roster.departed.push_back(unit);
  sim.world.grid.remove(unit.index);
  touch(sim, body, Topic::Body);
  touchSpace(sim, unit);
  const Scoped because(
      sim.cause,
      sim.note({.kind = EventKind::Despawn, .unit = unit, .source = aboutOf(sim.model, body.origin).source}));
  cancelCasts(sim, unit, [](const Cast&) { return true; });
  stopMove(sim, unit);
  forEachEffect(sim, unit, [](const Effect&) { return true; }, [&](InstanceId id) { removeEffect(sim, id); });
}

void countAsSummon(WorldState& world, UnitId unit) {
  const auto place = std::ranges::lower_bound(world.summons, unit, world.roster.before());
  if (place == world.summons.end() || *place != unit) world.summons.insert(place, unit);
}

}  // namespace gaslab::impl
