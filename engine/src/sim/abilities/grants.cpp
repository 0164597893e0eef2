#include "sim/abilities/grants.h"

#include "sim/abilities/activation.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/levels.h"
#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/effects/stacking.h"
#include "sim/flow/frames.h"

namespace gaslab::impl {
namespace {

SlotId addSlot(Sim& sim, UnitId unit, AbilityId ability) {
  const SlotId id = sim.world.slots.acquire();
  sim.world[id] = {.ability = ability, .unit = unit, .age = sim.newAge()};
  sim.world[unit].abilities.push_back({ability, id});
  return id;
}

EventRef noteGrant(Sim& sim, EventKind kind, const AbilitySlot& slot, Source source) {
  return sim.note({.kind = kind, .unit = slot.unit, .subject = slot.ability.index, .source = source});
}

GASLAB_RARE bool isIdle(Sim& sim, InstanceId id, AbilityId ability) {
  const Effect* effect = sim.world.effects.find(id);
  if (!effect || effect->active) return false;
  const auto needsActivity = [&](const GrantDef& def) { return def.onlyWhileActive && def.ability.id() == ability; };
  if (std::ranges::none_of(sim.model[effect->def].grantedAbilities, needsActivity)) return false;
  // An effect grants before it first becomes active.
  return effect->ready || waitsInQueue(*effect) || !std::ranges::all_of(ongoingChecks(sim, id), &Check::passed);
}

void castForEffect(Sim& sim, UnitId unit, AbilityId ability, Source source) {
  const SlotId slot = grantedSlot(sim.world, unit, ability);
  // Casting an active toggle would switch it off.
  if (!slot || soleCast(sim, slot) || idleGranter(sim, slot)) return;
  castAbility(
      sim, {.unit = unit, .ability = ability, .source = source, .target = unit, .byEffect = true, .isGranted = true});
}

void holdWhileOwned(Sim& sim, SlotId id, const Ref<EffectDef>& effect) {
  AbilitySlot& slot = sim.world[id];
  if (slot.grants.empty() || sim.world.effects.has(slot.held) || !sim.world[slot.unit].alive) return;
  const InstanceId held = holdEffect(sim, contextOf(sim, id), effect.id(), slot.unit, effect.source);
  // Its own handlers may have taken the ability away, or given it again.
  if (slot.grants.empty() || sim.world.effects.has(slot.held))
    releaseHold(sim, held);
  else
    slot.held = held;
}

template <class Test>
void revoke(Sim& sim, SlotId id, Test test) {
  AbilitySlot& slot = sim.world[id];
  if (std::erase_if(slot.grants, test) == 0) return;
  touch(sim, sim.world[slot.unit], Topic::Abilities);
  if (!slot.grants.empty()) return relevelPassives(sim, slot.unit);
  const Scoped because(sim.cause, noteGrant(sim, EventKind::AbilityRemoved, slot, sim.model[slot.ability].source));
  stopAwaitingActivation(sim, id);
  releaseHold(sim, std::exchange(slot.held, {}));
  endCasts(sim, id, true);
}

/// Visits an effect's granted abilities that its holder knows of.
template <class Visit>
void forEachGrant(Sim& sim, InstanceId id, Visit visit) {
  const Effect& effect = sim.world[id];
  for (const GrantDef& def : sim.model[effect.def].grantedAbilities) {
    if (const SlotId slot = slotOf(sim.world[effect.holder], def.ability.id())) visit(def, slot);
  }
}

}  // namespace

SlotId slotOf(const Unit& unit, AbilityId ability) {
  const auto found = std::ranges::find(unit.abilities, ability, &OwnedAbility::ability);
  return found == unit.abilities.end() ? SlotId{} : found->slot;
}

SlotId grantedSlot(const WorldState& world, UnitId unit, AbilityId ability) {
  const SlotId slot = slotOf(world[unit], ability);
  return slot && !world.slots[slot].grants.empty() ? slot : SlotId{};
}

SlotId rememberAbility(Sim& sim, UnitId unit, AbilityId ability) {
  if (const SlotId known = slotOf(sim.world[unit], ability)) return known;
  const SlotId id = addSlot(sim, unit, ability);
  sim.world[id].kept = startKeptFrame(sim, contextOf(sim, id));
  return id;
}

Number grantedLevel(const Sim& sim, const AbilitySlot& slot) {
  if (sim.settings.level) return *sim.settings.level;
  const Number own = sim.world[slot.unit].level;
  Number level = slot.grants.empty() ? own : kSmallest;
  for (const Grant& grant : slot.grants) level = std::max(level, grant.level.value_or(own));
  return level;
}

Number levelOf(Sim& sim, const AbilitySlot& slot) {
  const Number level = grantedLevel(sim, slot);
  return sim.model.modifiedStats.empty() ? level : adjusted(sim, {slot.unit, slot.ability, AbilityField::Level}, level);
}

Context contextOf(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world.slots[id];
  return {.self = slot.unit,
          .target = slot.unit,
          .point = sim.world[slot.unit].position,
          .level = levelOf(sim, slot),
          .start = sim.now(),
          .ability = slot.ability,
          .frame = slot.kept};
}

FrameId startKeptFrame(Sim& sim, Context context) {
  const AbilityDef& def = sim.model[context.ability];
  context.frame = newFrame(sim, def.keptScope, {});
  startVariables(sim, context);
  return context.frame;
}

FrameId keptFrame(Sim& sim, UnitId unit, AbilityId ability) {
  if (const SlotId slot = slotOf(sim.world[unit], ability)) return sim.world[slot].kept;
  Context context = contextOfUnit(sim, unit);
  context.ability = ability;
  return startKeptFrame(sim, context);
}

InstanceId idleGranter(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  InstanceId idle;
  for (const Grant& grant : slot.grants) {
    if (!grant.instance || !isIdle(sim, grant.instance, slot.ability)) return {};
    idle = grant.instance;
  }
  return idle;
}

void grantAbility(Sim& sim, UnitId unit, AbilityId ability, const Grant& grant, Source source) {
  SlotId id = slotOf(sim.world[unit], ability);
  if (!id) id = addSlot(sim, unit, ability);
  AbilitySlot& slot = sim.world[id];
  // Grants that outlive their effects would otherwise pile up, though they all go together.
  std::erase_if(slot.grants, [&](const Grant& old) {
    return grant.effect && old.effect == grant.effect && old.level == grant.level && old.removal == grant.removal &&
           !sim.world.effects.has(old.instance);
  });
  const bool isNew = slot.grants.empty();
  slot.grants.push_back(grant);
  if (!slot.kept) slot.kept = startKeptFrame(sim, contextOf(sim, id));
  touch(sim, sim.world[unit], Topic::Abilities);
  if (!isNew) return relevelPassives(sim, unit);
  const Scoped because(sim.cause, source ? noteGrant(sim, EventKind::AbilityGranted, slot, source) : sim.cause);
  if (!sim.deferPassives) startPassive(sim, id, source);
}

void removeAbility(Sim& sim, UnitId unit, AbilityId ability) {
  const SlotId id = grantedSlot(sim.world, unit, ability);
  if (!id) return;
  const std::vector<Grant>& grants = sim.world[id].grants;
  const Grant* chosen = &grants.back();
  for (const Grant& grant : grants) chosen = sim.world.effects.has(grant.instance) ? chosen : &grant;
  revoke(sim, id, [chosen](const Grant& grant) { return &grant == chosen; });
}

void setAbilityLevel(Sim& sim, UnitId unit, AbilityId ability, Number level) {
  const SlotId id = grantedSlot(sim.world, unit, ability);
  if (!id) return;
  for (Grant& grant : sim.world[id].grants) grant.level = level;
  relevelPassives(sim, unit);
}

void startPassive(Sim& sim, SlotId id, Source source) {
  const AbilitySlot& slot = sim.world[id];
  const AbilityDef& def = sim.model[slot.ability];
  if (def.whileOwned.given()) holdWhileOwned(sim, id, def.whileOwned);
  if (!def.activatedBy.empty()) awaitActivation(sim, id);
  if (def.passive) castForEffect(sim, slot.unit, slot.ability, source);
}

void startPassives(Sim& sim, UnitId unit) {
  const std::vector<OwnedAbility>& abilities = sim.world[unit].abilities;
  // NOLINTNEXTLINE(modernize-loop-convert): a passive may grant more.
  for (std::size_t i = 0; i < abilities.size(); ++i) {
    startPassive(sim, abilities[i].slot, sim.model[abilities[i].ability].source);
  }
}

void revokeSpentGrants(Sim& sim, SlotId id, bool cancelled) {
  const GrantRemoval spent = cancelled ? GrantRemoval::WhenCancel : GrantRemoval::WhenEnd;
  revoke(sim, id,
         [&](const Grant& grant) { return grant.removal == spent || grant.removal == GrantRemoval::WhenCancelOrEnd; });
}

void addGrants(Sim& sim, InstanceId id) {
  const Effect& effect = sim.world[id];
  for (const GrantDef& def : sim.model[effect.def].grantedAbilities) {
    if (!sim.world.effects.has(id)) return;
    if (def.onlyWhileActive && sim.model[effect.def].ongoingCondition.given()) testCondition(sim, instanceOf(sim, id));
    const Number level = numberOf(sim, contextOf(sim, id), def.level);
    grantAbility(sim, effect.holder, def.ability.id(), {level, effect.def, id, def.removal}, def.source);
    if (def.activation == GrantActivation::WhenAdded) castForEffect(sim, effect.holder, def.ability.id(), def.source);
  }
}

void relevelGrants(Sim& sim, InstanceId id) {
  forEachGrant(sim, id, [&](const GrantDef& def, SlotId slot) {
    for (Grant& grant : sim.world[slot].grants) {
      if (grant.instance == id) grant.level = numberOf(sim, contextOf(sim, id), def.level);
    }
    relevelPassives(sim, sim.world[slot].unit);
  });
}

void activateGrants(Sim& sim, InstanceId id) {
  forEachGrant(sim, id, [&](const GrantDef& def, SlotId slot) {
    const bool wasHeldBack = def.onlyWhileActive && sim.model[def.ability.id()].passive;
    if ((def.activation != GrantActivation::SyncWithEffect && !wasHeldBack) || !sim.world[id].active) return;
    castForEffect(sim, sim.world[slot].unit, def.ability.id(), def.source);
  });
}

void deactivateGrants(Sim& sim, InstanceId id) {
  forEachGrant(sim, id, [&](const GrantDef& def, SlotId slot) {
    if (def.deactivation == GrantDeactivation::SyncWithEffect) endCasts(sim, slot, false);
  });
}

void revokeGrants(Sim& sim, InstanceId id) {
  forEachGrant(sim, id, [&](const GrantDef&, SlotId slot) {
    revoke(sim, slot,
           [&](const Grant& grant) { return grant.instance == id && grant.removal == GrantRemoval::SyncWithEffect; });
  });
}

}  // namespace gaslab::impl
