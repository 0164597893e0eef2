#include "sim/effects/stacking.h"

#include "sim/abilities/grants.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/payloads.h"
#include "sim/effects/periods.h"
#include "sim/effects/queues.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"

namespace gaslab::impl {
namespace {

GASLAB_INLINE EventRef noteStack(Sim& sim, EventKind kind, const Effect& effect, Number amount,
                                 bool refreshed = false) {
  return sim.note({.kind = kind,
                   .variant = refreshed,
                   .unit = effect.holder,
                   .other = effect.source,
                   .subject = effect.def.index,
                   .of = effect.event,
                   .source = sim.model[effect.def].source,
                   .a = amount});
}

EventRef noteRefresh(Sim& sim, const Effect& effect) {
  if (!sim.settings.numbersEvents) return {};
  return noteStack(sim, EventKind::EffectRefreshed, effect, secondsLeft(sim, effect));
}

GASLAB_INLINE void setExpiry(Sim& sim, InstanceId id, Effect& effect, Deadline when) {
  effect.expiresAt = when;
  if (when >= effect.alarm) return;
  effect.alarm = when;
  sim.setTimer(TimerKind::EffectExpiry, when, effect.age, id, effect.clock());
}

GASLAB_INLINE void setExpiry(Sim& sim, const Instance& instance, Deadline when) {
  setExpiry(sim, instance.id, instance.effect, when);
}

/// Adds its duration to its end, and what rounding took from that.
Deadline nextEnd(Effect& effect) {
  const Span more = effect.duration.following(effect.endRest);
  effect.endRest = more.rest;
  return effect.expiresAt + more.ticks;
}

void followStackRuns(Sim& sim, const Instance& instance) {
  Effect& effect = instance.effect;
  Deadline first;
  effect.timed = 0;
  effect.lastStackEnd = {0};
  for (const StackRun& run : effect.stackRuns) {
    effect.timed += run.count;
    first = std::min(first, run.end);
    effect.lastStackEnd = std::max(effect.lastStackEnd, run.end);
  }
  setExpiry(sim, instance, first);
}

void dropOldestStacks(Sim& sim, const Instance& instance, int count) {
  std::vector<StackRun>& runs = instance.effect.stackRuns;
  auto kept = runs.begin();
  for (; kept != runs.end() && kept->count <= count; ++kept) count -= kept->count;
  if (kept != runs.end()) kept->count -= count;
  runs.erase(runs.begin(), kept);
  followStackRuns(sim, instance);
}

void addIndependentStack(Sim& sim, const Instance& instance, Deadline end) {
  Effect& effect = instance.effect;
  std::vector<StackRun>& runs = effect.stackRuns;
  const bool isFirst = runs.empty();
  if (!isFirst && runs.back().end == end)
    ++runs.back().count;
  else
    runs.push_back({end});
  if (++effect.timed > effect.limit) return dropOldestStacks(sim, instance, effect.timed - effect.limit);
  effect.lastStackEnd = isFirst ? end : std::max(effect.lastStackEnd, end);
  setExpiry(sim, instance, isFirst ? end : std::min(effect.expiresAt, end));
}

void extendDuration(Sim& sim, const Instance& instance, const Context& context) {
  const Number longest = numberOf(sim, context, instance.def.stacking.maxDuration, kLargest);
  const Deadline ceiling =
      std::max(sim.after(longest, instance.effect.clock()), sim.present(instance.effect.clock()) + 1);
  setExpiry(sim, instance, std::min(nextEnd(instance.effect), ceiling));
}

GASLAB_INLINE void addTimedStack(Sim& sim, const Instance& instance, const Context* context) {
  Effect& effect = instance.effect;
  const StackingDef& stacking = instance.def.stacking;
  const Deadline fresh = sim.present(effect.clock()) + effect.duration.ticks;
  const bool restarts = effect.timed == 0 || stacking.durationRefresh == DurationRefresh::OnApplication;
  if (restarts) effect.endRest = effect.duration.rest;
  if (stacking.expiration == Expiration::Independent) return addIndependentStack(sim, instance, fresh);
  effect.timed = effect.timed < effect.limit ? effect.timed + 1 : effect.limit;
  if (restarts) return setExpiry(sim, instance, fresh);
  if (context && stacking.durationRefresh == DurationRefresh::Extend) extendDuration(sim, instance, *context);
}

/// They go with the one that was just added, and what does not fit is lost.
GASLAB_RARE void addTimedStacksAlongside(Sim& sim, const Instance& instance, int brought) {
  Effect& effect = instance.effect;
  const int more = std::min(brought, effect.limit) - 1;
  const int room = effect.limit - effect.timed;
  if (effect.stackRuns.empty()) {
    effect.timed += std::min(more, room);
    return;
  }
  if (more > room) dropOldestStacks(sim, instance, more - room);
  effect.stackRuns.back().count += more;
  effect.timed += more;
}

/// Returns the record of the change.
GASLAB_INLINE EventRef recount(Sim& sim, const Instance& instance, bool refreshed) {
  Effect& effect = instance.effect;
  const int stacks = static_cast<int>(std::min<std::int64_t>(std::int64_t{effect.timed} + effect.holds, effect.limit));
  const bool changed = std::exchange(effect.stacks, stacks) != stacks;
  touch(sim, instance.holder, Topic::Effects);
  if (instance.def.holdsModifiers()) restateModifiers(sim, instance);
  if (!instance.def.isSimple) followAbilityModifiers(sim, instance);
  if (!sim.settings.numbersEvents) return {};
  if (changed) return noteStack(sim, EventKind::EffectStacks, effect, Number::whole(stacks), refreshed);
  return refreshed ? noteRefresh(sim, effect) : sim.cause;
}

/// After its counts have fallen.
void shrink(Sim& sim, const Instance& instance, bool expired, bool refreshed = false) {
  Effect& effect = instance.effect;
  GASLAB_ASSERT(effect.timed >= 0 && effect.holds >= 0);
  if (effect.timed + effect.holds == 0) return removeEffect(sim, instance, expired);
  if (effect.timed == 0) effect.expiresAt = kNoDeadline;
  const Scoped because(sim.cause, recount(sim, instance, refreshed));
  settle(sim, effect.source);
}

void expire(Sim& sim, const Instance& instance) {
  Effect& effect = instance.effect;
  const Expiration policy = instance.def.stacking.expiration;
  const Deadline now = sim.present(effect.clock());
  if (policy == Expiration::Independent) {
    std::erase_if(effect.stackRuns, [&](const StackRun& run) { return run.end <= now; });
    followStackRuns(sim, instance);
    return shrink(sim, instance, true);
  }
  if (policy == Expiration::ClearEntireStack) effect.timed = 0;
  if (policy == Expiration::RemoveSingleStack) --effect.timed;
  effect.expiresAt = now;
  if (effect.timed > 0) setExpiry(sim, instance, nextEnd(effect));
  shrink(sim, instance, true, effect.timed > 0);
}

/// Gives one that is running out its short beat. Returns false if that removed it, or gave it more time.
GASLAB_RARE bool endsAfterLastBeat(Sim& sim, const Instance& instance) {
  const Effect& effect = instance.effect;
  const Expiration policy = instance.def.stacking.expiration;
  const bool goesOn =
      policy == Expiration::RefreshDuration || (policy == Expiration::RemoveSingleStack && effect.timed > 1);
  if (goesOn || endOf(effect) > sim.present(effect.clock())) return true;
  thenDeliver(sim, [&] { beatPartly(sim, instance); });
  return sim.world.effects.has(instance.id) && effect.expiresAt <= sim.present(effect.clock());
}

/// Returns whether the application may still join.
GASLAB_NOINLINE bool overflow(Sim& sim, const Application& application, const Instance& instance) {
  const Effect& effect = instance.effect;
  const StackingDef& stacking = instance.def.stacking;
  const Scoped because(sim.cause, noteStack(sim, EventKind::EffectOverflow, effect, Number::whole(effect.limit)));
  for (const Ref<EffectDef>& extra : stacking.overflowEffects) {
    Application spill(extra.id(), application.source, application.target, application.level, extra.source, effect.frame,
                      application.cast);
    spill.callers = application.callers;
    spill.isReply = application.isReply;
    applyEffect(sim, spill);
  }
  if (!stacking.denyOverflow) return true;
  refuse(sim, application,
         {{false, say(Msg::CheckStackFull, effect.limit), sim.model.sources.place(stacking.source), {}}});
  if (stacking.clearOnOverflow) removeEffect(sim, instance.id);
  return false;
}

/// The instance takes the newest source, level, snapshots and caller's values, and keeps its variables.
GASLAB_INLINE void renew(Sim& sim, const Application& application, const Instance& instance, const Context& context) {
  const auto& [id, effect, def, holder] = instance;
  fixPayload(sim, context);
  effect.source = application.source;
  effect.level = application.level;
  effect.cast = application.cast;
  effect.isReply = application.isReply;
  effect.followsLevel = false;
  if (!def.isSimple) effect.followsDuration = followsOwnDuration(application, def);
  effect.payload = context.payload;
  if (def.needsFrame)
    sim.world[effect.frame].parent = sim.world[context.frame].parent;
  else
    effect.frame = context.frame;
  if (!def.grantedAbilities.empty()) relevelGrants(sim, id);
}

/// What it reads once is read without its own modifiers, or each refresh would build on the last.
GASLAB_RARE void renewWithoutOwnModifiers(Sim& sim, const Application& application, const Instance& instance,
                                          const Context& context) {
  const Transition transition(sim);
  dropModifiers(sim, instance);
  // A read that closes a loop takes the value as it stands.
  if (!sim.world[instance.effect.payload].frozen.empty()) refreshDirty(sim);
  renew(sim, application, instance, context);
  holdModifiers(sim, instance);
  refreshDirty(sim);
}

GASLAB_INLINE bool readsOwnResult(Sim& sim, const Instance& instance) {
  const Effect& effect = instance.effect;
  return effect.payload && effect.active &&
         (instance.def.feedsOwnSnapshots || !sim.world[effect.payload].frozen.empty());
}

GASLAB_INLINE void finishJoining(Sim& sim, const Application& application, const Instance& instance,
                                 const Context& joined) {
  const auto& [id, effect, def, holder] = instance;
  effect.shield = numberOf(sim, joined, def.shield);
  if (def.period.given()) rejoinBeats(sim, instance, joined);
  raiseApplied(sim, application);
  settle(sim, effect.source);
  startSequence(sim, def.onStack, joined, {.owner = joined.activity});
}

GASLAB_NOINLINE void finishJoiningAsInstance(Sim& sim, const Application& application, const Instance& instance) {
  finishJoining(sim, application, instance, contextOf(sim, instance.id));
}

GASLAB_INLINE bool isSameStack(const StackingDef& stacking, const Effect& stack, UnitId source, Number level) {
  return (stacking.type != StackingType::AggregateBySource || stack.source == source) &&
         (!stacking.perLevel || stack.level == level);
}

GASLAB_NOINLINE InstanceId findSharedOrQueued(Sim& sim, const Application& application, const EffectDef& def) {
  for (const OwnedEffect& owned : sim.world[application.target].effects) {
    const Effect& stack = sim.world[owned];
    if (!isStackFor(sim, stack, application.effect, application.source, application.level) || waitsInQueue(stack))
      continue;
    const bool waits = def.stacking.queuesOverflow && !application.held && stack.stacks >= stack.limit;
    return waits ? InstanceId{} : owned.id;
  }
  return {};
}

/// What else a timer may mean to an effect that is not simple.
GASLAB_NOINLINE void expireWithExtras(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  if (!def.partialBeat || endsAfterLastBeat(sim, instance)) thenDeliver(sim, [&] { expire(sim, instance); });
  if (def.stacking.queuesOverflow || def.stacking.codeName) advanceQueues(sim, effect.holder);
}

}  // namespace

bool isStackFor(const Sim& sim, const Effect& stack, EffectId effect, UnitId source, Number level) {
  const StackingDef& theirs = sim.model[stack.def].stacking;
  const bool isKin = stack.def == effect || (theirs.codeName && theirs.codeName == sim.model[effect].stacking.codeName);
  return isKin && theirs.type != StackingType::None && isSameStack(theirs, stack, source, level);
}

InstanceId findStack(Sim& sim, const Application& application, const EffectDef& def) {
  const StackingDef& stacking = def.stacking;
  if (!def.isSimple && (stacking.codeName || stacking.queuesOverflow)) return findSharedOrQueued(sim, application, def);
  for (const OwnedEffect& owned : sim.world[application.target].effects) {
    if (owned.def != application.effect) continue;
    if (stacking.isSingle || isSameStack(stacking, sim.world[owned], application.source, application.level))
      return owned;
  }
  return {};
}

void addFurtherStacks(Sim& sim, const Instance& instance, int brought) {
  addTimedStacksAlongside(sim, instance, brought);
  recount(sim, instance, false);
}

void setWaitingStacks(Sim& sim, const Instance& instance, int stacks) {
  if (std::exchange(instance.effect.stacks, stacks) == stacks) return;
  touch(sim, instance.holder, Topic::Effects);
  noteStack(sim, EventKind::EffectStacks, instance.effect, Number::whole(stacks));
}

void startWaitingStacks(Sim& sim, const Instance& instance) {
  addTimedStack(sim, instance, nullptr);
  addTimedStacksAlongside(sim, instance, instance.effect.stacks);
  recount(sim, instance, true);
}

void addFirstStack(Sim& sim, const Instance& instance, bool held, Span duration) {
  instance.effect.duration = duration;
  if (held)
    instance.effect.holds = 1;
  else
    addTimedStack(sim, instance, nullptr);
}

Outcome joinStack(Sim& sim, const Application& application, InstanceId id, const Context& context, Span duration) {
  const Instance instance = instanceOf(sim, id);
  Effect& effect = instance.effect;
  const EffectDef& def = instance.def;
  const bool isOwn = effect.def == application.effect;
  if (isOwn && !def.isConstant) effect.limit = stackLimit(sim, context, def);
  if (effect.stacks >= effect.limit && (def.stacking.denyOverflow || !def.stacking.overflowEffects.empty())) {
    if (!overflow(sim, application, instance)) return Outcome::refused();
    // An overflow effect may have consumed the stack.
    if (!sim.world.effects.has(id)) return Outcome();
  }
  if (isOwn && readsOwnResult(sim, instance))
    renewWithoutOwnModifiers(sim, application, instance, context);
  else if (isOwn)
    renew(sim, application, instance, context);
  if (!application.held && (isOwn || effect.timed == 0)) effect.duration = duration;
  const Deadline oldEnd = endOf(effect);
  const bool wasFull = effect.stacks >= effect.limit;
  if (application.held)
    ++effect.holds;
  else
    addTimedStack(sim, instance, &context);
  if (application.stacks > 1) addTimedStacksAlongside(sim, instance, application.stacks);
  const Scoped because(sim.cause, recount(sim, instance, wasFull || endOf(effect) != oldEnd));
  // Constants come out the same in the application's context, which spares making the instance's.
  if (def.isConstant || (isOwn && def.shield.isConstant() && def.period.isConstant() && !def.onStack.given()))
    finishJoining(sim, application, instance, context);
  else
    finishJoiningAsInstance(sim, application, instance);
  return Outcome(id);
}

int removeStacks(Sim& sim, InstanceId id, int count) {
  const Instance instance = instanceOf(sim, id);
  Effect& effect = instance.effect;
  if (count <= 0) return 0;
  const int stacks = effect.stacks;
  if (count >= stacks) {
    removeEffect(sim, id);
    return stacks;
  }
  if (waitsInQueue(effect)) {
    setWaitingStacks(sim, instance, stacks - count);
    return count;
  }
  const int timed = std::min(count, effect.timed);
  effect.timed -= timed;
  effect.holds -= count - timed;
  if (!effect.stackRuns.empty()) dropOldestStacks(sim, instance, timed);
  shrink(sim, instance, false);
  return count;
}

void releaseHold(Sim& sim, InstanceId id) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect || effect->holds == 0) return;
  --effect->holds;
  shrink(sim, instanceOf(sim, id), false);
}

