#include "sim/abilities/cast_checks.h"

#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/effects/tags.h"
#include "sim/flow/frames.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

/// One that rolls dice cannot be tried beforehand.
bool choosesTargets(const Expr& condition) { return condition.mentions("TARGET") && !condition.mayRoll(); }

bool mayHit(Sim& sim, const AbilityDef& def, Context context, UnitId unit) {
  if (def.targetRequiredTags.given() && !matches(sim, unit, def.targetRequiredTags)) return false;
  if (matches(sim, unit, def.targetBlockedTags)) return false;
  if (!choosesTargets(def.condition)) return true;
  context.target = unit;
  context.found = Cell::of(unit);
  context.point = sim.world[unit].position;
  if (!sim.dirty.empty()) refreshDirty(sim);
  const DryRun dryRun(sim);
  return holds(sim, context, def.condition);
}

/// The nearest that it may hit. Failing that it is the nearest of all, whom the checks then name.
UnitId usualTarget(Sim& sim, const AbilityDef& def, const Context& context) {
  const Team team = def.targeting == Targeting::Ally ? Team::Ally : Team::Enemy;
  if (def.revives && team == Team::Ally) {
    const auto suits = [&](UnitId unit) { return mayHit(sim, def, context, unit); };
    if (const UnitId fallen = nearestOther(sim, context.self, team, suits, true)) return fallen;
  }
  const UnitId nearest = nearestOther(sim, context.self, team);
  const bool isChoosy = def.targetRequiredTags.given() || def.targetBlockedTags.given() || def.condition.given();
  if (!nearest || !isChoosy || def.targeting == Targeting::Point || mayHit(sim, def, context, nearest)) return nearest;
  const UnitId other =
      nearestOther(sim, context.self, team, [&](UnitId unit) { return mayHit(sim, def, context, unit); });
  return other ? other : nearest;
}

void aimByDefault(Sim& sim, const AbilityDef& def, Context& context) {
  const Targeting targeting = def.targeting;
  if (targeting == Targeting::Self) return;
  const UnitId nearest = usualTarget(sim, def, context);
  if (!nearest && targeting == Targeting::Ally) return;
  context.target = targeting == Targeting::Point ? UnitId{} : nearest;
  context.aimedAtPoint = targeting == Targeting::Point && nearest;
  if (nearest) context.point = sim.world[nearest].position;
}

/// The checks see the variables that are passed, in copies: a failed cast changes nothing.
FrameId trialFrame(Sim& sim, const CastRequest& request, FrameId kept) {
  const AbilityDef& def = sim.model[request.ability];
  const FrameId copy = newFrame(sim, def.keptScope, {});
  sim.world[copy].values = sim.world[kept].values;
  const FrameId frame = newFrame(sim, def.castScope, copy);
  for (const PassedValue& passed : request.variables) assign(sim, frame, passed.variable, passed.value);
  return frame;
}

void checkBlocks(Verdict& verdict, Sim& sim, const Context& context) {
  const AbilityDef& def = sim.model[context.ability];
  for (const CastId id : sim.world[context.self].casts) {
    const AbilityDef& other = sim.model[sim.world[id].ability];
    const bool blocks = &other != &def && sim.model.matches(other.blocksWithTags, def);
    verdict.insist(!blocks, other.blocksWithTags.source, [&] { return say(Msg::CheckBlocked, other.name); });
  }
}

void checkTags(Verdict& verdict, Sim& sim, const Context& context, bool isRecast) {
  const AbilityDef& def = sim.model[context.ability];
  const std::span<const TagId> own = isRecast ? std::span(def.ownedTags) : std::span<const TagId>();
  const std::span<const TagId> targetsOwn = context.target == context.self ? own : std::span<const TagId>();
  verdict.failsWith(Result::FailTagRequirement);
  verdict.require("ActivationRequiredTags", context.self, def.requiredTags, own);
  verdict.forbid("ActivationBlockedTags", context.self, def.blockedTags, own);
  verdict.require("TargetRequiredTags", context.target, def.targetRequiredTags, targetsOwn);
  verdict.forbid("TargetBlockedTags", context.target, def.targetBlockedTags, targetsOwn);
  checkBlocks(verdict, sim, context);
  if (canBeDisabled(def)) verdict.forbid("DisablingTags", context.self, sim.model.rules.disablingTags, own);
}

