#include "sim/tick.h"

#include "sim/abilities/buffer.h"
#include "sim/abilities/price.h"
#include "sim/abilities/rotations.h"
#include "sim/abilities/timelines.h"
#include "sim/effects/periods.h"
#include "sim/effects/stacking.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/look_ahead.h"
#include "sim/space/motion.h"
#include "sim/space/projectiles.h"
#include "sim/space/walls.h"
#include "sim/space/zones.h"
#include "sim/state/collector.h"
#include "sim/time/following.h"
#include "sim/time/history.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

void expireSummon(Sim& sim, Handle<Unit> summon) {
  const Unit& body = sim.world.units[summon.index];
  if (body.serial != summon.generation) return;
  const Scoped because(sim.cause, body.spawn);
  thenDeliver(sim, [&] { dismiss(sim, {summon.index}); });
}

void goOff(Sim& sim, const Timer& timer) {
  switch (timer.kind) {
    case TimerKind::EffectBeat: return onBeatTimer(sim, timer.subject<Effect>());
    case TimerKind::AreaBeat: return onAreaBeat(sim, timer.subject<Zone>());
    case TimerKind::EffectExpiry: return onExpiryTimer(sim, timer.subject<Effect>());
    case TimerKind::Cooldown: return onChargeTimer(sim, timer.subject<AbilitySlot>());
    case TimerKind::AreaExpiry: return onAreaExpiry(sim, timer.subject<Zone>());
    case TimerKind::SummonExpiry: return expireSummon(sim, timer.subject<Unit>());
    case TimerKind::Sequence: return wakeSequence(sim, timer.subject<Sequence>());
    case TimerKind::Timeline: return onTimelineTimer(sim, timer.subject<Cast>());
    case TimerKind::Command: return;
  }
}

bool isForEffect(const Timer& timer) {
  return timer.kind == TimerKind::EffectBeat || timer.kind == TimerKind::EffectExpiry;
}

GASLAB_INLINE void warmSubject(const Sim& sim, const Timer& timer) {
  if (timer.kind == TimerKind::EffectBeat) return sim.world.effects.warmStart(timer.subject<Effect>(), 1);
  if (timer.kind == TimerKind::EffectExpiry) return sim.world.effects.warmStart(timer.subject<Effect>(), 2);
  if (timer.kind == TimerKind::Sequence) sim.world.sequences.warm(timer.subject<Sequence>());
}

GASLAB_INLINE void warmHolder(Sim& sim, const Timer& timer) {
  if (!isForEffect(timer)) return;
  if (!sim.world.effects.has(timer.subject<Effect>())) return;
  const Effect& effect = sim.world[timer.subject<Effect>()];
  if (timer.kind == TimerKind::EffectExpiry && effect.expiresAt > sim.present(effect.clock())) return;
  const EffectDef& def = sim.model[effect.def];
  if (timer.kind == TimerKind::EffectExpiry || !def.hasFixedBeat) warmUnit(sim, effect.holder);
  if (!def.modifiers.empty()) warmAttribute(sim, {effect.holder, def.modifiers.front().attribute});
}

void runDueTimers(Sim& sim, Phase phase) {
  sim.world.timers.take(sim.now(), phase, sim.due, sim.dueScratch);
  forEachLookingAhead(
      sim, sim.due, [&](const Timer& timer) { goOff(sim, timer); },
      [&](const Timer& timer) { warmSubject(sim, timer); }, [&](const Timer& timer) { warmHolder(sim, timer); });
}

GASLAB_INLINE void runTimers(Sim& sim, Phase phase) {
  sim.phase = phase;
  if (sim.world.timers.mayHave(sim.now(), phase)) runDueTimers(sim, phase);
}

void wakeTimeWatchers(Sim& sim) {
  std::vector<Watch>& watchers = sim.world.timeWatchers;
  if (watchers.empty()) return;
  thenDeliver(sim, [&] {
    wakeWatchers(sim, watchers, 0);
    watchers.clear();
  });
}

}  // namespace

void beginTick(Sim& sim) {
  WorldState& world = sim.world;
  GASLAB_ASSERT(!world.isMidTick);
  world.isMidTick = true;
  if (std::exchange(world.started, true)) ++world.tick;
  sim.phase = Phase::Periods;
  sim.step({});
  wakeTimeWatchers(sim);
  runTimers(sim, Phase::Periods);
  runTimers(sim, Phase::Expiries);
  if (!world.walls.empty()) expireWalls(sim);
  sim.phase = Phase::Motion;
  thenDeliver(sim, [&] { moveUnits(sim); });
  if (!world.projectileOrder.empty()) moveProjectiles(sim);
  if (!world.zoneOrder.empty()) updateZones(sim);
  runTimers(sim, Phase::Sequences);
  sim.phase = Phase::Commands;
  if (!world.buffered.empty()) retryBuffered(sim);
}

void endTick(Sim& sim) {
  WorldState& world = sim.world;
  sim.phase = Phase::Rotations;
  runRotations(sim);
  if (!world.followers.empty()) followTimes(sim);
  settle(sim);
  if (!sim.pending.empty()) deliverPending(sim, 0);
  noteHistory(sim);
  sim.haltIfDoomed();
  GASLAB_ASSERT(sim.pending.empty() && sim.dirty.empty() && sim.stack.empty() && sim.strikes.empty());
  world.isMidTick = false;
  world.links.clear();
  world.effects.recycle();
  world.projectiles.recycle();
  world.zones.recycle();
  world.moves.recycle();
  collectIfDue(sim);
}

}  // namespace gaslab::impl
