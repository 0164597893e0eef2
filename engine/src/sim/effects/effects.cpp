#include "sim/effects/effects.h"

#include "sim/abilities/grants.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/periods.h"
#include "sim/effects/queues.h"
#include "sim/effects/tags.h"
#include "sim/expr/verdict.h"
#include "sim/flow/cues.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"
#include "sim/space/zones.h"

namespace gaslab::impl {
namespace {

GASLAB_INLINE EventRef noteInstance(Sim& sim, EventKind kind, const Effect& effect) {
  return sim.note({.kind = kind,
                   .unit = effect.holder,
                   .other = effect.source,
                   .subject = effect.def.index,
                   .of = effect.event,
                   .source = sim.model[effect.def].source});
}

void checkOngoing(Verdict& verdict, Sim& sim, const Effect& effect) {
  const EffectDef& def = sim.model[effect.def];
  const std::span<const TagId> own = effect.active ? std::span(def.grantedTags) : std::span<const TagId>();
  verdict.require("OngoingRequiredTags", effect.holder, def.ongoingRequiredTags, own);
  verdict.forbid("OngoingBlockedTags", effect.holder, def.ongoingBlockedTags, own);
  if (!def.ongoingCondition.given()) return;
  const Source source = def.ongoingCondition.source;
  const bool held = sim.world[effect.frame].values[def.conditionSlot].condition();
  verdict.record(held, source, [&] {
    return say(held ? Msg::CheckOngoingHolds : Msg::CheckOngoingFails, sim.model.sources.excerpt(source));
  });
}

bool mayBeActive(Sim& sim, const Effect& effect) {
  Verdict verdict(sim, nullptr);
  checkOngoing(verdict, sim, effect);
  return verdict.passed();
}

bool mayBegin(Sim& sim, const Instance& instance) {
  if (instance.def.ongoingCondition.given()) testCondition(sim, instance);
  return mayBeActive(sim, instance.effect);
}

void countUptime(Sim& sim, const Effect& effect) {
  Count& count = sim.world.counts[{effect.holder, Tally::Uptime, sim.model[effect.def].key}];
  if (count.times > 0) count.total += sim.now() - count.since;
  count.since = sim.now();
  count.times += effect.active ? 1 : -1;
}

/// For an effect that has just become active or inactive.
GASLAB_NOINLINE void switchPowers(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  if (def.grantsImmunityTo.given()) holder.immunities += effect.active ? 1 : -1;
  if (effect.active && !def.rotation.empty()) sim.world.newlySteered.push_back(effect.holder);
}

GASLAB_INLINE void setActive(Sim& sim, const Instance& instance, bool active) {
  const auto& [id, effect, def, holder] = instance;
  GASLAB_ASSERT(effect.active != active);
  effect.active = active;
  if (!def.isSimple) switchPowers(sim, instance);
  if (sim.model.keeps(Tally::Uptime)) countUptime(sim, effect);
  if (sim.batch) sim.batch->switched(effect);
  touch(sim, holder, Topic::Effects);
}

void playActivationCues(Sim& sim, InstanceId id, const EffectDef& def) {
  if (def.cueOnActivate.empty() && def.cueDurational.empty()) return;
  const Context context = contextOf(sim, id);
  std::vector<EventRef> started;
  playCues(sim, context, def.cueOnActivate, context.holder);
  playCues(sim, context, def.cueDurational, context.holder, &started);
  for (const EventRef cue : started) attach(sim, context, {.cue = cue, .whileActive = true});
}

/// Each step can run handlers that deactivate it again, so each first asks whether it is still active.
void activate(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  setActive(sim, instance, true);
  holdModifiers(sim, instance);
  const Gained gained = def.grantedTags.empty() ? 0 : addTags(sim, effect.holder, def.grantedTags, def.source);
  if (def.needsFrame) startListeners(sim, id, effect, def);
  if (!def.isSimple) playActivationCues(sim, id, def);
  if (holder.tagWatchers > 0 && !def.grantedTags.empty())
    settleWithTags(sim, effect.holder, def.grantedTags, gained, effect.source);
  else
    settle(sim, effect.source);
  if (def.isSimple) return;
  followAbilityModifiers(sim, instance);
  if (effect.active && def.aura) openAura(sim, id);
  if (effect.active && !def.grantedAbilities.empty()) activateGrants(sim, id);
  if (effect.active && def.onActivate.given())
    startSequence(sim, def.onActivate, contextOf(sim, id), {.owner = effect.frame});
}

void deactivate(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  setActive(sim, instance, false);
  dropModifiers(sim, instance);
  if (!def.grantedTags.empty()) removeTags(sim, effect.holder, def.grantedTags, def.source);
  if (def.needsFrame) {
    std::erase_if(holder.listeners, [&](const Listener& each) { return each.instance == instance.id; });
    detach(sim, effect.frame, true);
  }
  if (!def.cueOnDeactivate.empty()) playCues(sim, contextOf(sim, id), def.cueOnDeactivate, effect.holder);
  if (holder.tagWatchers > 0 && !def.grantedTags.empty())
    settleWithTags(sim, effect.holder, {}, 0, effect.source);
  else
    settle(sim, effect.source);
  if (def.isSimple) return;
  followAbilityModifiers(sim, instance);
  if (!effect.active && effect.aura) closeZone(sim, effect.aura);
  if (!effect.active && !def.grantedAbilities.empty()) deactivateGrants(sim, id);
  if (def.onDeactivate.given()) startSequence(sim, def.onDeactivate, contextOf(sim, id));
}

void flip(Sim& sim, const Instance& instance) {
  const Effect& effect = instance.effect;
  const Scoped because(sim.cause, effect.active ? noteInactive(sim, instance.id)
                                                : noteInstance(sim, EventKind::EffectActivated, effect));
  if (effect.active) return deactivate(sim, instance);
  activate(sim, instance);
  if (effect.active) resumeBeats(sim, instance);
}

void followInTurn(Sim& sim, InstanceId id) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect) return;
  effect->isQueued = false;
  if (sim.cutOff || !disagreesWithTags(sim, *effect)) return;
  const EffectDef& def = sim.model[effect->def];
  sim.step(def.source);
  if (matches(sim, effect->holder, def.removalTags))
    removeEffect(sim, id);
  else
    flip(sim, instanceOf(sim, id));
}

