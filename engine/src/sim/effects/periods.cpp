#include "sim/effects/periods.h"

#include "sim/attributes/modifiers.h"
#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/flow/cues.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"

namespace gaslab::impl {
namespace {

void restartRhythm(Sim& sim, InstanceId id, Effect& effect) {
  effect.rhythm.restart(sim.settings.rate, sim.present(effect.clock()), endOf(effect), effect.endRest);
  sim.setTimer(TimerKind::EffectBeat, effect.rhythm.next, effect.age, id, effect.clock());
}

void applyExecution(Sim& sim, const Context& context, const Ref<EffectDef>& execution) {
  Application application = Application::from(context, execution.id(), context.holder, execution.source);
  const Payload& payload = sim.world[context.payload];
  application.callers = payload.callers;
  application.payload = payload.child;
  const bool isInstant = sim.model[execution.id()].isInstant();
  application.stacks = isInstant ? context.stacks : 1;
  if (isInstant) application.beat = context.beat;
  for (int left = isInstant ? 1 : context.stacks; left > 0 && !sim.cutOff; --left) applyEffect(sim, application);
}

GASLAB_NOINLINE void runBeat(Sim& sim, InstanceId id, Effect& effect, const EffectDef& def, Number share) {
  Context context = contextOf(sim, id);
  context.beat = static_cast<std::int32_t>(share.millionths);
  playCues(sim, context, def.cueOnExecute, effect.holder);
  if (def.periodExecution.given()) applyExecution(sim, context, def.periodExecution);
  if (effect.active && def.periodMode == PeriodMode::Execute) executeModifiers(sim, context, def);
  if (effect.active && def.periodMode == PeriodMode::Accumulate) {
    ++effect.beats;
    restateModifiers(sim, instanceOf(sim, id));
    settle(sim, effect.source);
  }
  if (effect.active) startSequence(sim, def.onPeriod, context, {.owner = context.activity});
}

GASLAB_INLINE void beatOnce(Sim& sim, InstanceId id, Effect& effect, const EffectDef& def, Number share = kOne) {
  const Scoped because(sim.cause, sim.note({.kind = EventKind::EffectBeat,
                                            .unit = effect.holder,
                                            .other = effect.source,
                                            .subject = effect.def.index,
                                            .of = effect.event,
                                            .source = def.period.source,
                                            .a = Number::whole(effect.stacks)}));
  const Scoped acting(sim.acting, sim.model.hearsOwnKills && !effect.isReply ? effect.cast : CastId{});
  if (def.hasFixedBeat && share == kOne)
    executeFixedModifiers(sim, effect.source, effect.holder, def, effect.stacks);
  else
    runBeat(sim, id, effect, def, share);
}

/// The clock is passed in, so that the code for the world's has none of the tests for a unit's.
GASLAB_INLINE void beatWhileDue(Sim& sim, InstanceId id, Effect& effect, ClockRef clock) {
  Rhythm& rhythm = effect.rhythm;
  const Deadline now = sim.present(clock);
  if (rhythm.next > now) return;
  const EffectDef& def = sim.model[effect.def];
  const Scoped because(sim.cause, effect.event);
  const Nested nested(sim, def.period.source);
  // A period shorter than a tick beats several times on one.
  do {
    // A fast clock has passed its end too, so this beat waits to see whether it is given more time.
    if (clock.pace != Pace::World && rhythm.next > endOf(effect))
      return sim.setTimer(TimerKind::EffectBeat, sim.present() + 1, effect.age, id);
    sim.step(def.period.source);
    // Whole ticks need no end, which lies outside the line of the cache that a beat touches.
    const bool isWhole = rhythm.period.ticks != 0;
    rhythm.advance(sim.settings.rate, rhythm.next, isWhole ? kNoDeadline : endOf(effect), isWhole ? 0 : effect.endRest);
    if (rhythm.next > now) sim.setTimer(TimerKind::EffectBeat, rhythm.next, effect.age, id, clock);
    if (effect.active) thenDeliver(sim, [&]() GASLAB_INLINE_LAMBDA { beatOnce(sim, id, effect, def); });
  } while (rhythm.next <= now && sim.world.effects.has(id) && !sim.cutOff);
}

GASLAB_NOINLINE void beatByOwnClock(Sim& sim, InstanceId id, Effect& effect) {
  beatWhileDue(sim, id, effect, effect.clock());
}

}  // namespace

Period periodOf(Sim& sim, const Context& context, const Expr& period) {
  const TickRate rate = sim.settings.rate;
  const Fine seconds = fineOf(sim, context, period);
  if (seconds.rounded > kZero) return rate.period(seconds);
  sim.fail(period.source, Msg::PeriodNotPositive, seconds.rounded);
  return rate.period(rate.lengthOf(kOne));
}

void startBeats(Sim& sim, const Instance& instance, const Context& context) {
  instance.effect.rhythm.period = periodOf(sim, context, instance.def.period);
  restartRhythm(sim, instance.id, instance.effect);
}

void rejoinBeats(Sim& sim, const Instance& instance, const Context& context) {
  const EffectDef& def = instance.def;
  if (def.stacking.periodReset == PeriodReset::OnApplication) return startBeats(sim, instance, context);
  if (def.period.isConstant() || def.follows(Followed::Period)) return;
  Rhythm& rhythm = instance.effect.rhythm;
  const Period period = periodOf(sim, context, def.period);
  // A new period takes over after the beat that is already due.
  if (period.seconds != rhythm.period.seconds) rhythm = {period, rhythm.next, 0, rhythm.next};
}

void resumeBeats(Sim& sim, const Instance& instance) {
  const EffectDef& def = instance.def;
  if (!def.period.given() || def.inhibition == Inhibition::NeverReset) return;
  restartRhythm(sim, instance.id, instance.effect);
  if (def.inhibition == Inhibition::ExecuteAndResetPeriod) beat(sim, instance);
}

void beat(Sim& sim, const Instance& instance) { beatOnce(sim, instance.id, instance.effect, instance.def); }

void beatPartly(Sim& sim, const Instance& instance) {
  const auto& [id, effect, def, holder] = instance;
  const Rhythm& rhythm = effect.rhythm;
  const TickRate rate = sim.settings.rate;
  const Deadline end = endOf(effect);
  // Before its first beat at a new period, its origin is that beat.
  const Number elapsed = rhythm.beat > 0
                             ? rate.seconds(end - (rhythm.origin + rate.beat(rhythm.period, rhythm.beat - 1)))
                             : rhythm.period.seconds - rate.seconds(rhythm.next - end);
  if (effect.active && elapsed > kZero) beatOnce(sim, id, effect, def, std::min(elapsed / rhythm.period.seconds, kOne));
}

void onBeatTimer(Sim& sim, InstanceId id) {
  Effect* effect = sim.world.effects.find(id);
  if (!effect) return;
  if (effect->pace != Pace::World) return beatByOwnClock(sim, id, *effect);
  beatWhileDue(sim, id, *effect, {});
}

}  // namespace gaslab::impl
