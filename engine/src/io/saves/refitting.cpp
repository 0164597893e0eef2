#include "io/saves/mending.h"

#include "core/text.h"
#include "sim/abilities/rotations.h"
#include "sim/effects/payloads.h"
#include "sim/effects/stacking.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"

namespace gaslab::impl::saves {
namespace {

/// Its own if it needs one, inside that of whatever it was written in.
void refitFrame(Mending& mending, Effect& effect, const EffectDef& def) {
  Sim& sim = mending.sim;
  WorldState& world = mending.world;
  FrameId own = effect.frame && world[effect.frame].scope == def.scope ? effect.frame : FrameId{};
  FrameId around = own ? world[own].parent : effect.frame;
  if (def.isNested && !around)
    around = frameAround(sim, def, effect.cast ? world[effect.cast].frame : FrameId{}, effect.source);
  if (own && !def.needsFrame) {
    stopSequences(sim, own, false);
    mending.closedFrames.push_back(std::exchange(own, {}));
  } else if (!own && def.needsFrame) {
    own = newFrame(sim, def.scope, around);
    mending.newFrames.push_back(own);
  }
  if (own) world[own].parent = around;
  effect.frame = own ? own : around;
}

/// Keeps its end as the new `ExpirationPolicy` keeps one.
void refitExpiry(Effect& effect, const EffectDef& def) {
  const bool isIndependent = def.stacking.expiration == Expiration::Independent;
  if (isIndependent && effect.stackRuns.empty() && effect.timed > 0) {
    effect.stackRuns = {{effect.expiresAt, effect.timed}};
    effect.lastStackEnd = effect.expiresAt;
  } else if (!isIndependent && !effect.stackRuns.empty()) {
    effect.stackRuns.clear();
    effect.expiresAt = effect.lastStackEnd;
  }
}

/// A limit that reads anything was fixed when the effect was applied.
void refitLimit(Mending& mending, Effect& effect, const EffectDef& def) {
  if (def.stacking.limit.isConstant()) effect.limit = stackLimit(mending.sim, {}, def);
  if (def.stacking.type == StackingType::None && (effect.stacks > 1 || effect.holds > 1)) effect.limit = 1;
  if (effect.stacks > effect.limit) mending.lose(LossKind::Effect, def.name, effect.holder, Msg::LossStacks);
  if (waitsInQueue(effect)) {
    effect.stacks = std::min(effect.stacks, effect.limit);
    return;
  }
  for (std::vector<StackRun>& runs = effect.stackRuns; !runs.empty() && effect.timed > effect.limit;) {
    const int dropped = std::min(runs.front().count, effect.timed - effect.limit);
    effect.timed -= dropped;
    runs.front().count -= dropped;
    if (runs.front().count == 0) runs.erase(runs.begin());
    effect.expiresAt = std::ranges::min(runs, {}, &StackRun::end).end;
    effect.lastStackEnd = std::ranges::max(runs, {}, &StackRun::end).end;
  }
  effect.timed = std::min(effect.timed, effect.limit);
  effect.stacks = static_cast<int>(std::min<std::int64_t>(std::int64_t{effect.timed} + effect.holds, effect.limit));
}

/// A new period takes over after the beat that is already due. One that is gained begins once it can be worked out.
void refitRhythm(const Sim& sim, Rhythm& rhythm, const Expr& period) {
  if (!period.given()) rhythm = {};
  if (!period.given() || !period.isConstant() || rhythm.next.isNever() || period.constant.number() <= kZero) return;
  const Period written = sim.settings.rate.period({period.constant.number(), period.rest});
  if (written.seconds != rhythm.period.seconds) rhythm = {written, rhythm.next, 0, rhythm.next};
}

void refitEffect(Mending& mending, InstanceId id) {
  WorldState& world = mending.world;
  Effect& effect = world[id];
  const EffectDef& def = mending.model[effect.def];
  refitFrame(mending, effect, def);
  if (def.needsPayload && !effect.payload) effect.payload = newPayload(mending.sim, effect.def, {});
  refitExpiry(effect, def);
  refitLimit(mending, effect, def);
  refitRhythm(mending.sim, effect.rhythm, def.period);
  effect.followsDuration = effect.followsDuration && def.follows(Followed::Duration);
  if (!def.shield.given()) effect.shield = {};
  const bool follows = !waitsInQueue(effect) && (!def.follow.empty() || def.ongoingCondition.given());
  if (follows && !contains(world.followers, id)) world.followers.push_back(id);
  if (!effect.active || def.rotation.empty() || contains(world.newlySteered, effect.holder)) return;
  const Rotator* rotator = findRotator(world, effect.holder);
  if (!rotator || !rotator->isSteered) world.newlySteered.push_back(effect.holder);
}

}  // namespace

void refit(Mending& mending) {
  for (const InstanceId id : allIn(mending.world.effects)) refitEffect(mending, id);
  for (const ZoneId id : allIn(mending.world.zones)) {
    Zone& zone = mending.world.zones[id];
    if (zone.area) refitRhythm(mending.sim, zone.rhythm, mending.model[zone.area].period);
  }
}

}  // namespace gaslab::impl::saves
