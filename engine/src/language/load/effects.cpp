#include "language/load/load.h"

#include <set>

#include "core/literal.h"
#include "core/text.h"
#include "language/check/checks.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {

namespace {

/// A held modifier remembers its place in its effect in sixteen bits.
constexpr std::size_t kMaxModifiers = 1'000;

void settleDuration(const Site& site, const Fields& fields, EffectDef& def, bool mustLast) {
  const Node* duration = fields["Duration"];
  const bool isEndless = duration ? meansEndless(duration->text) : mustLast;
  DurationPolicy implied = duration ? DurationPolicy::Duration : DurationPolicy::Instant;
  if (isEndless) implied = DurationPolicy::Infinite;
  const Node* policy = fields["DurationPolicy"];
  if (!policy) {
    def.durationPolicy = implied;
  } else if (duration && isEndless && !isSameWord(duration->text, "Infinite")) {
    // Beside a policy, exported data writes -1 for no duration at all.
    if (def.durationPolicy == DurationPolicy::Duration) def.durationPolicy = implied;
  } else if (duration && def.durationPolicy != implied) {
    site.error(policy->source, Msg::PolicyContradictsDuration, policy->text);
  } else if (!duration && def.durationPolicy == DurationPolicy::Duration && !mustLast) {
    site.error(policy->source, Msg::FieldNeeds, "DurationPolicy: Duration", "Duration");
  }
}

/// Instant modifiers run one after another, so the short forms go in where they were written.
void gatherModifiers(EffectDef& def, const std::vector<std::string_view>& order) {
  const std::array<std::tuple<std::string_view, AttributeAmounts*, Operation>, 4> shortForms{{
      {"AddAttributes", &def.added, Operation::Add},
      {"BonusAttributes", &def.bonuses, Operation::Bonus},
      {"MultiplyAttributes", &def.multiplied, Operation::Multiply},
      {"OverrideAttributes", &def.overridden, Operation::Override},
  }};
  std::vector<ModifierDef> listed = std::exchange(def.modifiers, {});
  for (const std::string_view field : order) {
    if (field == "Modifiers") std::ranges::move(listed, std::back_inserter(def.modifiers));
    for (const auto& [name, amounts, operation] : shortForms) {
      if (field != name) continue;
      for (auto& [attribute, magnitude, source] : std::exchange(*amounts, {}))
        def.modifiers.push_back({source, attribute, operation, std::move(magnitude)});
    }
  }
}

template <class... Parts>
bool anyGiven(const Parts&... parts) {
  return (parts.given() || ...);
}

template <class... Parts>
bool allEmpty(const Parts&... parts) {
  return (parts.empty() && ...);
}

void deriveSimplicity(EffectDef& def, bool modifiersRead) {
  const StackingDef& stacking = def.stacking;
  const bool isBare =
      !def.needsFrame && !def.needsPayload && !def.hasRequirements && !def.watchesTags && !stacking.codeName &&
      !stacking.queuesOverflow && !stacking.stacksAtOnce && !def.isScaled && !def.partialBeat &&
      !anyGiven(def.removeEffectsWithTags, def.grantsImmunityTo) &&
      allEmpty(def.abilityModifiers, def.rotation, def.follow, stacking.overflowEffects, def.grantedAbilities,
               def.cueOnExecute, def.cueOnAdd, def.cueOnRemove, def.cueOnActivate, def.cueOnDeactivate);
  def.isConstant = isBare && !modifiersRead &&
                   allEmpty(def.duration.code, def.period.code, stacking.limit.code, stacking.maxDuration.code);
  def.isNested = def.isNested && !def.isConstant;
  def.isSimple = isBare && !def.isNested;
}

/// `op` stands in its code, where a member's argument comes just before it.
AttributeId currentValueReadBy(const Op& op) {
  if (op.code == OpCode::OwnAttribute || op.code == OpCode::Attribute) return {op.index};
  const bool isUncapped = op.code == OpCode::UnitCall && op.function->name == "uncapped";
  return isUncapped ? std::prev(&op)->value.id<AttributeDef>() : AttributeId{};
}

/// Whether it modifies an attribute that some code reads, even through other attributes' formulas and bounds.
bool feeds(const Model& model, const EffectDef& def, std::vector<std::span<const Op>> readers) {
  std::set<AttributeId> read;
  for (std::size_t i = 0; i < readers.size(); ++i) {
    for (const Op& op : std::span(readers[i])) {
      const AttributeId id = currentValueReadBy(op);
      if (!id || !read.insert(id).second) continue;
      const AttributeDef& attribute = model[id];
      readers.insert(readers.end(), {attribute.formula.code, attribute.min.code, attribute.max.code});
    }
  }
  return std::ranges::any_of(def.modifiers, [&](const ModifierDef& each) { return read.contains(each.attribute); });
}

bool feedsOwnSnapshots(const Model& model, const EffectDef& def) {
  std::vector<std::span<const Op>> readers;
  readers.reserve(def.snapshots.size());
  for (const Expr& snapshot : def.snapshots) readers.emplace_back(snapshot.code);
  return feeds(model, def, std::move(readers));
}

void deriveFromRules(const Model& model, EffectDef& def) {
  const Rules& rules = model.rules;
  def.isScaled = !def.isInstant() && std::ranges::any_of(rules.durationScales, [&](const DurationRule& rule) {
    return model.matches(rule.tags, def);
  });
  const std::array readsClock{Op{.code = OpCode::OwnAttribute, .index = rules.clock.index}};
  def.setsClock = rules.clock && feeds(model, def, {readsClock});
  for (AbilityModifierDef& modifier : def.abilityModifiers) {
    if (modifier.paidWith) continue;
    const auto isStat = [&](std::string_view field) { return isSameWord(field, model[modifier.stat]); };
    modifier.field = static_cast<AbilityField>(std::ranges::find_if(kAbilityFields, isStat) - kAbilityFields.begin());
  }
}

void derive(const Model& model, EffectDef& def) {
  if (def.stacking.type == StackingType::Refresh) {
    def.stacking.type = StackingType::AggregateByTarget;
    def.stacking.limit = {Expr::of(ValueType::Number, Cell::whole(1), def.stacking.source)};
  }
  def.stacking.isSingle =
      def.stacking.type == StackingType::AggregateByTarget && !def.stacking.perLevel && !def.stacking.queuesOverflow;
  const ScopeDef& scope = model[def.scope];
  def.isNested = static_cast<bool>(scope.parent);
  def.needsFrame = !scope.variables.empty() || !def.triggers.empty() || def.aura || !def.cueDurational.empty() ||
                   anyGiven(def.shield, def.onExecute, def.onAdd, def.onStack, def.onActivate, def.onDeactivate,
                            def.onPeriod, def.onExpire, def.onRemove);
  def.rolls = def.holdsModifiers() && std::ranges::any_of(def.modifiers, [](const ModifierDef& modifier) {
                return modifier.magnitude.mayRoll() || modifier.condition.mayRoll();
              });
  def.watchesTags = anyGiven(def.ongoingRequiredTags, def.ongoingBlockedTags, def.removalTags, def.ongoingCondition);
  const bool modifiersRead = std::ranges::any_of(def.modifiers, [](const ModifierDef& modifier) {
    return !modifier.magnitude.isConstant() || modifier.condition.given();
  });
  // A held modifier that reads anything may have to freeze that read.
  def.needsPayload = !def.snapshots.empty() || def.periodExecution.given() || (def.holdsModifiers() && modifiersRead);
  def.hasFixedBeat = def.periodMode == PeriodMode::Execute && !modifiersRead && def.cueOnExecute.empty() &&
                     !def.periodExecution.given() && !def.onPeriod.given();
  def.hasRequirements = anyGiven(def.sourceRequiredTags, def.sourceBlockedTags, def.applicationRequiredTags,
                                 def.applicationImmunityTags, def.removalTags, def.condition, def.chance);
  def.feedsOwnSnapshots = feedsOwnSnapshots(model, def);
  deriveFromRules(model, def);
  deriveSimplicity(def, modifiersRead);
}

}  // namespace