void runRemovalHandlers(Sim& sim, InstanceId id, const EffectDef& def, bool expired) {
  if (!def.needsFrame && def.cueOnRemove.empty()) return;
  const Context context = contextOf(sim, id);
  if (def.needsFrame) detach(sim, context.frame);
  playCues(sim, context, def.cueOnRemove, context.holder);
  if (expired) startSequence(sim, def.onExpire, context);
  startSequence(sim, def.onRemove, context);
}

}  // namespace

Context contextOf(const Sim& sim, InstanceId id) {
  const Effect& effect = sim.world.effects[id];
  const EffectDef& def = sim.model[effect.def];
  const Cast* cast = effect.cast ? &sim.world.casts[effect.cast] : nullptr;
  return {.self = effect.source,
          .target = effect.holder,
          .holder = effect.holder,
          .point = cast ? cast->point : sim.world[effect.holder].position,
          .level = effect.level,
          .shield = effect.shield,
          .found = Cell::of(effect.holder),
          .stacks = effect.stacks,
          .start = effect.start,
          .ability = cast ? cast->ability : def.owner,
          .effect = effect.def,
          .anchor = Anchor::Holder,
          .isReply = effect.isReply,
          .frame = effect.frame,
          .activity = def.needsFrame ? effect.frame : FrameId{},
          .payload = effect.payload,
          .cast = effect.cast,
          .instance = id};
}

void startListeners(Sim& sim, InstanceId id, const Effect& effect, const EffectDef& def) {
  Listener listener{
      .kind = Listener::Kind::Shield, .event = sim.model[Known::DamageTaking], .age = effect.age, .instance = id};
  if (def.shield.given()) listen(sim, effect.holder, listener);
  listener.kind = Listener::Kind::EffectTrigger;
  listenWith(sim, effect.holder, def.triggers, listener);
}

