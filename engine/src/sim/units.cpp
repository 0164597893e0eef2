#include "sim/units.h"

#include "core/text.h"
#include "sim/application.h"
#include "sim/casts.h"
#include "sim/effects.h"
#include "sim/events.h"
#include "sim/grants.h"
#include "sim/motion.h"
#include "sim/tags.h"

namespace gaslab::impl {
namespace {

const PresetDef& presetOf(const Model& model, const Origin& origin) {
  return origin.preset ? model[origin.preset] : sampleOf<PresetDef>();
}

/// A unit's preset and then its own entry, as far as it has them: where both speak, the later wins.
class Loadouts {
 public:
  Loadouts(const Model& model, const Origin& origin, const Loadout* own = nullptr) {
    if (origin.scenario) own = &model[origin.scenario].units[origin.entry].value;
    if (origin.preset || !own) layers_[count_++] = &presetOf(model, origin);
    if (own) layers_[count_++] = own;
  }

  const Loadout* const* begin() const { return layers_.data(); }
  const Loadout* const* end() const { return layers_.data() + count_; }

  /// The last that passes a test, or else the first.
  template <class Test>
  const Loadout& lastThat(Test test) const {
    return count_ == 2 && test(*layers_[1]) ? *layers_[1] : *layers_[0];
  }

 private:
  std::array<const Loadout*, 2> layers_{};
  std::size_t count_ = 0;
};

Context newbornContext(const Sim& sim, UnitId unit) {
  Context context = contextOfUnit(sim, unit);
  context.index = sim.world[unit].origin.number;
  return context;
}

UnitId addBody(Sim& sim, const Spawn& spawn) {
  World& world = sim.world;
  const UnitId id = UnitId::at(world.units.size());
  Unit& body = world.units.add();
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
  world.attributes.resize(world.attributes.size() + sim.model.attributes.size());
  world.tagBits.resize(world.tagBits.size() + sim.tagWords);
  world.grid.add(spawn.position);
  if (!rotationOf(sim.model, spawn.origin).empty()) world.rotators.push_back({id});
  return id;
}

void startUnitVariables(Sim& sim, UnitId id, const Loadouts& loadouts) {
  const Context context = newbornContext(sim, id);
  for (UnitVariableId variable{0}; variable.index < sim.model.unitVariables.size(); ++variable.index) {
    const Expr* start = &sim.model[variable].initial;
    for (const Loadout* loadout : loadouts) {
      for (const auto& own : loadout->variables) start = own.key == variable ? &own.value : start;
    }
    const Cell value = evaluate(sim, context, *start);
    sim.world[id].variables[variable.index] = value;
    touch(sim, sim.world[id], Topic::Variables);
  }
}

void startAttributes(Sim& sim, UnitId id, const Loadouts& loadouts, std::span<const StartingValue> given) {
  Newborn newborn{std::vector<const Expr*>(sim.model.attributes.size()), sim.world[id].origin.number};
  for (const Loadout* loadout : loadouts) {
    for (const auto& own : loadout->attributes) newborn.starts[own.key.index] = &own.value;
  }
  std::vector<Expr> constants;
  constants.reserve(given.size());
  for (const auto& [attribute, value] : given) {
    newborn.starts[attribute.index] = &constants.emplace_back(Expr::of(ValueType::Number, Cell::of(value)));
  }
  const Scoped beingBorn(sim.newborn, &newborn);
  const Loadout& chosen = loadouts.lastThat([](const Loadout& each) { return each.hasSets; });
  for (AttributeRef ref{id, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    if (chosen.hasSets && !contains(chosen.sets, sim.model[ref.attribute].set)) continue;
    stateOf(sim, ref).present = true;
    markDirty(sim, ref);
  }
  // Either may read the other; an attribute is worked out when it is first read.
  startUnitVariables(sim, id, loadouts);
  refreshDirty(sim);
}

void recordStart(Sim& sim, UnitId id) {
  if (!sim.trace) return;
  UnitStart start{sim.world[id].spawn, {}};
  for (AttributeRef ref{id, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    start.attributes.push_back(static_cast<const Reading&>(stateOf(sim, ref)));
  }
  sim.trace->starts.add(std::move(start));
  sim.trace->cover(sim.world[id].position, kZero);
}

void equip(Sim& sim, UnitId id, const Loadouts& loadouts) {
  const Context context = newbornContext(sim, id);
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
  for (const Loadout* loadout : loadouts) {
    for (const Ref<EffectDef>& effect : loadout->effects) {
      thenDeliver(sim, [&] { applyEffect(sim, Application::from(context, effect.id(), id, effect.source)); });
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

UnitId spawnUnit(Sim& sim, const Spawn& spawn) {
  const std::int64_t most = sim.settings.limits.units;
  if (sim.world.units.size() >= most) sim.halt(aboutOf(sim.model, spawn.origin).source, say(Msg::TooManyUnits, most));
  const Loadouts loadouts(sim.model, spawn.origin, spawn.own);
  const UnitId id = addBody(sim, spawn);
  const Scoped because(sim.cause, sim.world[id].spawn);
  const Scoped deferring(sim.deferPassives, true);
  const Expr& level = loadouts.lastThat([](const Loadout& each) { return each.level.given(); }).level;
  sim.world[id].level = numberOf(sim, newbornContext(sim, id), level, kOne);
  startAttributes(sim, id, loadouts, spawn.attributes);
  recordStart(sim, id);
  equip(sim, id, loadouts);
  return id;
}

UnitId summon(Sim& sim, const Summoning& summoning) {
  World& world = sim.world;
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
  const Origin origin{.preset = summoning.preset, .number = ++world.summonsMade[summoning.preset]};
  world.summons.push_back(UnitId::at(world.units.size()));
  const UnitId id = spawnUnit(
      sim, {origin, summoner.team, summoning.position, summoner.facing, summoning.summoner, summoning.attributes});
  const Tick end = std::max(sim.after(summoning.lifetime), sim.now() + 1);
  sim.setTimer(TimerKind::SummonExpiry, end, world[id].age, Handle<Unit>{id.index});
  const Scoped because(sim.cause, world[id].spawn);
  if (sim.world.started || !sim.deferPassives) startPassives(sim, id);
  return id;
}

void dismiss(Sim& sim, UnitId unit) {
  Unit& body = sim.world[unit];
  if (!body.present) return;
  if (body.alive) body.record.aliveBefore += sim.now() - body.record.aliveSince;
  body.present = body.alive = false;
  touch(sim, body, Topic::Body);
  const Scoped because(
      sim.cause,
      sim.note({.kind = EventKind::Despawn, .unit = unit, .source = aboutOf(sim.model, body.origin).source}));
  cancelCasts(sim, unit, [](const Cast&) { return true; });
  stopMove(sim, unit);
  forEachEffect(sim, unit, [](const Effect&) { return true; }, [&](InstanceId id) { removeEffect(sim, id); });
}

void setUnitLevel(Sim& sim, UnitId unit, Number level) {
  sim.world[unit].level = level;
  touch(sim, sim.world[unit], Topic::Body);
  relevelPassives(sim, unit);
  // Any of its attributes' own expressions may go by level.
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    if (hasAttribute(sim, ref)) markDirty(sim, ref);
  }
}

}  // namespace gaslab::impl
