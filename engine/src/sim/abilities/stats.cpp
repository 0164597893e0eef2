#include "sim/abilities/stats.h"

#include <bit>
#include <set>

#include "core/text.h"
#include "language/expr/late_compile.h"
#include "sim/abilities/grants.h"
#include "sim/attributes/aggregation.h"
#include "sim/attributes/levels.h"
#include "sim/attributes/watches.h"
#include "sim/expr/evaluator.h"
#include "sim/inspection.h"

namespace gaslab::impl {
namespace {

bool isAbout(const Model& model, const AbilityModifierDef& modifier, AbilityId ability) {
  if (modifier.ability.given()) return modifier.ability.id() == ability;
  return !modifier.tags.given() || model.matches(modifier.tags, model[ability]);
}

/// Those of a unit's active effects, oldest first.
template <class Visit>
void forEachAbilityModifier(const Sim& sim, UnitId unit, AbilityId ability, Visit visit) {
  for (const OwnedEffect& owned : sim.world[unit].effects) {
    for (const AbilityModifierDef& modifier : sim.model[owned.def].abilityModifiers) {
      if (sim.world.effects[owned.id].active && isAbout(sim.model, modifier, ability)) visit(owned.id, modifier);
    }
  }
}

bool changes(const AbilityModifierDef& modifier, const Stat& stat) {
  if (modifier.paidWith) return false;
  return stat.field == AbilityField::None ? modifier.stat == stat.entry : modifier.field == stat.field;
}

/// With its stacks counted in.
Number magnitudeIn(Sim& sim, InstanceId id, const AbilityModifierDef& modifier, AttributeRef dependent) {
  const Context context = contextOf(sim, id);
  Evaluator evaluator(sim, context);
  evaluator.dependent = dependent;
  const int stacks = sim.model[context.effect].scaleWithStacks ? context.stacks : 1;
  Arithmetic math;
  return stacked(math, Aggregation::Standard, modifier.operation, evaluator.run(modifier.magnitude).number(), stacks);
}

/// `Range: $Range` has been modified already, as an entry.
bool readsNamesake(const Model& model, const Expr& written, AbilityField field) {
  return std::ranges::any_of(written.code, [&](const Op& op) {
    return op.code == OpCode::Adjust &&
           isSameWord(model[TextId{op.index}], kAbilityFields[static_cast<std::size_t>(field)]);
  });
}

class StatExplainer {
 public:
  StatExplainer(Sim& sim, const Context& context) : sim_(sim), context_(context), def_(sim.model[context.ability]) {}

  std::vector<Check> run() {
    using enum AbilityField;
    for (const auto& line : def_.cost) addField(Cost, line.value);
    addField(Cooldown, def_.cooldown.given() || !def_.cooldownEffect.given()
                           ? static_cast<const Expr&>(def_.cooldown)
                           : sim_.model[def_.cooldownEffect.id()].duration);
    addField(Range, def_.range);
    if (def_.cooldown.given() || def_.charges.given())
      add("Charges", {context_.self, context_.ability, Charges}, numberOf(sim_, context_, def_.charges, kOne));
    add("Level", {context_.self, context_.ability, Level},
        grantedLevel(sim_, sim_.world[slotOf(sim_.world[context_.self], context_.ability)]));
    for (const auto* table : {&sim_.model[def_.castScope].data, &sim_.model[def_.castScope].damage}) {
      for (const TableEntry& entry : *table) addEntry(entry);
    }
    return std::move(checks_);
  }

 private:
  void addField(AbilityField field, const Expr& written) {
    if (!written.given() || readsNamesake(sim_.model, written, field)) return;
    add(kAbilityFields[static_cast<std::size_t>(field)], {context_.self, context_.ability, field},
        numberOf(sim_, context_, written));
  }

  void addEntry(const TableEntry& entry) {
    const Stat stat{context_.self, context_.ability, AbilityField::None, sim_.model.findText(entry.name)};
    if (!stat.entry || !isModified(sim_, stat)) return;
    const LateExpression late = compileLate(sim_.model, def_.castScope, entry.value, entry.value.source);
    if (!late.error && late.expr.type == ValueType::Number) add(entry.name, stat, numberOf(sim_, context_, late.expr));
  }

