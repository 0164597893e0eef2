#include "lab/sheet/rows.h"

#include "core/text.h"
#include "language/description/inserts.h"
#include "language/expr/late_compile.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/stats.h"
#include "sim/expr/descriptions.h"
#include "sim/loadouts.h"

namespace gaslab::impl::sheet {

namespace {

/// Nothing, with a dash and a note, if only a fight can give it.
std::optional<Number> numberFor(Draft& draft, const Message& label, Sim& sim, const Context& context,
                                const Expr& expr) {
  if (!expr.given()) return std::nullopt;
  if (const std::optional<Cell> value = foresee(sim, context, expr)) return value->number();
  draft.put(label);
  draft.note(say(Msg::CardUnknown));
  return std::nullopt;
}

/// As `+10`, `+15%` or `×1.5`. Only what is added has a value, as any other would be mistaken for that.
CardFigure changeOf(Operation operation, Number magnitude, bool asPercentage) {
  static constexpr std::array<std::string_view, 10> kSigns{"+", "+", "×", "÷", "+", "→", "+", "×", "÷", "×"};
  static_assert(kSigns.size() == kChoices<Operation>.size());
  const std::string_view sign = kSigns[static_cast<std::size_t>(operation)];
  CardFigure figure = figureOf(magnitude, asPercentage || operation == Operation::Bonus);
  if (sign != "+") figure.value.reset();
  if (sign != "+" || magnitude >= kZero) figure.text.insert(0, sign);
  return figure;
}

Message labelOf(const Model& model, const AbilityModifierDef& modifier) {
  std::vector<std::string> names;
  if (modifier.ability.given()) names.push_back(model[modifier.ability.id()].name);
  for (const TagList* tags : {&modifier.tags.all, &modifier.tags.any}) {
    for (const TagId tag : *tags) names.push_back(model[tag].name);
  }
  return names.empty() ? say(Msg::CardName, model[modifier.stat])
                       : say(Msg::CardOfAbilities, model[modifier.stat], joined(names));
}

/// What the preset or the project sets, what its kit changes, and the prelude's main amounts; but no full pool.
bool isWorthShowing(Ground& ground, AttributeId id) {
  Sim& sim = ground.sim;
  const AttributeDef& def = sim.model[id];
  const Attribute& state = freshState(sim, {ground.caster, id});
  if (def.isPool() && state.current == state.max) return false;
  const auto& written = presetOf(sim.model, sim.world[ground.caster].origin).attributes;
  if (std::ranges::any_of(written, [&](const auto& each) { return each.key == id; })) return true;
  if (state.current != currentOr(sim, {ground.dummy, id}, kZero)) return true;
  const bool isAmount = sim.model.attributeKinds[id.index] == AttributeKind::Amount && !def.name.starts_with("BASE_");
  return state.current != kZero && (!def.fromPrelude || isAmount);
}

}  // namespace

void putPrice(Draft& draft, Sim& sim, const Context& context) {
  const AbilityDef& def = sim.model[context.ability];
  const SlotId slot = slotOf(sim.world[context.self], context.ability);
  for (const Cost& cost : costsOf(sim, context))
    draft.put(say(Msg::CardCost, sim.model[cost.attribute].name), figureOf(cost.amount));
  if (def.cooldown.given() || def.cooldownEffect.given())
    draft.put(say(Msg::CardCooldown), figureOf(fullCooldownOf(sim, context), Msg::CardSeconds));
  if (hasCharges(sim, sim.world[slot]))
    draft.put(say(Msg::CardCharges), figureOf(Number::whole(maxCharges(sim, slot))));
  if (const auto range = numberFor(draft, say(Msg::CardRange), sim, context, def.range))
    draft.put(say(Msg::CardRange),
              figureOf(statOf(sim, context, AbilityField::Range, def.range, *range), Msg::CardMetres));
}

void putEffect(Draft& draft, Sim& sim, const Context& context) {
  const Model& model = sim.model;
  const EffectDef& def = model[context.effect];
  const auto putChange = [&](const Message& label, Operation operation, const Expr& magnitude, bool isShare) {
    if (const auto value = numberFor(draft, label, sim, context, magnitude))
      draft.put(label, changeOf(operation, *value, isShare || isWrittenAsPercentage(model, magnitude)));
  };
  for (const auto& [label, time] :
       {std::pair<Msg, const Expr*>(Msg::CardDuration, &def.duration), {Msg::CardPeriod, &def.period}}) {
    const auto seconds = numberFor(draft, say(label), sim, context, *time);
    if (seconds && *seconds != kLargest) draft.put(say(label), figureOf(*seconds, Msg::CardSeconds));
  }
  if (const auto shield = numberFor(draft, say(Msg::CardShield), sim, context, def.shield))
    draft.put(say(Msg::CardShield), figureOf(*shield));
  for (const ModifierDef& each : def.modifiers) {
    const std::string& name = model[each.attribute].name;
    putChange(each.condition.given() ? say(Msg::CardIf, name, model.sources.excerpt(each.condition.source))
                                     : say(Msg::CardName, name),
              each.operation, each.magnitude, isPercentage(model, each.attribute));
  }
  for (const AbilityModifierDef& each : def.abilityModifiers) {
    if (!each.paidWith) putChange(labelOf(model, each), each.operation, each.magnitude, false);
  }
}

void putEntries(Draft& draft, Sim& sim, const Context& context, const About& def) {
  // These would be taken for the rows of the same name.
  static constexpr std::array kTaken{"Cost",    "Cooldown", "Charges", "Range", "Damage",
                                     "Healing", "Duration", "Period",  "Shield"};
  const ScopeId scope = settingOfDescription(sim.model, def).scope;
  if (!scope || isBuiltIn(def.source)) return;
  for (const TableEntry& entry : sim.model[scope].data) {
    if (contains(kTaken, entry.name) || containsText(def.description, '$' + entry.name + '}')) continue;
    const Syntax name{Syntax::Kind::Variable, def.source, entry.name};
    const LateExpression late = compileLate(sim.model, scope, name, def.source);
    if (late.error || late.expr.type != ValueType::Number) continue;
    if (const std::optional<Cell> value = foresee(sim, context, late.expr))
      draft.put(say(Msg::CardName, entry.name), figureOf(value->number(), isPercentage(sim.model, name, scope)));
  }
}

void putStats(Draft& draft, Ground& ground) {
  Sim& sim = ground.sim;
  for (AttributeRef ref{ground.caster, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index) {
    if (!hasAttribute(sim, ref)) continue;
    const Message label = say(Msg::CardName, sim.model[ref.attribute].name);
    draft.put(label, figureOf(freshState(sim, ref).current, isPercentage(sim.model, ref.attribute)));
    if (isWorthShowing(ground, ref.attribute)) draft.notable.insert(label.text);
  }
}

}  // namespace gaslab::impl::sheet