void loadEffect(const Site& outer, const Pair& written, EffectId id, bool mustLast) {
  Loader& loader = *outer.loader;
  EffectDef& def = loader.edit(id);
  const Declaration* ability = outer.home->ability ? outer.home->declaration : nullptr;
  const Fields fields = fieldsOf(loader.model, *outer.facts, DefKind::Effect, written, ability);
  checkFields(outer.problems(), recordOf<EffectDef>(), fields);
  Site site = outer.inNewScope();
  site.setting.effect = id;
  site.setting.observes = false;
  def.scope = site.lastingScope = site.setting.scope;
  loadVariables(site, def.scope, fields["Variables"]);
  loadDataTable(site, fields["DataTable"]);
  if (fields["OngoingCondition"])
    def.conditionSlot = site.model().scopes[def.scope]->add(VariableDef{"", ValueType::Condition});
  loadFields(site, recordOf<EffectDef>(), fields, &def);
  settleDuration(site, fields, def, mustLast);
  if (fields["Period"] && !fields["PeriodMode"] && !fields["PeriodExecution"] && !def.onPeriod.given())
    def.periodMode = PeriodMode::Execute;
  checkEffectFields(site, fields, def);
  site.facts->effects.push_back(id);
  std::vector<std::string_view> order;
  order.reserve(fields.items.size());
  for (const Given& given : fields.items) order.push_back(given.field->name);
  site.afterwards([site, fields, &def, order] {
    gatherModifiers(def, order);
    derive(site.model(), def);
    for (const AbilityModifierDef& modifier : def.abilityModifiers)
      site.facts->redirectsCosts = site.facts->redirectsCosts || modifier.paidWith;
    for (const ModifierDef& modifier : def.modifiers)
      site.facts->layersModifiers =
          site.facts->layersModifiers || modifier.channel > 0 || isUnreals(modifier.operation);
    if (def.modifiers.size() > kMaxModifiers) site.error(def.source, Msg::TooManyOf, "Modifiers", kMaxModifiers);
    checkEffectValues(site, fields, def);
  });
}

