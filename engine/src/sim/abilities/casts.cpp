#include "sim/abilities/casts.h"

#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/stats.h"
#include "sim/abilities/timelines.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"
#include "sim/space/motion.h"

namespace gaslab::impl {
namespace {

EventRef noteCast(Sim& sim, EventKind kind, const Cast& cast) {
  return sim.note({.kind = kind,
                   .variant = cast.isCopy,
                   .unit = cast.unit,
                   .other = cast.target,
                   .subject = cast.ability.index,
                   .of = cast.event,
                   .source = sim.model[cast.ability].source,
                   .a = cast.level});
}

EventRef noteEnd(Sim& sim, const Cast& cast, bool cancelled) {
  const EventRef event = noteCast(sim, cancelled ? EventKind::CastCancelled : EventKind::CastEnded, cast);
  if (cancelled && sim.batch && !cast.isCopy) sim.batch->cancelled(cast.unit, cast.ability);
  return event;
}

EventRef noteFailure(Sim& sim, const CastRequest& request, UnitId target, Result result, std::vector<Check> reasons) {
  const EventRef event = sim.note({.kind = EventKind::CastFailed,
                                   .variant = static_cast<std::uint8_t>(result),
                                   .unit = request.unit,
                                   .other = target,
                                   .subject = request.ability.index,
                                   .source = request.source});
  if (sim.trace) sim.trace->addDetail().checks = std::move(reasons);
  // An event that finds it unready is nobody's mistake.
  if (sim.batch && !request.event) sim.batch->tried(request.unit, request.ability, result);
  return event;
}

void raiseForCast(Sim& sim, CastId id, Known name, UnitId on, UnitId other) {
  const Cast& cast = sim.world[id];
  if (!cast.isCopy) raise(sim, on, eventOf(sim, id, name, other));
}

void takeAim(Sim& sim, Cast& cast, const Attempt& attempt) {
  const Context& context = attempt.context;
  cast.target = context.target;
  cast.point = context.point;
  cast.aimedAtPoint = context.aimedAtPoint;
  for (const PassedValue& passed : attempt.request.variables) assign(sim, cast.frame, passed.variable, passed.value);
  turnToward(sim, cast.unit, cast.target ? sim.world[cast.target].position : cast.point);
}

GASLAB_RARE Handle<EventInfo> keepEvent(WorldState& world, const EventInfo& event) {
  const Handle<EventInfo> id = world.startingEvents.acquire();
  world.startingEvents[id] = event;
  return id;
}

CastId createCast(Sim& sim, const Attempt& attempt, const AbilityDef& def) {
  // Whether or not it is traced, so that explaining is never the first to read an attribute.
  if (!sim.model.modifiedStats.empty()) refreshDirty(sim);
  std::vector<Check> stats = sim.trace ? explainStats(sim, attempt.context) : std::vector<Check>();
  const FrameId kept = def.overlaps() ? startKeptFrame(sim, attempt.context) : sim.world[attempt.slot].kept;
  const CastId id = sim.world.casts.acquire();
  Cast& cast = sim.world[id];
  resetKeeping(cast,
               {.ability = attempt.request.ability,
                .slot = attempt.slot,
                .unit = attempt.request.unit,
                .level = attempt.context.level,
                .start = sim.now(),
                .free = attempt.request.free,
                .isCopy = attempt.request.isCopy,
                .isTriggered = attempt.context.isTriggered,
                .occupies = !def.passive && !attempt.request.byEffect && !attempt.request.isCopy,
                .starting = true,
                .frame = newFrame(sim, def.castScope, kept)},
               &Cast::clips, &Cast::holdings);
  if (attempt.request.event) cast.startedBy = keepEvent(sim.world, *attempt.request.event);
  takeAim(sim, cast, attempt);
  cast.event = noteCast(sim, EventKind::Cast, cast);
  if (!stats.empty()) sim.trace->addDetail().checks = std::move(stats);
  if (cast.isCopy) return id;
  if (sim.model.keeps(Tally::Casts)) ++sim.world.counts[{cast.unit, Tally::Casts, def.key}].times;
  if (sim.batch) sim.batch->tried(cast.unit, cast.ability, Result::Success);
  return id;
}

void becomeActive(Sim& sim, CastId id, const AbilityDef& def) {
  Cast& cast = sim.world[id];
  Unit& owner = sim.world[cast.unit];
  cast.active = true;
  cast.age = sim.newAge();
  if (!cast.isCopy) sim.world[cast.slot].active = id;
  if (cast.occupies) sim.world[cast.slot].lastCast = cast.age;
  owner.casts.push_back(id);
  ++owner.tagWatchers;
  touch(sim, owner, Topic::Abilities);
  listenWith(sim, cast.unit, def.triggers, {.kind = Listener::Kind::AbilityTrigger, .age = cast.age, .cast = id});
  if (def.ownedTags.empty()) return;
  const Gained gained = addTags(sim, cast.unit, def.ownedTags, def.source);
  settleWithTags(sim, cast.unit, def.ownedTags, gained);
}

/// Returns whether it became active.
bool open(Sim& sim, CastId id, const AbilityDef& def) {
  const Cast& cast = sim.world[id];
  const AbilitySlot& slot = sim.world[cast.slot];
  if (def.cancelsWithTags.given() && !cast.isCopy) {
    cancelCasts(sim, cast.unit,
                [&](const Cast& other) { return sim.model.matches(def.cancelsWithTags, sim.model[other.ability]); });
    // What those did on being cancelled may have cast this very ability, taken it away, or killed its owner.
    if (soleCast(sim, cast.slot) || slot.grants.empty() || !sim.world[cast.unit].alive) return false;
  }
  becomeActive(sim, id, def);
  if (!cast.free && def.commit != Commit::Manual) payCost(sim, contextOf(sim, id));
  if (!cast.free && def.commit == Commit::OnActivate) startCooldown(sim, cast.slot, contextOf(sim, id));
  raiseForCast(sim, id, Known::AbilityActivated, cast.unit, cast.target);
  const bool targetsUnits = def.targeting == Targeting::Enemy || def.targeting == Targeting::Ally;
  if (targetsUnits && cast.target && cast.target != cast.unit)
    raiseForCast(sim, id, Known::AbilityTargeted, cast.target, cast.unit);
  return true;
}

void begin(Sim& sim, const Attempt& attempt, const AbilityDef& def) {
  const CastId id = createCast(sim, attempt, def);
  Cast& cast = sim.world[id];
  const Scoped because(sim.cause, cast.event);
  thenDeliver(sim, [&] {
    if (!open(sim, id, def)) noteEnd(sim, cast, true);
  });
  if (cast.active) startSequence(sim, def.mainActions, contextOf(sim, id), {.owner = cast.frame, .id = &cast.main});
  if (cast.active && def.timeline) startTimeline(sim, id);
  cast.starting = false;
  endIfDone(sim, id);
}

void recast(Sim& sim, CastId id, const Attempt& attempt) {
  const Cast& cast = sim.world[id];
  aimAnew(sim, id, attempt);
  const Scoped because(sim.cause, noteCast(sim, EventKind::Recast, cast));
  thenDeliver(sim, [&] { raiseForCast(sim, id, Known::AbilityRecast, cast.unit, cast.target); });
}

GASLAB_RARE CastId newestCast(Sim& sim, SlotId slot) {
  CastId newest;
  forEachCast(sim, slot, [&](CastId id) { newest = id; });
  return newest;
}

void becomeInactive(Sim& sim, CastId id) {
  Cast& cast = sim.world[id];
  Unit& owner = sim.world[cast.unit];
  cast.active = cast.inTimeline = false;
  std::erase(owner.casts, id);
  if (!cast.isCopy)
    sim.world[cast.slot].active = sim.model[cast.ability].overlaps() ? newestCast(sim, cast.slot) : CastId{};
  --owner.tagWatchers;
  std::erase_if(owner.listeners,
                [&](const Listener& each) { return each.kind == Listener::Kind::AbilityTrigger && each.cast == id; });
  touch(sim, owner, Topic::Abilities);
}

}  // namespace

Context contextOf(const Sim& sim, CastId id) {
  const Cast& cast = sim.world.casts[id];
  return {.self = cast.unit,
          .target = cast.target,
          .point = cast.point,
          .level = cast.level,
          .found = Cell::of(cast.target),
          .start = cast.start,
          .ability = cast.ability,
          .aimedAtPoint = cast.aimedAtPoint,
          .followsCast = true,
          .frame = cast.frame,
          .activity = cast.frame,
          .cast = id,
          .event = cast.startedBy ? sim.world.startingEvents[cast.startedBy] : EventInfo{}};
}

void aimAnew(Sim& sim, CastId id, const Attempt& attempt) {
  Cast& cast = sim.world[id];
  takeAim(sim, cast, attempt);
  for (const SequenceId running : sim.world[cast.frame].sequences) {
    Context& context = sim.world[running].context;
    if (!context.followsCast) continue;
    context.target = cast.target;
    context.point = cast.point;
    context.aimedAtPoint = cast.aimedAtPoint;
    if (!context.searched) context.found = Cell::of(cast.target);
  }
}

Result castAbility(Sim& sim, const CastRequest& request) {
  const Attempt attempt = aim(sim, request);
  std::vector<Check> reasons;
  const Result result = judge(sim, reasons, [&](Verdict& verdict) {
    checkCast(verdict, sim, attempt);
    checkRange(verdict, sim, attempt);
  });
  if (result == Result::FailCost && sim.batch && sim.batch->hearsWants) reportWant(sim, attempt, false);
  if (result == Result::Success)
    carryOut(sim, attempt);
  else
    noteFailure(sim, request, attempt.context.target, result, std::move(reasons));
  return result;
}

void carryOut(Sim& sim, const Attempt& attempt) {
  const AbilityDef& def = sim.model[attempt.request.ability];
  // A client leaves it to the server, and hears of it later.
  if (sim.predictor && def.netExecution == NetExecution::ServerOnly) return;
  const Nested nested(sim, def.source);
  sim.step(attempt.request.source);
  if (sim.cutOff) return;
  const CastId active = soleCast(sim, attempt.slot);
  if (!active || attempt.request.isCopy)
    begin(sim, attempt, def);
  else if (def.toggle)
    endCast(sim, active, false);
  else
    recast(sim, active, attempt);
}

void commitCast(Sim& sim, CastId id, Source source) {
  const Cast& cast = sim.world[id];
  if (!cast.active || cast.free) return;
  const Context context = contextOf(sim, id);
  std::vector<Check> reasons;
  const Result result = judge(sim, reasons, [&](Verdict& verdict) {
    checkCost(verdict, sim, context);
    checkCooldown(verdict, sim, cast.slot);
  });
  if (result != Result::Success) {
    const Scoped because(sim.cause,
                         noteFailure(sim, {cast.unit, cast.ability, source}, cast.target, result, std::move(reasons)));
    return endCast(sim, id, true);
  }
  payCost(sim, context);
  if (sim.model[cast.ability].commit != Commit::OnEnd) startCooldown(sim, cast.slot, context);
}

void endCast(Sim& sim, CastId id, bool cancelled) {
  const Cast& cast = sim.world[id];
  if (!cast.active) return;
  const AbilityDef& def = sim.model[cast.ability];
  const Nested nested(sim, def.source);
  const Scoped because(sim.cause, noteEnd(sim, cast, cancelled));
  const Context context = contextOf(sim, id);
  becomeInactive(sim, id);
  stopSequences(sim, cast.frame, false);
  // Before any handler runs, so that none can cast it again for nothing, and any can shorten it.
  if (def.commit == Commit::OnEnd && !cast.free) startCooldown(sim, cast.slot, context);
  if (cancelled) stopOwnMove(sim, cast.unit, id);
  closeClips(sim, id);
  detach(sim, cast.frame);
  removeTags(sim, cast.unit, def.ownedTags, def.source);
  if (def.ownedTags.empty())
    settle(sim);
  else
    settleWithTags(sim, cast.unit);
  if (cancelled) startSequence(sim, def.onCancel, context);
  startSequence(sim, def.onEnd, context);
  raiseForCast(sim, id, cancelled ? Known::AbilityCancelled : Known::AbilityEnded, cast.unit, cast.target);
  // An event names the cast behind it, so an endless duel of ripostes would otherwise keep every one.
  sim.world[id].startedBy = {};
  const bool isLast = !def.overlaps() || !sim.world[cast.slot].active;
  if (!cast.isCopy && isLast) revokeSpentGrants(sim, cast.slot, cancelled);
}

void endCasts(Sim& sim, SlotId slot, bool cancelled) {
  forEachCast(sim, slot, [&](CastId id) { endCast(sim, id, cancelled); });
}

void endIfDone(Sim& sim, CastId id) {
  const Cast& cast = sim.world[id];
  if (!cast.active || cast.starting || cast.inTimeline || !sim.world[cast.frame].sequences.empty()) return;
  if (sim.model[cast.ability].staysActive()) return;
  const Scoped because(sim.cause, cast.event);
  thenDeliver(sim, [&] { endCast(sim, id, false); });
}

bool isBusy(const WorldState& world, UnitId unit) {
  return std::ranges::any_of(world[unit].casts, [&](CastId id) { return keepsBusy(world, id); });
}

}  // namespace gaslab::impl
