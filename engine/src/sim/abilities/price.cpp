#include "sim/abilities/price.h"

#include "core/text.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/stats.h"
#include "sim/attributes/aggregation.h"
#include "sim/effects/stacking.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/inspection.h"

namespace gaslab::impl {
namespace {

/// What paying would leave of one attribute.
struct Trial {
  AttributeId attribute;
  Source source;
  Number left;
};

Number amountOf(Sim& sim, const Context& context, const Expr& amount) {
  return statOf(sim, context, AbilityField::Cost, amount, numberOf(sim, context, amount)) *
         currentOr(sim, {context.self, sim.model.costScale}, kOne);
}

Application priceEffect(const Context& context, const Ref<EffectDef>& effect) {
  return Application::from(context, effect.id(), context.self, effect.source);
}

Number leastOf(const AttributeDef& def, const Attribute& state) { return def.min.given() ? state.min : kZero; }

bool canPay(const AttributeDef& def, const Attribute& state, const Trial& trial) {
  return trial.left >= leastOf(def, state) || trial.left >= state.base;
}

void checkTrial(Verdict& verdict, Sim& sim, UnitId unit, const Trial& trial) {
  const AttributeDef& def = sim.model[trial.attribute];
  const auto lacks = [&] { return say(Msg::LacksAttribute, sim.nameOf(unit), def.name); };
  if (!verdict.insist(hasAttribute(sim, {unit, trial.attribute}), trial.source, lacks)) return;
  const Attribute& state = freshState(sim, {unit, trial.attribute});
  verdict.record(canPay(def, state, trial), trial.source, [&] {
    return say(Msg::CheckCost, state.base - trial.left, def.name, sim.nameOf(unit), state.base - leastOf(def, state));
  });
}

/// An instant effect's modifiers, tried in turn on copies of the base values.
std::vector<Trial> tryCostEffect(Sim& sim, const Context& caster, const Ref<EffectDef>& cost) {
  const EffectDef& def = sim.model[cost.id()];
  const Context context = contextOf(sim, priceEffect(caster, cost));
  std::vector<Trial> trials;
  for (const ModifierDef& modifier : def.modifiers) {
    if (!holds(sim, context, modifier.condition)) continue;
    auto trial = std::ranges::find(trials, modifier.attribute, &Trial::attribute);
    if (trial == trials.end()) {
      trial = trials.insert(
          trial, {modifier.attribute, modifier.source, freshState(sim, {caster.self, modifier.attribute}).base});
    }
    Arithmetic math;
    trial->left = modified(math, trial->left, modifier.operation, numberOf(sim, context, modifier.magnitude));
  }
  return trials;
}

template <class Visit>
void forEachTrial(Sim& sim, const Context& context, Visit visit) {
  const AbilityDef& def = sim.model[context.ability];
  // Several lines are paid from one attribute only where an effect says which.
  Trial trial;
  for (const auto& [attribute, amount, source] : def.cost) {
    const AttributeId payer = payerOf(sim, context, attribute);
    const Number left = payer == trial.attribute ? trial.left : freshState(sim, {context.self, payer}).base;
    trial = {payer, source, left - amountOf(sim, context, amount)};
    visit(trial);
  }
  if (!def.costEffect.given()) return;
  for (const Trial& each : tryCostEffect(sim, context, def.costEffect)) visit(each);
}

/// Before it is applied, from the same rolls.
void reportCostEffect(Sim& sim, const Context& context, const Ref<EffectDef>& cost) {
  const Inspection inspection(sim, Inspection::Errors::Muted);
  for (const Trial& trial : tryCostEffect(sim, context, cost)) {
    const AttributeRef ref{context.self, trial.attribute};
    sim.batch->paid(ref, stateOf(sim, ref).base - trial.left);
  }
}

bool grantsAnyOf(const Model& model, const Effect& effect, const TagList& tags) {
  return effect.active &&
         std::ranges::any_of(tags, [&](TagId tag) { return model.anyUnder(model[effect.def].grantedTags, tag); });
}

const TagList& cooldownTags(const Model& model, const AbilityDef& def) {
  return model[def.cooldownEffect.id()].grantedTags;
}

bool isWaiting(const Sim& sim, const AbilitySlot& slot) { return slot.readyAt > sim.present(sim.clockOf(slot)); }

Fine cooldownOf(Sim& sim, const Context& context, const Expr& written) {
  const Fine seconds = fineOf(sim, context, written, kLargest);
  if (seconds.rounded == kLargest) return seconds;
  const Number changed = statOf(sim, context, AbilityField::Cooldown, written, seconds.rounded);
  return changed == seconds.rounded ? seconds : Fine{changed};
}

/// One with a plain cooldown may have been given charges while that was running.
int chargesSpent(const Sim& sim, const AbilitySlot& slot) {
  return slot.spentCharges == 0 && isWaiting(sim, slot) ? 1 : slot.spentCharges;
}

bool isCoolingDown(const Sim& sim, const AbilitySlot& slot) {
  const AbilityDef& def = sim.model[slot.ability];
  if (!def.cooldownEffect.given()) return isWaiting(sim, slot);
  return std::ranges::any_of(cooldownTags(sim.model, def), [&](TagId tag) { return hasTag(sim, slot.unit, tag); });
}

void noteSlot(Sim& sim, EventKind kind, const AbilitySlot& slot, Number amount, EventRef effect = {}) {
  const AbilityDef& def = sim.model[slot.ability];
  const Source source = def.cooldown.given() ? def.cooldown.source : def.source;
  sim.note(
      {.kind = kind, .unit = slot.unit, .subject = slot.ability.index, .of = effect, .source = source, .a = amount});
}

void noteCharges(Sim& sim, SlotId id) {
  touch(sim, sim.world[sim.world[id].unit], Topic::Abilities);
  noteSlot(sim, EventKind::Charges, sim.world[id], Number::whole(chargesReady(sim, id)));
}

void setReadyAt(Sim& sim, SlotId id, Deadline when);

void startRecharge(Sim& sim, SlotId id, const Context& context) {
  const Fine seconds = cooldownOf(sim, context, sim.model[context.ability].cooldown);
  const Number scale = currentOr(sim, {context.self, sim.model.cooldownScale}, kOne);
  if (seconds.rounded == kLargest) return setReadyAt(sim, id, kNoDeadline);
  AbilitySlot& slot = sim.world[id];
  Arithmetic math;
  Span span = sim.settings.rate.exactSpan(productOf(math, seconds, {scale}));
  const Deadline now = sim.present(sim.clockOf(slot));
  if (slot.readyAt == now) span = span.following(slot.readyRest);
  slot.readyRest = span.rest;
  setReadyAt(sim, id, now + span.ticks);
}

void regainCharge(Sim& sim, SlotId id) {
  --sim.world[id].spentCharges;
  noteCharges(sim, id);
  if (sim.world[id].spentCharges > 0) startRecharge(sim, id, contextOf(sim, id));
}

void setReadyAt(Sim& sim, SlotId id, Deadline when) {
  AbilitySlot& slot = sim.world[id];
  const ClockRef clock = sim.clockOf(slot);
  const bool changes = std::max(when, slot.readyAt) > sim.present(clock);
  slot.readyAt = when;
  touch(sim, sim.world[slot.unit], Topic::Abilities);
  if (changes) noteSlot(sim, EventKind::Cooldown, slot, sim.secondsUntil(when, clock));
  if (slot.spentCharges == 0) return;
  if (when > sim.present(clock))
    sim.setTimer(TimerKind::Cooldown, when, slot.age, id, clock);
  else
    regainCharge(sim, id);
}

void applyCooldownEffect(Sim& sim, SlotId id, const Context& context, const AbilityDef& def) {
  Application application = priceEffect(context, def.cooldownEffect);
  application.isCooldown = true;
  if (def.cooldown.given()) {
    application.duration = cooldownOf(sim, context, def.cooldown);
  } else if (isModified(sim, {context.self, context.ability, AbilityField::Cooldown})) {
    application.duration = cooldownOf(sim, context, sim.model[application.effect].duration);
  }
  application.durationScale = currentOr(sim, {context.self, sim.model.cooldownScale}, kOne);
  if (const Effect* effect = sim.world.effects.find(applyEffect(sim, application).instance())) {
    noteSlot(sim, EventKind::Cooldown, sim.world[id], secondsLeft(sim, *effect), effect->event);
  }
}

/// For a field whose expression may ask for that very field. Past a few rounds of that, it is 0.
template <class Read>
Number readField(Sim& sim, SlotId id, Read read) {
  if (sim.attributeDepth >= kMaxAttributeDepth) return kZero;
  const Scoped depth(sim.attributeDepth, sim.attributeDepth + kMaxAttributeDepth / 4);
  return read(contextOf(sim, id));
}

}  // namespace

std::vector<Cost> costsOf(Sim& sim, const Context& context) {
  const DryRun dryRun(sim);
  const AbilityDef& def = sim.model[context.ability];
  std::vector<Cost> costs;
  costs.reserve(def.cost.size());
  for (const auto& line : def.cost)
    costs.push_back({payerOf(sim, context, line.key), amountOf(sim, context, line.value)});
  if (!def.costEffect.given()) return costs;
  for (const Trial& each : tryCostEffect(sim, context, def.costEffect))
    costs.push_back({each.attribute, freshState(sim, {context.self, each.attribute}).base - each.left});
  return costs;
}

Number ownCooldownOf(Sim& sim, const Context& context) {
  const DryRun dryRun(sim);
  const AbilityDef& def = sim.model[context.ability];
  if (!def.cooldown.given() && !def.cooldownEffect.given()) return kZero;
  const Expr& written =
      def.cooldown.given() ? static_cast<const Expr&>(def.cooldown) : sim.model[def.cooldownEffect.id()].duration;
  const Number seconds = cooldownOf(sim, context, written).rounded;
  return seconds == kLargest ? kLargest : seconds * currentOr(sim, {context.self, sim.model.cooldownScale}, kOne);
}

Number fullCooldownOf(Sim& sim, const Context& context) {
  const Number seconds = ownCooldownOf(sim, context);
  if (seconds == kZero || seconds == kLargest) return seconds;
  const Number rate = sim.rateOf(sim.clockOf(context.self, Pace::Cooldown));
  return rate == kZero ? kLargest : seconds / rate;
}

void checkCost(Verdict& verdict, Sim& sim, const Context& context) {
  if (!verdict.isWanted()) return;
  // Paying makes the same rolls, and reports any error.
  if (!sim.dirty.empty()) refreshDirty(sim);
  const DryRun dryRun(sim);
  verdict.failsWith(Result::FailCost);
  forEachTrial(sim, context, [&](const Trial& trial) { checkTrial(verdict, sim, context.self, trial); });
}

void reportShortfalls(Sim& sim, const Context& context, bool byRotation) {
  forEachTrial(sim, context, [&](const Trial& trial) {
    const AttributeRef ref{context.self, trial.attribute};
    const AttributeDef& def = sim.model[trial.attribute];
    const Attribute& state = stateOf(sim, ref);
    if (hasAttribute(sim, ref) && !canPay(def, state, trial))
      sim.batch->lacked(ref, state.base - trial.left + leastOf(def, state), byRotation);
  });
}

void payCost(Sim& sim, const Context& context) {
  const AbilityDef& def = sim.model[context.ability];
  if (def.costEffect.given() && sim.batch) reportCostEffect(sim, context, def.costEffect);
  if (def.costEffect.given()) applyEffect(sim, priceEffect(context, def.costEffect));
  // Every amount is worked out before any is paid, as it was when they were checked.
  const std::size_t first = sim.stack.size();
  for (const auto& line : def.cost) sim.stack.push(Cell::of(amountOf(sim, context, line.value)));
  for (std::size_t i = 0; i < def.cost.size(); ++i) {
    const AttributeRef ref{context.self, payerOf(sim, context, def.cost[i].key)};
    const Number amount = sim.stack[first + i].number();
    if (!hasAttribute(sim, ref)) continue;
    if (sim.batch) sim.batch->paid(ref, amount);
    setBase(sim, ref, freshState(sim, ref).base - amount, def.cost[i].source);
  }
  sim.stack.truncate(first);
  settle(sim, context.self);
}

Number totalCost(Sim& sim, SlotId id) {
  return readField(sim, id, [&](const Context& context) {
    Number total;
    for (const auto& line : sim.model[context.ability].cost) total = total + amountOf(sim, context, line.value);
    return total;
  });
}

void checkCooldown(Verdict& verdict, Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  const AbilityDef& def = sim.model[slot.ability];
  if (!verdict.isWanted() || (!def.cooldown.given() && !def.cooldownEffect.given() && !def.charges.given())) return;
  verdict.failsWith(Result::FailCooldown);
  const int ready = chargesReady(sim, id);
  const Source source = def.cooldownEffect.given() ? def.cooldownEffect.source : def.cooldown.source;
  Check* check = verdict.record(ready > 0, source ? source : def.charges.source, [&] {
    const Number left = cooldownLeft(sim, slot.unit, slot.ability);
    const bool counts = hasCharges(sim, slot);
    if (ready > 0) return counts ? say(Msg::CheckCharges, ready) : say(Msg::CheckReady);
    if (left == kLargest || left == kZero) return say(Msg::CheckUnready);
    return say(counts ? Msg::CheckNoCharge : Msg::CheckCoolingDown, left);
  });
  if (!check || !def.cooldownEffect.given()) return;
  const TagQuery tags{.any = cooldownTags(sim.model, def)};
  check->grants = tagGrants(sim, slot.unit, &tags);
}

void startCooldown(Sim& sim, SlotId id, const Context& context) {
  const AbilityDef& def = sim.model[context.ability];
  if (def.cooldownEffect.given()) return applyCooldownEffect(sim, id, context, def);
  if (AbilitySlot& slot = sim.world[id]; hasCharges(sim, slot)) {
    const int spent = chargesSpent(sim, slot);
    if (spent != slot.spentCharges) sim.setTimer(TimerKind::Cooldown, slot.readyAt, slot.age, id, sim.clockOf(slot));
    slot.spentCharges = spent + 1;
    slot.spentBy = sim.cause;
    noteCharges(sim, id);
    if (spent == 0) startRecharge(sim, id, context);
  } else if (def.cooldown.given()) {
    startRecharge(sim, id, context);
  }
}

void reduceCooldown(Sim& sim, SlotId id, std::optional<Number> by) {
  const AbilitySlot& slot = sim.world[id];
  const AbilityDef& def = sim.model[slot.ability];
  if (def.cooldownEffect.given()) {
    return forEachEffect(
        sim, slot.unit,
        [&](const Effect& effect) { return grantsAnyOf(sim.model, effect, cooldownTags(sim.model, def)); },
        [&](InstanceId effect) { by ? retime(sim, effect, -*by, true) : removeEffect(sim, effect, true); });
  }
  const Deadline now = sim.present(sim.clockOf(slot));
  if (slot.readyAt <= now || (by && slot.readyAt.isNever())) return;
  const TickRate rate = sim.settings.rate;
  const Tick cut = by ? rate.span(*by) - rate.span(-*by) : kNever;
  if (slot.readyAt - now <= cut) sim.world[id].readyRest = 0;
  setReadyAt(sim, id, std::max(now, slot.readyAt + -cut));
}

void onChargeTimer(Sim& sim, SlotId id) {
  const AbilitySlot* slot = sim.world.slots.find(id);
  if (!slot || isWaiting(sim, *slot) || slot->spentCharges == 0) return;
  const Scoped because(sim.cause, slot->spentBy);
  thenDeliver(sim, [&] { regainCharge(sim, id); });
}

Number cooldownLeft(const Sim& sim, UnitId unit, AbilityId ability) {
  const AbilityDef& def = sim.model[ability];
  if (!def.cooldownEffect.given()) {
    const SlotId slot = slotOf(sim.world[unit], ability);
    return slot ? sim.secondsUntil(sim.world.slots[slot].readyAt, sim.clockOf(unit, Pace::Cooldown)) : kZero;
  }
  Number left;
  for (const InstanceId id : sim.world[unit].effects) {
    const Effect& effect = sim.world.effects[id];
    if (grantsAnyOf(sim.model, effect, cooldownTags(sim.model, def))) left = std::max(left, secondsLeft(sim, effect));
  }
  return left;
}

bool hasCharges(const Sim& sim, const AbilitySlot& slot) {
  const AbilityDef& def = sim.model[slot.ability];
  if (def.charges.given() || slot.spentCharges > 0) return true;
  return def.cooldown.given() && !def.cooldownEffect.given() &&
         isModified(sim, {slot.unit, slot.ability, AbilityField::Charges});
}

int maxCharges(Sim& sim, SlotId id) {
  const Expr& charges = sim.model[sim.world[id].ability].charges;
  if (!hasCharges(sim, sim.world[id])) return 1;
  return countOf(readField(sim, id, [&](const Context& context) {
    return statOf(sim, context, AbilityField::Charges, charges, numberOf(sim, context, charges, kOne));
  }));
}

int chargesReady(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  if (!hasCharges(sim, slot)) return isCoolingDown(sim, slot) ? 0 : 1;
  return std::max(0, maxCharges(sim, id) - chargesSpent(sim, slot));
}

}  // namespace gaslab::impl