void checkTargeting(Verdict& verdict, Sim& sim, const CastRequest& request) {
  verdict.failsWith(Result::FailOtherReason);
  verdict.insist(
      request.isGranted || suitsTargeting(sim, request.ability, request.unit, request.target), request.source, [&] {
        return say(Msg::CheckTargeting, wordFor(sim.model[request.ability].targeting), sim.nameOf(request.target));
      });
}

}  // namespace

bool suitsTargeting(const Sim& sim, AbilityId ability, UnitId caster, UnitId target) {
  const AbilityDef& def = sim.model[ability];
  if (!def.insistsOnTargeting || !target || def.targeting == Targeting::Point) return true;
  if (def.targeting == Targeting::Self) return target == caster;
  return (sim.world[target].team == sim.world[caster].team) == (def.targeting == Targeting::Ally);
}

Attempt aim(Sim& sim, const CastRequest& request) {
  Attempt attempt{request, grantedSlot(sim.world, request.unit, request.ability), {}};
  Context& context = attempt.context;
  if (!attempt.slot) return attempt;
  context = contextOf(sim, attempt.slot);
  if (!request.variables.empty()) context.frame = trialFrame(sim, request, context.frame);
  if (request.target || request.point) {
    context.target = request.target;
    context.point = request.point ? *request.point : sim.world[request.target].position;
    context.aimedAtPoint = !request.target;
  } else {
    aimByDefault(sim, sim.model[request.ability], context);
  }
  context.found = Cell::of(context.target);
  return attempt;
}

std::vector<PassedValue> passedValues(Sim& sim, const Context& context, AbilityId ability,
                                      const PassedVariables& given) {
  const AbilityDef& def = sim.model[ability];
  std::vector<PassedValue> values;
  for (const auto& [name, expr, source] : given) {
    const Variable variable = sim.model.findVariable(def.castScope, sim.model[name]);
    const ValueType type = variable.given() ? sim.model[variable].type : ValueType::Unknown;
    if (type == expr.type)
      values.push_back({variable, evaluate(sim, context, expr)});
    else
      sim.fail(source, Msg::CannotPassVariable, def.name, sim.model[name]);
  }
  return values;
}

void checkCast(Verdict& verdict, Sim& sim, const Attempt& attempt) {
  const CastRequest& request = attempt.request;
  const Context& context = attempt.context;
  const AbilityDef& def = sim.model[request.ability];
  verdict.failsWith(Result::FailOtherReason);
  verdict.insist(sim.world[request.unit].alive, {}, [&] { return say(Msg::CheckDead, sim.nameOf(request.unit)); });
  const auto lacks = [&] { return say(Msg::CheckLacksAbility, sim.nameOf(request.unit), def.name); };
  if (!verdict.insist(static_cast<bool>(attempt.slot), request.source, lacks)) return;
  const bool isActive = static_cast<bool>(sim.world[attempt.slot].active);
  if (isActive && def.toggle) return;
  verdict.failsWith(Result::FailHasActivated);
  verdict.insist(!isActive || def.recastable, def.source, [] { return say(Msg::CheckActive); });
  checkTags(verdict, sim, context, isActive);
  if (isActive && def.recastable) return checkTargeting(verdict, sim, request);
  if (!request.free) {
    checkCost(verdict, sim, context);
    checkCooldown(verdict, sim, attempt.slot);
  }
  verdict.failsWith(Result::FailOtherReason);
  verdict.insist(
      !context.target || sim.world[context.target].alive || (def.revives && sim.world[context.target].present),
      request.source, [&] { return say(Msg::CheckDead, sim.nameOf(context.target)); });
  checkTargeting(verdict, sim, request);
  verdict.condition("Condition", context, def.condition);
}

void checkRange(Verdict& verdict, Sim& sim, const Attempt& attempt) {
  const Context& context = attempt.context;
  const Expr& written = sim.model[attempt.request.ability].range;
  if (!written.given() || !attempt.slot || sim.world[attempt.slot].active || !verdict.isWanted()) return;
  const Point from = sim.world[context.self].position;
  const Point to = context.target ? sim.world[context.target].position : context.point;
  const Number range = numberOf(sim, context, written);
  verdict.failsWith(Result::FailOtherReason);
  verdict.record(isWithin(from, to, range), written.source,
                 [&] { return say(Msg::CheckRange, range, distanceBetween(from, to)); });
}

}  // namespace gaslab::impl