void retime(Sim& sim, InstanceId id, Number seconds, bool relative) {
  const Instance instance = instanceOf(sim, id);
  Effect& effect = instance.effect;
  if (effect.timed == 0) return;
  const Tick span = seconds < kZero ? -sim.settings.rate.span(-seconds) : sim.settings.rate.span(seconds);
  const Deadline now = sim.present(effect.clock());
  const auto moved = [&](Deadline end) {
    return relative && end.isNever() ? end : std::max(now, (relative ? end : now) + span);
  };
  for (StackRun& run : effect.stackRuns) run.end = moved(run.end);
  if (!effect.stackRuns.empty()) effect.lastStackEnd = moved(effect.lastStackEnd);
  const Deadline next = moved(effect.expiresAt);
  touch(sim, instance.holder, Topic::Effects);
  if (next <= now) return expire(sim, instance);
  setExpiry(sim, instance, next);
  noteRefresh(sim, effect);
}

void onExpiryTimer(Sim& sim, InstanceId id) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect) return;
  const Deadline now = sim.present(effect->clock());
  if (effect->alarm > now) return;
  effect->alarm = kNoDeadline;
  if (effect->expiresAt > now) {
    // A waiting copy has no end yet, and its timer calls it to begin.
    if (!effect->ready) return advanceQueues(sim, effect->holder);
    return setExpiry(sim, id, *effect, effect->expiresAt);
  }
  const Instance instance{id, *effect, sim.model[effect->def], sim.world[effect->holder]};
  sim.step(instance.def.source);
  const Scoped because(sim.cause, effect->event);
  if (!instance.def.isSimple) return expireWithExtras(sim, instance);
  thenDeliver(sim, [&] { expire(sim, instance); });
}

}  // namespace gaslab::impl
