#include "io/saves/mending.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/rotations.h"
#include "sim/attributes/levels.h"
#include "sim/effects/periods.h"
#include "sim/effects/queues.h"
#include "sim/effects/stacking.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/loadouts.h"
#include "sim/space/motion.h"
#include "sim/space/zones.h"
#include "sim/units.h"

namespace gaslab::impl::saves {
namespace {

/// Those of `all` that `others` lacks, or has less often.
template <class Subject>
std::vector<Id<Subject>> without(std::vector<Id<Subject>> all, const std::vector<Id<Subject>>& others) {
  for (const Id<Subject> other : others) {
    if (const auto found = std::ranges::find(all, other); found != all.end()) all.erase(found);
  }
  std::erase(all, Id<Subject>{});
  return all;
}

/// Handlers run here, and may end anything; so whatever is next is looked up afresh.
class Reconciler {
 public:
  explicit Reconciler(Mending& mending)
      : m_(mending), sim_(mending.sim), model_(mending.model), world_(mending.world), patch_(mending.patch) {}

  void run() {
    const std::vector<InstanceId> effects = allIn(world_.effects);
    const std::vector<UnitId> units = world_.roster.oldestFirst;
    const std::vector<Holding> holdings = holdingsOfPassives();
    // First, as the rules count on these.
    for (const InstanceId id : effects) startEffect(instanceOf(sim_, id));
    for (const ZoneId id : allIn(world_.zones)) startArea(id);
    for (const UnitId unit : units) noteRevoked(unit);
    thenDeliver(sim_, [&] { endAll(); });
    for (const InstanceId id : effects) thenDeliver(sim_, [&] { followEffect(id); });
    for (const UnitId unit : units) thenDeliver(sim_, [&] { followUnit(unit); });
    for (const SlotId slot : m_.restartedSlots) thenDeliver(sim_, [&] { restart(slot); });
    for (const auto& [holder, def, stacks] : holdings) {
      if (stacksOn(holder, def) < stacks) m_.lose(LossKind::Effect, model_[def].name, holder, Msg::LossNotRedone);
    }
  }

 private:
  struct Holding {
    UnitId holder;
    EffectId def;
    int stacks = 0;
  };

  int stacksOn(UnitId unit, EffectId def) const {
    int total = 0;
    for (const OwnedEffect& each : world_[unit].effects) total += each.def == def ? world_[each.id].stacks : 0;
    return total;
  }

  /// Those that go as their passives start again. A start gives back none that a trigger applied.
  std::vector<Holding> holdingsOfPassives() const {
    std::vector<Holding> holdings;
    for (const InstanceId id : m_.removedEffects) {
      const Effect* effect = world_.effects.find(id);
      if (effect && contains(m_.cancelledCasts, effect->cast) && model_[world_[effect->cast].ability].passive)
        holdings.push_back({effect->holder, effect->def, stacksOn(effect->holder, effect->def)});
    }
    return holdings;
  }

  void startEffect(const Instance& instance) {
    const auto& [id, effect, def, holder] = instance;
    const Context context = contextOf(sim_, id);
    if (def.shield.given() && patch_.hasChanged(effect.def, Trait::Form))
      effect.shield = numberOf(sim_, context, def.shield);
    if (waitsInQueue(effect)) return;
    if (def.period.given() && effect.rhythm.period.seconds == kZero) startBeats(sim_, instance, context);
    if (def.ongoingCondition.given() &&
        (contains(patch_.relay(def.scope).blanks, def.conditionSlot) || contains(m_.newFrames, effect.frame)))
      testCondition(sim_, instance);
  }

  void startArea(ZoneId id) {
    Zone& zone = world_.zones[id];
    if (!zone.area || !model_[zone.area].period.given() || zone.rhythm.period.seconds != kZero) return;
    zone.rhythm.period = periodOf(sim_, zone.context, model_[zone.area].period);
    zone.rhythm.restart(sim_.settings.rate, sim_.present(), zone.expiresAt, zone.endRest);
    sim_.setTimer(TimerKind::AreaBeat, zone.rhythm.next, zone.age, id);
  }

