
#include <set>

#include "core/text.h"
#include "core/vectors.h"
#include "lab/explain/narrator.h"
#include "lab/explain/state_view.h"
#include "language/description/inserts.h"
#include "model/stand_ins.h"
#include "sim/attributes/aggregation.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/effects.h"
#include "sim/expr/evaluator.h"

namespace gaslab::impl {
namespace {

/// An inactive effect holds nothing, and one of a crowd may be held only as part of a sum. Their modifiers are worked
/// out here as they would be if they were held apart.
void addRowsNotHeld(Sim& sim, AttributeRef ref, std::vector<Breakdown::Row>& rows) {
  std::set<std::pair<std::uint32_t, std::size_t>> apart;
  std::optional<Message> whySumsAreIgnored;
  for (const auto& [held, ignored] : rows) {
    if (held.instance)
      apart.emplace(held.instance.index, held.modifier);
    else
      whySumsAreIgnored = ignored;
  }
  std::erase_if(rows, [](const Breakdown::Row& row) { return !row.held.instance; });
  for (const InstanceId id : sim.world[ref.unit].effects) {
    const EffectDef& def = sim.model[sim.world[id].def];
    for (std::size_t i = 0; def.holdsModifiers() && i < def.modifiers.size(); ++i) {
      if (def.modifiers[i].attribute != ref.attribute || apart.contains({id.index, i})) continue;
      HeldModifier held{
          .instance = id, .modifier = static_cast<std::uint16_t>(i), .operation = def.modifiers[i].operation};
      refreshHeld(sim, held, {});
      rows.push_back({held, whySumsAreIgnored});
      if (!sim.world[id].active)
        rows.back().ignored = say(Msg::IgnoredInactive, reasonsOf(unitNames(sim), ongoingChecks(sim, id)));
    }
  }
  sortBy(rows,
         [&](const Breakdown::Row& row) { return std::pair(sim.world[row.held.instance].age, row.held.modifier); });
}

ModifierRow rowOf(Sim& sim, const Breakdown::Row& row) {
  const Effect& effect = sim.world[row.held.instance];
  return {.effect = sim.model[effect.def].name,
          .source = sim.indexOf(effect.source),
          .operation = row.held.operation,
          .magnitude = row.held.magnitude,
          .stacks = effect.stacks,
          .ignored = row.ignored,
          .event = effect.event.exposed(),
          .place = sim.model.sources.place(sourceOf(sim, row.held)),
          .channel = channelOf(sim, row.held)};
}

std::vector<ValueInput> inputsOf(Sim& sim, AttributeRef ref) {
  Trail trail;
  retraceInputs(sim, ref, trail);
  std::vector<AttributeRef> listed{ref};
  std::vector<ValueInput> inputs;
  for (const auto& [read, value] : trail.reads) {
    if (contains(listed, read)) continue;
    listed.push_back(read);
    inputs.push_back({sim.indexOf(read.unit), sim.model[read.attribute].name, value});
  }
  return inputs;
}

/// Steps that come before the arithmetic, for the numbers that a stand-in had a part in.
std::vector<ValueStep> stepsOfStandIns(Sim& sim, AttributeRef ref, const Breakdown& breakdown, Number base) {
  std::vector<ValueStep> steps;
  const auto add = [&](const std::string& name, const Expr& expr, Number value) {
    const std::string names = StandIns(sim.model).in(expr).names();
    if (!names.empty()) steps.push_back({say(Msg::WithStandIns, name, names), value});
  };
  add(sim.model[ref.attribute].name, sim.model[ref.attribute].formula, base);
  for (const Breakdown::Row& row : breakdown.rows) {
    const EffectDef& effect = sim.model[sim.world[row.held.instance].def];
    add(effect.name, effect.modifiers[row.held.modifier].magnitude, row.held.magnitude);
  }
  return steps;
}

void addBaseChanges(const Sim& sim, const Narrator& narrator, EventRef latest, ValueExplanation& explanation) {
  constexpr std::size_t kMostChanges = 50;
  const Trace& trace = narrator.trace();
  for (EventRef event = latest; event; event = trace[event].of) {
    const TraceRecord& record = trace[event];
    const Number before = trace.before(record).base;
    if (before == record.a) continue;
    if (explanation.changes.size() == kMostChanges) {
      ++explanation.earlierChanges;
      continue;
    }
    const Message cause = record.cause ? narrator.messageOf(record.cause) : say(Msg::TimePassed);
    explanation.changes.push_back({record.tick, before, record.a, cause, static_cast<EventId>(event.index),
                                   sim.model.sources.place(record.source)});
  }
  std::ranges::reverse(explanation.changes);
}

}  // namespace

AttributeId attributeNamed(const Model& model, std::string_view name) {
  const Lookup lookup = model.findAttribute(name);
  if (!lookup.rivals.empty()) throw UsageError(say(Msg::CallAmbiguousAttribute, name, joined(lookup.rivals)).text);
  if (!lookup.found())
    throw UsageError(say(Msg::CallUnknownAttribute, name, suggestion(name, model.attributeNames())).text);
  return {lookup.index};
}

ValueExplanation explainAttribute(Sim& sim, const Narrator& narrator, AttributeRef ref) {
  const AttributeDef& def = sim.model[ref.attribute];
  ValueExplanation explanation{.attribute = def.name,
                               .baseFormula = sim.model.sources.excerpt(def.formula.source),
                               .place = sim.model.sources.place(def.source)};
  if (!isPresent(sim.world, ref.unit)) {
    explanation.steps.push_back({say(Msg::StepAbsent), kZero});
    return explanation;
  }
  const Attribute& state = stateOf(sim, ref);
  Breakdown breakdown{.isShare = isPercentage(sim.model, ref.attribute)};
  Arithmetic math;
  explanation.base = state.base;
  explanation.current = aggregate(sim, state, math, &breakdown);
  explanation.formula = std::move(breakdown.formula);
  addRowsNotHeld(sim, ref, breakdown.rows);
  explanation.steps = stepsOfStandIns(sim, ref, breakdown, explanation.base);
  std::ranges::move(breakdown.steps, std::back_inserter(explanation.steps));
  for (const Breakdown::Row& row : breakdown.rows) explanation.rows.push_back(rowOf(sim, row));
  explanation.inputs = inputsOf(sim, ref);
  addBaseChanges(sim, narrator, state.lastChange, explanation);
  return explanation;
}

}  // namespace gaslab::impl