  void add(std::string_view name, const Stat& stat, Number base) {
    std::vector<Message> parts;
    Source first;
    forEachAbilityModifier(sim_, stat.unit, stat.ability, [&](InstanceId id, const AbilityModifierDef& modifier) {
      if (!changes(modifier, stat)) return;
      if (!first) first = modifier.source;
      parts.push_back(say(Msg::StatModifier, sim_.model[sim_.world[id].def].name, wordFor(modifier.operation),
                          Readout{magnitudeIn(sim_, id, modifier, {}), modifier.operation == Operation::Bonus}));
    });
    if (parts.empty()) return;
    checks_.push_back({true,
                       say(Msg::StatModified, name, adjusted(sim_, stat, base), base, inOneLine(parts, "; ")),
                       sim_.model.sources.place(first),
                       {}});
  }

  Sim& sim_;
  const Context& context_;
  const AbilityDef& def_;
  std::vector<Check> checks_;
};

}  // namespace

bool isModified(const Sim& sim, const Stat& stat) {
  bool found = false;
  if (sim.model.modifiedStats.empty()) return false;
  forEachAbilityModifier(sim, stat.unit, stat.ability, [&](InstanceId, const AbilityModifierDef& modifier) {
    found = found || changes(modifier, stat);
  });
  return found;
}

Number adjusted(Sim& sim, const Stat& stat, Number base, AttributeRef dependent) {
  // A magnitude may read the very number that it modifies, and then gets it as it is written.
  const auto isThis = [&](const auto& each) {
    return each == std::tuple(stat.unit, stat.ability, stat.field, stat.entry);
  };
  if (sim.model.modifiedStats.empty() || std::ranges::any_of(sim.adjusting, isThis) ||
      sim.adjusting.size() == kMaxStatDepth)
    return base;
  sim.adjusting.emplace_back(stat.unit, stat.ability, stat.field, stat.entry);
  Terms terms;
  forEachAbilityModifier(sim, stat.unit, stat.ability, [&](InstanceId id, const AbilityModifierDef& modifier) {
    if (!changes(modifier, stat)) return;
    Arithmetic saturating;
    terms.add(saturating, Aggregation::Standard, modifier.operation, magnitudeIn(sim, id, modifier, dependent));
  });
  sim.adjusting.pop_back();
  Arithmetic math;
  terms.forEach([&](Operation operation, Number total) { base = modified(math, base, operation, total); });
  sim.failOn(math.fault, sim.model[stat.ability].source);
  return base;
}

Number adjustedField(Sim& sim, const Context& context, AbilityField field, const Expr& written, Number base) {
  if (readsNamesake(sim.model, written, field)) return base;
  // Reductions that add up to more than the whole make it free, and no gain.
  return std::max(adjusted(sim, {context.self, context.ability, field}, base), std::min(base, kZero));
}

AttributeId payerOf(const Sim& sim, const Context& context, AttributeId written) {
  if (!sim.model.redirectsCosts) return written;
  forEachAbilityModifier(sim, context.self, context.ability, [&](InstanceId, const AbilityModifierDef& modifier) {
    if (modifier.paidWith) written = modifier.paidWith;
  });
  return written;
}

void followAbilityModifiers(Sim& sim, const Instance& instance) {
  if (instance.def.abilityModifiers.empty()) return;
  touch(sim, instance.holder, Topic::Effects);
  touch(sim, instance.holder, Topic::Abilities);
  if (std::ranges::count(instance.def.abilityModifiers, AbilityField::Level, &AbilityModifierDef::field) > 0)
    relevelPassives(sim, instance.effect.holder);
}

std::vector<Check> explainStats(Sim& sim, const Context& context) {
  if (sim.model.modifiedStats.empty()) return {};
  const Inspection inspection(sim, Inspection::Errors::Muted);
  return StatExplainer(sim, context).run();
}

}  // namespace gaslab::impl