  /// Grants that were to go with their effect, which has been cut out or grants that no more.
  void noteRevoked(UnitId unit) {
    for (const OwnedAbility& owned : world_[unit].abilities) {
      const auto isIt = [&](const GrantDef& each) { return each.ability.id() == owned.ability; };
      for (const Grant& grant : world_[owned.slot].grants) {
        if (!grant.instance || grant.removal != GrantRemoval::SyncWithEffect) continue;
        const Effect* effect = world_.effects.find(grant.instance);
        if (!effect || std::ranges::none_of(model_[effect->def].grantedAbilities, isIt))
          revoked_.emplace_back(owned.slot, grant.instance);
      }
    }
  }

  void revoke(SlotId id, InstanceId granter) {
    AbilitySlot& slot = world_[id];
    const auto grant = std::ranges::find(slot.grants, granter, &Grant::instance);
    if (grant == slot.grants.end()) return;
    // That which is taken back is the last that no living effect gave.
    slot.grants.erase(grant);
    slot.grants.emplace_back();
    if (slot.grants.size() == 1) m_.lose(LossKind::Ability, model_[slot.ability].name, slot.unit, Msg::LossNotGiven);
    removeAbility(sim_, slot.unit, slot.ability);
  }

  void endAll() {
    for (const CastId id : m_.cancelledCasts) endCast(sim_, id, true);
    for (const UnitId unit : m_.stoppedMovers) stopMove(sim_, unit);
    for (const FrameId frame : m_.closedFrames) detach(sim_, frame);
    for (const InstanceId id : m_.releasedHolds) releaseHold(sim_, id);
    for (const InstanceId id : m_.removedEffects) removeEffect(sim_, id);
    for (const auto& [slot, granter] : revoked_) revoke(slot, granter);
    for (const UnitId unit : m_.bereaved) callNextInQueue(sim_, unit);
  }

  void followEffect(InstanceId id) {
    if (!world_.effects.has(id)) return;
    const Instance instance = instanceOf(sim_, id);
    const auto& [same, effect, def, holder] = instance;
    for (const GrantDef& grant : def.grantedAbilities) {
      if (!world_.effects.has(id) || contains(patch_.before(effect.def).grants, model_.keyOf(grant.ability.id())))
        continue;
      const Number level = numberOf(sim_, contextOf(sim_, id), grant.level);
      grantAbility(sim_, effect.holder, grant.ability.id(), {level, effect.def, id, grant.removal}, grant.source);
    }
    if (world_.effects.has(id) && effect.ready && !effect.active && !def.watchesTags) beginTurn(sim_, instance);
    if (world_.effects.has(id) && effect.active && def.aura && !world_.zones.has(effect.aura)) openAura(sim_, id);
  }

  void followCharges(SlotId id) {
    AbilitySlot& slot = world_[id];
    const AbilityDef& def = model_[slot.ability];
    if (patch_.hasChanged(slot.ability, Trait::Charges))
      slot.spentCharges = def.charges.given() ? std::min(slot.spentCharges, std::max(1, maxCharges(sim_, id))) : 0;
    if (def.charges.given() || (def.cooldown.given() && !def.cooldownEffect.given())) return;
    slot.spentCharges = 0;
    slot.readyAt = std::min(slot.readyAt, sim_.present(sim_.clockOf(slot)));
  }

  void followUnit(UnitId unit) {
    if (!world_[unit].present) return;
    for (const OwnedAbility& owned : std::vector(world_[unit].abilities)) followCharges(owned.slot);
    if (!rotationOf(model_, world_[unit].origin).empty()) admitRotator(world_, unit);
    reactToTags(sim_, unit);
    const auto levelsAnew = [&](const OwnedEffect& each) { return patch_.hasChanged(each.def, Trait::Work); };
    if (contains(m_.bereaved, unit) || std::ranges::any_of(world_[unit].effects, levelsAnew))
      relevelPassives(sim_, unit);
    for (const CastId cast : std::vector(world_[unit].casts)) endIfDone(sim_, cast);
    if (const Kit* earlier = m_.earlierKitOf(unit)) {
      const Kit kit = kitOf(model_, world_[unit].origin);
      takeBack(unit, *earlier, kit);
      give(unit, *earlier, kit);
    }
  }