bool testCondition(Sim& sim, const Instance& instance) {
  const Cell now = evaluate(sim, contextOf(sim, instance.id), instance.def.ongoingCondition);
  return std::exchange(sim.world[instance.effect.frame].values[instance.def.conditionSlot], now) != now;
}

EventRef noteInactive(Sim& sim, InstanceId id) {
  const EventRef event = noteInstance(sim, EventKind::EffectDeactivated, sim.world[id]);
  if (sim.trace) sim.trace->addDetail().checks = ongoingChecks(sim, id);
  return event;
}

void beginTurn(Sim& sim, const Instance& instance) {
  instance.effect.ready = true;
  if (instance.def.watchesTags && !mayBegin(sim, instance)) {
    noteInactive(sim, instance.id);
    return;
  }
  const Scoped because(sim.cause, noteInstance(sim, EventKind::EffectActivated, instance.effect));
  activate(sim, instance);
}

void beginActivity(Sim& sim, const Instance& instance) {
  instance.effect.ready = true;
  if (!instance.def.watchesTags || mayBegin(sim, instance))
    activate(sim, instance);
  else
    noteInactive(sim, instance.id);
}

bool disagreesWithTags(Sim& sim, const Effect& effect) {
  const EffectDef& def = sim.model[effect.def];
  return def.watchesTags &&
         (matches(sim, effect.holder, def.removalTags) || (effect.ready && effect.active != mayBeActive(sim, effect)));
}

void followTags(Sim& sim, UnitId unit) {
  const Nested nested(sim, {});
  while (!sim.cutOff) {
    // Each one's tags bring this call on again. That leaves the queue alone, or a crowd would nest as deep as it is
    // long.
    SmallVector<InstanceId, 8> queue;
    sim.charge(sim.world[unit].effects.size() / 8);
    for (const InstanceId id : sim.world[unit].effects) {
      Effect& effect = sim.world[id];
      if (effect.isQueued || !disagreesWithTags(sim, effect)) continue;
      effect.isQueued = true;
      queue.push(id);
    }
    if (queue.empty()) return;
    for (const InstanceId id : queue) followInTurn(sim, id);
  }
}

void removeEffect(Sim& sim, InstanceId id, bool expired) {
  if (sim.world.effects.has(id)) removeEffect(sim, instanceOf(sim, id), expired);
}

void removeEffect(Sim& sim, const Instance& instance, bool expired) {
  const auto& [id, effect, def, holder] = instance;
  const Nested nested(sim, def.source);
  // From here on nothing can find it, so no handler can remove it twice; its memory lasts until the tick ends.
  sim.world.effects.release(id);
  holder.effects.erase(std::ranges::find(holder.effects, id, &OwnedEffect::id));
  holder.tagWatchers -= def.watchesTags ? 1 : 0;
  touch(sim, holder, Topic::Effects);
  const Scoped because(sim.cause,
                       noteInstance(sim, expired ? EventKind::EffectExpired : EventKind::EffectRemoved, effect));
  if (def.needsFrame) stopSequences(sim, effect.frame, true);
  if (effect.active) deactivate(sim, instance);
  if (!def.grantedAbilities.empty()) revokeGrants(sim, id);
  if (!def.isSimple) {
    if (def.stacking.queuesOverflow || def.stacking.codeName) callNextInQueue(sim, effect.holder);
    runRemovalHandlers(sim, id, def, expired);
  }
  raise(sim, effect.holder,
        {.name = sim.model[Known::EffectRemoved],
         .other = effect.source,
         .effect = effect.def,
         .origin = def.owner,
         .level = effect.level});
}

std::vector<Check> ongoingChecks(Sim& sim, InstanceId id) {
  std::vector<Check> checks;
  Verdict verdict(sim, &checks);
  const Effect& effect = sim.world[id];
  if (waitsInQueue(effect))
    verdict.record(false, sim.model[effect.def].stacking.source, [] { return say(Msg::CheckWaitsInQueue); });
  else
    checkOngoing(verdict, sim, effect);
  return checks;
}

}  // namespace gaslab::impl