EffectId loadEffectInPlace(const Site& site, std::string_view field, const Pair& written, bool mustLast) {
  Model& model = site.model();
  site.loader->spend(kWorkOfADefinition, written.source());
  const auto made = std::make_shared<EffectDef>();
  About& def = *made;
  const std::string_view role = field == "Effects" || field == "Apply" ? "Effect" : field;
  const int number = ++site.home->inPlace[role];
  nameDefinition(model, def, site.home->name + '.' + std::string(role) + (number > 1 ? std::to_string(number) : ""),
                 written.source());
  def.owner = site.home->ability;
  def.inPlace = true;
  def.key = site.home->newKey();
  model.define(DefKind::Effect, made);
  loadEffect(site, written, {def.index}, mustLast);
  return {def.index};
}

void loadStacking(const Site& site, const Fields& fields, StackingDef& stacking) {
  if (const Node* type = fields["Type"]; type && readLiteral(type->text)) {
    return site.error(type->source, Msg::UnknownChoice, type->text, "Stacking",
                      say(Msg::WriteInstead, "Stacking: {LimitCount: " + type->text + '}'));
  }
  loadFields(site, recordOf<StackingDef>(), fields, &stacking);
  checkStackingFields(site, fields, stacking);
  if (stacking.type == StackingType::None) stacking.queuesOverflow = stacking.stacksAtOnce = false;
}

void loadTrigger(Site site, const Fields& fields, TriggerDef& trigger) {
  const auto hidden = [&](ValueType type) {
    return Variable{site.lastingScope, site.model().scopes[site.lastingScope]->add(VariableDef{"", type})};
  };
  if (fields["Cooldown"]) trigger.readyAt = hidden(ValueType::Number);
  if (fields["OncePerCast"]) trigger.answered = hidden(ValueType::Numbers);
  site.trigger = &trigger;
  loadFields(site, recordOf<TriggerDef>(), fields, &trigger);
}

}  // namespace gaslab::impl