  void takeBack(UnitId unit, const Kit& earlier, const Kit& kit) {
    for (const TagId tag : earlier.tags) {
      if (contains(kit.tags, tag) || std::ranges::count(world_[unit].fixedTags, tag, &FixedTag::tag) == 0) continue;
      m_.lose(LossKind::Tag, model_[tag].name, unit, Msg::LossNotGiven);
      removeFixedTag(sim_, unit, tag, {});
    }
    for (const AbilityId ability : earlier.abilities) {
      if (contains(kit.abilities, ability) || !grantedSlot(world_, unit, ability)) continue;
      if (!std::ranges::any_of(world_[grantedSlot(world_, unit, ability)].grants,
                               [](const Grant& each) { return !each.effect; }))
        continue;
      m_.lose(LossKind::Ability, model_[ability].name, unit, Msg::LossNotGiven);
      removeAbility(sim_, unit, ability);
    }
    for (const EffectId effect : without(earlier.items, kit.items)) takeOff(unit, effect, true);
    for (const EffectId effect : without(earlier.effects, kit.effects)) takeOff(unit, effect, false);
  }

  void takeOff(UnitId unit, EffectId effect, bool isItem) {
    const auto& all = world_[unit].effects;
    const OwnedEffect* worn = std::ranges::find_if(all, [&](const OwnedEffect& each) {
      const Effect& instance = world_[each.id];
      return each.def == effect && instance.source == unit && !instance.cast && instance.isWorn == isItem;
    });
    if (worn == all.end()) return;
    m_.lose(LossKind::Effect, model_[effect].name, unit, Msg::LossNotGiven);
    if (isItem)
      releaseHold(sim_, worn->id);
    else
      removeStacks(sim_, worn->id, 1);
  }

  void give(UnitId unit, const Kit& earlier, const Kit& kit) {
    const Context context = startingContext(sim_, unit);
    const Source source = aboutOf(model_, world_[unit].origin).source;
    for (const TagId tag : kit.tags) {
      if (!contains(earlier.tags, tag) && std::ranges::count(world_[unit].fixedTags, tag, &FixedTag::tag) == 0)
        addFixedTag(sim_, unit, tag, source);
    }
    std::vector<AbilityId> given = earlier.abilities;
    const auto loadouts = withEveryUnit(model_, Loadouts(model_, world_[unit].origin));
    // The last word on its level counts.
    for (std::size_t i = loadouts.size(); i-- > 0;) {
      for (const auto& [ability, level, written] : loadouts[i]->abilities) {
        if (contains(given, ability.id()) || !world_[unit].present) continue;
        given.push_back(ability.id());
        grantAbility(sim_, unit, ability.id(),
                     {level.given() ? std::optional(numberOf(sim_, context, level)) : std::nullopt}, source);
      }
    }
    const Scoped refitting(sim_.refitted, unit);
    for (const EffectId item : without(kit.items, earlier.items)) wearItem(sim_, unit, item, source);
    for (const EffectId effect : without(kit.effects, earlier.effects)) {
      const EffectDef& def = model_[effect];
      if (!def.isInstant() && (world_[unit].alive || def.persistOnDeath)) wearEffect(sim_, unit, effect, source);
    }
  }

  void restart(SlotId id) {
    const AbilitySlot& slot = world_[id];
    if (world_[slot.unit].alive) startPassive(sim_, id, model_[slot.ability].source);
  }

  Mending& m_;
  Sim& sim_;
  const Model& model_;
  WorldState& world_;
  const Patch& patch_;
  std::vector<std::pair<SlotId, InstanceId>> revoked_;
};

}  // namespace

void reconcile(Mending& mending) { Reconciler(mending).run(); }

}  // namespace gaslab::impl::saves
