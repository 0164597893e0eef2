#include "sim/abilities/cast_checks.h"

#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/stats.h"
#include "sim/effects/tags.h"
#include "sim/flow/frames.h"
#include "sim/inspection.h"
#include "sim/limits.h"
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

/// The nearest that it may hit, or nobody if that is its caster. Failing that it is the nearest of all, whom the checks
/// then name.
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
  if (other || (team == Team::Ally && mayHit(sim, def, context, context.self))) return other;
  return nearest;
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

void checkBlocks(Verdict& verdict, Sim& sim, const Context& context, const CastRequest& request) {
  const AbilityDef& def = sim.model[context.ability];
  for (const CastId id : sim.world[context.self].casts) {
    const AbilityDef& other = sim.model[sim.world[id].ability];
    const bool isWaitedFor = request.isEarly && !other.passive && !other.toggle;
    const bool isAnother = &other != &def || (def.overlaps() && !request.isCopy);
    const bool blocks = isAnother && !isWaitedFor && sim.model.matches(other.blocksWithTags, def);
    verdict.insist(!blocks, other.blocksWithTags.source, [&] { return say(Msg::CheckBlocked, other.name); });
  }
}

/// The tags that do not count against a cast: its own, if it is cast again, or those of the casts that it waits for.
TagList excusedTags(const Sim& sim, const CastRequest& request, bool isRecast) {
  TagList tags;
  for (const CastId id : isRecast || request.isCopy || request.isEarly ? std::span(sim.world[request.unit].casts)
                                                                       : std::span<const CastId>()) {
    const Cast& cast = sim.world.casts[id];
    const AbilityDef& def = sim.model[cast.ability];
    const bool isExcused = cast.ability == request.ability || (request.isEarly && !def.passive && !def.toggle);
    if (isExcused) tags.insert(tags.end(), def.ownedTags.begin(), def.ownedTags.end());
  }
  return tags;
}

/// The rules' tags are told of only where they stand in the way.
void checkRules(Verdict& verdict, Sim& sim, const Context& context, std::span<const TagId> own) {
  const Rules& rules = sim.model.rules;
  const AbilityDef& def = sim.model[context.ability];
  for (const BlockingRule& rule :
       canBeDisabled(def) ? std::span(rules.blockingTags) : std::span<const BlockingRule>()) {
    if (matches(sim, context.self, rule.tags, own) && sim.model.covers(rule, def))
      verdict.forbid("BlockingTags", context.self, rule.tags, own);
  }
  if (!context.target || !isHidden(sim, context.self, context.target)) return;
  if (isUntargetable(sim, context.self, context.target))
    verdict.forbid("UntargetableTags", context.target, rules.untargetableTags);
  else
    verdict.forbid("HiddenTags", context.target, rules.hiddenTags);
}

void checkTags(Verdict& verdict, Sim& sim, const Attempt& attempt, bool isRecast) {
  const Context& context = attempt.context;
  const AbilityDef& def = sim.model[context.ability];
  const TagList excused = excusedTags(sim, attempt.request, isRecast);
  const std::span<const TagId> own = excused;
  const std::span<const TagId> targetsOwn = context.target == context.self ? own : std::span<const TagId>();
  verdict.failsWith(Result::FailTagRequirement);
  verdict.require("ActivationRequiredTags", context.self, def.requiredTags, isRecast ? own : std::span<const TagId>());
  verdict.forbid("ActivationBlockedTags", context.self, def.blockedTags, own);
  verdict.require("TargetRequiredTags", context.target, def.targetRequiredTags, targetsOwn);
  verdict.forbid("TargetBlockedTags", context.target, def.targetBlockedTags, targetsOwn);
  checkBlocks(verdict, sim, context, attempt.request);
  if (canBeDisabled(def)) verdict.forbid("DisablingTags", context.self, sim.model.rules.disablingTags, own);
  checkRules(verdict, sim, context, own);
}

void checkTargeting(Verdict& verdict, Sim& sim, const CastRequest& request) {
  verdict.failsWith(Result::FailOtherReason);
  verdict.insist(
      request.isGranted || suitsTargeting(sim, request.ability, request.unit, request.target), request.source, [&] {
        return say(Msg::CheckTargeting, wordFor(sim.model[request.ability].targeting), sim.nameOf(request.target));
      });
}

GASLAB_RARE void checkRoom(Verdict& verdict, const Sim& sim, const Attempt& attempt) {
  const auto running = std::ranges::count_if(sim.world[attempt.request.unit].casts,
                                             [&](CastId id) { return sim.world.casts[id].slot == attempt.slot; });
  verdict.insist(running < kMaxOverlappingCasts, sim.model[attempt.request.ability].source,
                 [] { return say(Msg::CheckTooManyCasts, kMaxOverlappingCasts); });
}

