#include "sim/time/following.h"

#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/effects/periods.h"
#include "sim/effects/stacking.h"
#include "sim/effects/tags.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/events.h"

namespace gaslab::impl {
namespace {

void followPeriod(Sim& sim, const Instance& instance, const Context& context) {
  Effect& effect = instance.effect;
  const Period period = periodOf(sim, context, instance.def.period);
  const Number before = effect.rhythm.period.seconds;
  if (period.seconds == before) return;
  const Deadline now = sim.present(effect.clock());
  const Number left = scaled(Number::whole(effect.rhythm.next - now), period.seconds.millionths, before.millionths);
  const Deadline next = now + std::clamp(countOf(Arithmetic{}.round(left)), 1, kNever);
  effect.rhythm = {period, next, 0, next};
  sim.setTimer(TimerKind::EffectBeat, next, effect.age, instance.id, effect.clock());
}

void followDuration(Sim& sim, const Instance& instance, const Context& context) {
  Effect& effect = instance.effect;
  if (effect.duration.ticks >= kNever) return;
  const Fine written = fineOf(sim, context, instance.def.duration);
  const Span length = sim.settings.rate.exactSpan(scaledByRules(sim, context, instance.def, written));
  if (length.ticks == effect.duration.ticks || length.ticks >= kNever) return;
  const Tick change = length.ticks - std::exchange(effect.duration, length).ticks;
  retime(sim, instance.id, sim.settings.rate.lengthOf(Number::whole(change)).rounded, true);
}

void followCondition(Sim& sim, const Instance& instance) {
  if (testCondition(sim, instance)) reactToTags(sim, instance.effect.holder);
}

}  // namespace

void followTimes(Sim& sim) {
  std::vector<InstanceId>& followers = sim.world.followers;
  // NOLINTNEXTLINE(modernize-loop-convert): handlers may add more, which wait for the next tick.
  for (std::size_t i = 0, count = followers.size(); i < count; ++i) {
    const InstanceId id = followers[i];
    if (!sim.world.effects.has(id)) continue;
    const Instance instance = instanceOf(sim, id);
    const Context context = contextOf(sim, instance.id);
    const Scoped because(sim.cause, instance.effect.event);
    sim.step(instance.def.source);
    if (instance.def.follows(Followed::Period)) followPeriod(sim, instance, context);
    if (instance.effect.followsDuration) thenDeliver(sim, [&] { followDuration(sim, instance, context); });
    if (instance.def.ongoingCondition.given() && sim.world.effects.has(instance.id))
      thenDeliver(sim, [&] { followCondition(sim, instance); });
  }
  std::erase_if(followers, [&](InstanceId id) { return !sim.world.effects.has(id); });
}

}  // namespace gaslab::impl
