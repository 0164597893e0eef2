#include "sim/effects/application.h"

#include "sim/abilities/grants.h"
#include "sim/attributes/levels.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/effects.h"
#include "sim/effects/payloads.h"
#include "sim/effects/periods.h"
#include "sim/effects/queues.h"
#include "sim/effects/stacking.h"
#include "sim/flow/cues.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"

namespace gaslab::impl {
namespace {

GASLAB_INLINE EventRef noteApplication(Sim& sim, EventKind kind, const Application& application, Source source,
                                       Tick duration = 0) {
  if (!sim.settings.numbersEvents) return {};
  return sim.note({.kind = kind,
                   .unit = application.target,
                   .other = application.source,
                   .subject = application.effect.index,
                   .source = source,
                   .a = sim.settings.rate.seconds(duration)});
}

/// What `$STACKS` is to an application that brings several.
GASLAB_RARE int stacksWith(Sim& sim, const Application& application, const Context& context, const Effect* own) {
  const int before = own ? own->stacks : 0;
  const int limit = own ? own->limit : stackLimit(sim, context, sim.model[application.effect]);
  return before + std::clamp(limit - before, 0, application.stacks);
}

/// Gives the context a frame and a payload. If it is to join its own stack, it sees that stack's variables.
GASLAB_NOINLINE void prepare(Sim& sim, const Application& application, const EffectDef& def, InstanceId stack,
                             Context& context) {
  if (application.payload)
    context.payload = def.isInstant() ? application.payload : copyPayload(sim, application.payload);
  else if (!application.callers.empty() || def.needsPayload)
    context.payload = newPayload(sim, application.effect, application.callers);
  const Effect* own = stack && sim.world[stack].def == application.effect ? &sim.world[stack] : nullptr;
  if (own) context.stacks = own->stacks < own->limit ? own->stacks + 1 : own->stacks;
  context.frame = def.isNested ? frameAround(sim, def, application.frame, application.source) : FrameId{};
  if (def.needsFrame) {
    context.frame = newFrame(sim, def.scope, context.frame);
    if (own)
      sim.world[context.frame].values = sim.world[own->frame].values;
    else
      startVariables(sim, context);
  }
  if (def.stacking.stacksAtOnce) context.stacks = stacksWith(sim, application, context, own);
}

GASLAB_RARE void refuseDuration(Sim& sim, const Application& application, const EffectDef& def, Number seconds) {
  const Source source = application.duration ? application.place : def.duration.source;
  refuse(sim, application, {{false, say(Msg::CheckDuration, seconds), sim.model.sources.place(source), {}}});
}

/// 0 if it is refused for having no length.
GASLAB_INLINE Span durationOf(Sim& sim, const Application& application, const Context& context, const EffectDef& def) {
  if (application.held) return {kNever};
  const Fine written = application.duration ? *application.duration : fineOf(sim, context, def.duration, kLargest);
  if (written.rounded == kLargest) return {kNever};
  Arithmetic math;
  Fine seconds = application.durationScale == kOne ? written : productOf(math, written, {application.durationScale});
  if (def.isScaled) seconds = scaledByRules(sim, context, def, seconds);
  if (seconds.rounded <= kZero) refuseDuration(sim, application, def, seconds.rounded);
  return sim.settings.rate.exactSpan(seconds);
}

void cleanse(Sim& sim, const Application& application, const EffectDef& def, InstanceId stack) {
  const Age spared = stack ? sim.world[stack].age : 0;
  forEachEffect(
      sim, application.target,
      [&](const Effect& other) {
        const bool isInQueue = def.stacking.queuesOverflow &&
                               isStackFor(sim, other, application.effect, application.source, application.level);
        return other.age != spared && !isInQueue && sim.model.matches(def.removeEffectsWithTags, sim.model[other.def]);
      },
      [&](InstanceId id) { removeEffect(sim, id); });
}

GASLAB_INLINE void execute(Sim& sim, const Application& application, const Context& context, const EffectDef& def) {
  const Scoped because(sim.cause, noteApplication(sim, EventKind::EffectExecuted, application, def.source));
  fixPayload(sim, context);
  if (!def.isSimple && def.removeEffectsWithTags.given()) cleanse(sim, application, def, {});
  raiseApplied(sim, application);
  if (def.isConstant)
    executeFixedModifiers(sim, application.source, application.target, def, application.stacks);
  else
    executeModifiers(sim, context, def);
  if (def.isSimple) return;
  playCues(sim, context, def.cueOnExecute, application.target);
  startSequence(sim, def.onExecute, context);
}

GASLAB_RARE void haltForCrowding(Sim& sim, const Application& application) {
  sim.halt(application.place, say(Msg::TooManyEffects, sim.nameOf(application.target), kMaxEffectsOnUnit));
}

GASLAB_INLINE Instance createInstance(Sim& sim, const Application& application, const Context& context,
                                      const EffectDef& def) {
  Unit& holder = sim.world[application.target];
  if (holder.effects.size() >= kMaxEffectsOnUnit) haltForCrowding(sim, application);
  const int limit = stackLimit(sim, context, def);
  const InstanceId id = sim.world.effects.acquire();
  Effect& effect = sim.world[id];
  static_cast<EffectFields&>(effect) = {.def = application.effect,
                                        .holder = application.target,
                                        .source = application.source,
                                        .age = sim.newAge(),
                                        .limit = limit,
                                        .start = sim.now(),
                                        .isReply = application.isReply,
                                        .level = application.level,
                                        .frame = context.frame,
                                        .payload = context.payload,
                                        .cast = application.cast};
  effect.stackRuns.clear();
  if (sim.hasClocks && !def.setsClock) effect.pace = application.isCooldown ? Pace::Cooldown : Pace::Unit;
  holder.effects.push({id, application.effect});
  holder.tagWatchers += def.watchesTags ? 1 : 0;
  touch(sim, holder, Topic::Effects);
  return {id, effect, def, holder};
}

/// What an instance that is not simple does before it is active. Returns whether it is still there.
GASLAB_INLINE bool introduce(Sim& sim, const Application& application, const Instance& instance,
                             const Context& context) {
  const auto& [id, effect, def, holder] = instance;
  effect.followsDuration = followsOwnDuration(application, def);
  playCues(sim, context, def.cueOnAdd, application.target);
  if (def.onAdd.given()) startSequence(sim, def.onAdd, contextOf(sim, id), {.owner = effect.frame});
  if (!def.grantedAbilities.empty()) addGrants(sim, id);
  return sim.world.effects.has(id);
}

/// It is added as any other, but has no timers, and is not active.
GASLAB_RARE InstanceId addToQueue(Sim& sim, const Application& application, const Instance& instance,
                                  const Context& context, Span duration) {
  const auto& [id, effect, def, holder] = instance;
  effect.duration = duration;
  setWaitingStacks(sim, instance, std::min(application.stacks, effect.limit));
  effect.shield = numberOf(sim, context, def.shield);
  raiseApplied(sim, application);
  if (introduce(sim, application, instance, context)) noteInactive(sim, id);
  return id;
}

GASLAB_NOINLINE InstanceId add(Sim& sim, const Application& application, Context& context, const EffectDef& def,
                               Span duration) {
  fixPayload(sim, context);
  const Instance instance = createInstance(sim, application, context, def);
  const InstanceId id = context.instance = instance.id;
  Effect& effect = instance.effect;
  effect.event = noteApplication(sim, EventKind::EffectAdded, application, def.source, duration.ticks);
  const Scoped because(sim.cause, effect.event);
  if (def.isSimple) {
    addFirstStack(sim, instance, application.held, duration);
  } else if (def.stacking.queuesOverflow && !application.held && mustWait(sim, instance)) {
    return addToQueue(sim, application, instance, context, duration);
  } else {
    addFirstStack(sim, instance, application.held, duration);
    if (application.stacks > 1) addFurtherStacks(sim, instance, application.stacks);
    effect.shield = numberOf(sim, context, def.shield);
  }
  if (def.period.given()) startBeats(sim, instance, context);
  raiseApplied(sim, application);
  if (!def.isSimple) {
    if (!def.follow.empty() || def.ongoingCondition.given()) sim.world.followers.push_back(id);
    if (!introduce(sim, application, instance, context)) return id;
  }
  beginActivity(sim, instance);
  if (def.executeOnApply && effect.active) beat(sim, instance);
  return id;
}

GASLAB_INLINE InstanceId stackFor(Sim& sim, const Application& application, const EffectDef& def) {
  return def.isInstant() || def.stacking.type == StackingType::None ? InstanceId{} : findStack(sim, application, def);
}

GASLAB_INLINE Outcome addOrJoin(Sim& sim, const Application& application, Context& context, const EffectDef& def,
                                InstanceId stack, Span duration) {
  const Outcome outcome = stack ? joinStack(sim, application, stack, context, duration)
                                : Outcome(add(sim, application, context, def, duration));
  if (duration.ticks == kNever && application.cast && !application.hasOwnLevel) tieToPassive(sim, outcome.instance());
  return outcome;
}

GASLAB_NOINLINE Outcome replace(Sim& sim, const Application& application, Context& context, const EffectDef& def,
                                InstanceId stack, Span duration) {
  const Transition transition(sim);
  // The handlers of what it removes may change anything, its stack and its target's life included.
  cleanse(sim, application, def, stack);
  if (!sim.world[application.target].present) return Outcome();
  const InstanceId left = stackFor(sim, application, def);
  if (!left) context.stacks = application.stacks > 1 ? stacksWith(sim, application, context, nullptr) : 1;
  return addOrJoin(sim, application, context, def, left, duration);
}

/// For an application that has been admitted.
GASLAB_INLINE Outcome land(Sim& sim, const Application& application, Context& context, const EffectDef& def,
                           InstanceId stack) {
  if (def.isInstant()) {
    execute(sim, application, context, def);
    return Outcome();
  }
  const Span duration = durationOf(sim, application, context, def);
  if (duration.ticks == 0) return Outcome::refused();
  if (!def.isSimple && def.removeEffectsWithTags.given())
    return replace(sim, application, context, def, stack, duration);
  return addOrJoin(sim, application, context, def, stack, duration);
}

/// It is plain if it brings no values, and its target keeps nothing off.
GASLAB_NOINLINE Outcome landInContext(Sim& sim, const Application& application, const EffectDef& def, InstanceId stack,
                                      bool isPlain) {
  Context context = contextOf(sim, application);
  if (isPlain && def.isSimple && def.isInstant()) {
    context.frame = {};
  } else {
    prepare(sim, application, def, stack, context);
    const bool needsChecks = def.hasRequirements || !isOpen(sim.world[application.target]);
    if (needsChecks && !passesChecks(sim, application, context, def)) return Outcome::refused();
  }
  return land(sim, application, context, def, stack);
}

}  // namespace

Context contextOf(const Sim& sim, const Application& application) {
  const Cast* cast = application.cast ? &sim.world.casts[application.cast] : nullptr;
  return {.self = application.source,
          .target = application.target,
          .holder = application.target,
          .point = cast ? cast->point : sim.world[application.target].position,
          .level = application.level,
          .found = Cell::of(application.target),
          .stacks = application.stacks,
          .beat = application.beat,
          .start = sim.now(),
          .ability = cast ? cast->ability : sim.model[application.effect].owner,
          .effect = application.effect,
          .anchor = Anchor::Holder,
          .isReply = application.isReply,
          .frame = application.frame,
          .cast = application.cast};
}

void refuse(Sim& sim, const Application& application, std::vector<Check> reasons) {
  const Scoped because(sim.cause, noteApplication(sim, EventKind::EffectRefused, application, application.place));
  if (sim.trace) sim.trace->addDetail().checks = std::move(reasons);
  if (isHeard(sim, sim.model[Known::EffectRefused])) enqueueAbout(sim, Known::EffectRefused, application);
}

void enqueueAbout(Sim& sim, Known name, const Application& application) {
  EventInfo info{.name = sim.model[name],
                 .other = application.source,
                 .effect = application.effect,
                 .origin = application.cast ? sim.world[application.cast].ability : sim.model[application.effect].owner,
                 .level = application.level};
  enqueue(sim, application.target, info);
  if (name != Known::EffectApplied || !sim.model.hearsGifts || !application.source) return;
  info.name = sim.model[Known::EffectGiven];
  info.other = application.target;
  enqueue(sim, application.source, info);
}

Fine scaledByRules(Sim& sim, const Context& context, const EffectDef& def, Fine seconds) {
  Arithmetic math;
  for (const DurationRule& rule : sim.model.rules.durationScales) {
    if (sim.model.matches(rule.tags, def)) seconds = productOf(math, seconds, fineOf(sim, context, rule.scale));
  }
  return seconds;
}

Outcome applyEffect(Sim& sim, const Application& application) {
  const EffectDef& def = sim.model[application.effect];
  const Nested nested(sim, def.source);
  sim.step(application.place);
  if (sim.cutOff) return Outcome::refused();
  const InstanceId stack = stackFor(sim, application, def);
  const bool isPlain = !application.payload && application.callers.empty() && isOpen(sim.world[application.target]);
  if (def.isConstant && isPlain) return land(sim, application, sim.unread, def, stack);
  return landInContext(sim, application, def, stack, isPlain);
}

InstanceId holdEffect(Sim& sim, const Context& context, EffectId effect, UnitId target, Source place,
                      std::span<const CallerValue> callers) {
  Application application = Application::from(context, effect, target, place);
  application.held = true;
  application.callers = callers;
  return applyEffect(sim, application).instance();
}

}  // namespace gaslab::impl