/// Those that come after its price.
void checkCircumstances(Verdict& verdict, Sim& sim, const Attempt& attempt) {
  const CastRequest& request = attempt.request;
  const Context& context = attempt.context;
  const AbilityDef& def = sim.model[request.ability];
  verdict.failsWith(Result::FailOtherReason);
  verdict.insist(
      !context.target || sim.world[context.target].alive || (def.revives && sim.world[context.target].present),
      request.source, [&] { return say(Msg::CheckDead, sim.nameOf(context.target)); });
  checkTargeting(verdict, sim, request);
  const bool isStopped = sim.rateOf(sim.clockOf(request.unit)) == kZero && canBeDisabled(def) && !request.isGranted;
  verdict.insist(!isStopped, {}, [&] { return say(Msg::CheckClockStopped, sim.nameOf(request.unit)); });
  verdict.condition("Condition", context, def.condition);
}

}  // namespace

bool suitsTargeting(const Sim& sim, AbilityId ability, UnitId caster, UnitId target) {
  const AbilityDef& def = sim.model[ability];
  if (!def.insistsOnTargeting || !target || def.targeting == Targeting::Point) return true;
  if (def.targeting == Targeting::Self) return target == caster;
  return (sim.world[target].team == sim.world[caster].team) == (def.targeting == Targeting::Ally);
}

Attempt aim(Sim& sim, const CastRequest& request) {
  Attempt attempt{request,
                  request.isCopy ? slotOf(sim.world[request.unit], request.ability)
                                 : grantedSlot(sim.world, request.unit, request.ability),
                  {}};
  Context& context = attempt.context;
  if (!attempt.slot) return attempt;
  context = contextOf(sim, attempt.slot);
  context.level = request.level.value_or(context.level);
  context.isTriggered = request.byAction || request.isGranted;
  if (request.event) context.event = *request.event;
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
  const bool isActive = soleCast(sim, attempt.slot) && !request.isCopy && !request.isEarly;
  if (isActive && def.toggle) return;
  if (const InstanceId idle = request.isCopy ? InstanceId{} : idleGranter(sim, attempt.slot)) {
    const EffectDef& granter = sim.model[sim.world[idle].def];
    verdict.insist(false, granter.source, [&] { return say(Msg::CheckGrantInactive, granter.name); });
  }
  verdict.failsWith(Result::FailHasActivated);
  if (def.overlaps()) checkRoom(verdict, sim, attempt);
  verdict.insist(!isActive || def.recastable, def.source, [] { return say(Msg::CheckActive); });
  checkTags(verdict, sim, attempt, isActive);
  if (isActive && def.recastable) return checkTargeting(verdict, sim, request);
  if (!request.free) {
    checkCost(verdict, sim, context);
    if (!request.isEarly) checkCooldown(verdict, sim, attempt.slot);
  }
  checkCircumstances(verdict, sim, attempt);
}

std::optional<Number> rangeOf(Sim& sim, const Context& context) {
  const Expr& written = sim.model[context.ability].range;
  if (!written.given()) return std::nullopt;
  return statOf(sim, context, AbilityField::Range, written, numberOf(sim, context, written));
}

void checkRange(Verdict& verdict, Sim& sim, const Attempt& attempt) {
  const Context& context = attempt.context;
  const Expr& written = sim.model[attempt.request.ability].range;
  if (!written.given() || !attempt.slot || attempt.request.isCopy || !verdict.isWanted()) return;
  if (soleCast(sim, attempt.slot) && !attempt.request.isEarly) return;
  const Point from = sim.world[context.self].position;
  const Point to = context.target ? sim.world[context.target].position : context.point;
  const Number range = rangeOf(sim, context).value_or(kLargest);
  const Number sizes = sim.world[context.self].radius + (context.target ? sim.world[context.target].radius : kZero);
  verdict.failsWith(Result::FailOtherReason);
  verdict.record(isWithin(from, to, range + sizes), written.source,
                 [&] { return say(Msg::CheckRange, range, std::max(kZero, distanceBetween(from, to) - sizes)); });
}

void reportWant(Sim& sim, const Attempt& attempt, bool byRotation) {
  const Inspection inspection(sim, Inspection::Errors::Muted);
  Verdict verdict(sim, nullptr);
  checkCooldown(verdict, sim, attempt.slot);
  if (verdict.passed()) checkCircumstances(verdict, sim, attempt);
  if (!byRotation) checkRange(verdict, sim, attempt);
  if (verdict.passed()) reportShortfalls(sim, attempt.context, byRotation);
}

Failures failuresOf(Sim& sim, const CastRequest& request) {
  if (!sim.dirty.empty()) refreshDirty(sim);
  Failures failures;
  Verdict verdict(sim, &failures.checks, &failures.results);
  const Attempt attempt = aim(sim, request);
  checkCast(verdict, sim, attempt);
  checkRange(verdict, sim, attempt);
  std::erase_if(failures.checks, [](const Check& check) { return check.passed; });
  return failures;
}

Result readinessOf(Sim& sim, const CastRequest& request) {
  Verdict verdict(sim, nullptr);
  checkCast(verdict, sim, aim(sim, request));
  return verdict.result();
}

Result tryCast(Sim& sim, const CastRequest& request) {
  if (!sim.dirty.empty()) refreshDirty(sim);
  const DryRun dryRun(sim);
  Verdict verdict(sim, nullptr);
  const Attempt attempt = aim(sim, request);
  checkCast(verdict, sim, attempt);
  checkRange(verdict, sim, attempt);
  return verdict.result();
}

}  // namespace gaslab::impl
