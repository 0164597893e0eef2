#include "language/load_expressions.h"

#include "language/generator.h"
#include "language/load_tags.h"
#include "language/number_checks.h"

namespace gaslab::impl {

namespace {

/// Adds what an expression mentions to the model, and reports its errors.
class LoadLinker final : public Linker {
 public:
  LoadLinker(Loader& loader, Facts& facts) : Linker(loader.model), loader_(loader), facts_(facts) {
    notes = facts.notes.get();
  }

  void error(Source source, Message message) override { facts_.problems.add(source, std::move(message)); }
  bool wantsErrors() const override { return !facts_.problems.isFull(); }
  TextId text(std::string_view value) override { return loader_.model.internText(value); }
  TagId tag(std::string_view name, Source source, TagUse use) override {
    return mentionTag(loader_.model, facts_, name, source, use);
  }
  void needs(Tally tally) override { facts_.tallies.set(static_cast<std::size_t>(tally)); }
  std::uint32_t snapshot(EffectId effect, Expr&& argument) override {
    std::vector<Expr>& snapshots = loader_.edit(effect).snapshots;
    snapshots.push_back(std::move(argument));
    return static_cast<std::uint32_t>(snapshots.size() - 1);
  }

 private:
  Loader& loader_;
  Facts& facts_;
};

ValueType& typeOf(Model& model, Variable variable) {
  if (!variable.scope) return model.unitVariables[UnitVariableId{variable.slot}]->initial.type;
  return model.scopes[variable.scope]->variables[variable.slot].type;
}

Variable declareImplicitly(Model& model, const Assignment& assignment) {
  Problems& problems = assignment.facts->problems;
  const std::string& name = assignment.name;
  if (model.findAttribute(name).found())
    problems.warn(assignment.source, Msg::VariableHidesAttribute, name);
  else if (model.hasTableEntry(assignment.scope, name))
    problems.warn(assignment.source, Msg::VariableHidesEntry, name);
  else if (model.registry->findFunction(FunctionKind::Builtin, name))
    problems.warn(assignment.source, Msg::VariableHidesBuiltIn, name);
  return {assignment.scope, model.scopes[assignment.scope]->add(VariableDef{name})};
}

Variable variableFor(Model& model, const Assignment& assignment) {
  const Variable known = assignment.isOnUnit ? Variable{} : model.findVariable(assignment.scope, assignment.name);
  if (known.given()) return known;
  if (const UnitVariableId onUnit = model.findUnitVariable(assignment.name)) return {{}, onUnit.index};
  if (!assignment.isOnUnit) return declareImplicitly(model, assignment);
  assignment.facts->problems.error(assignment.source, Msg::UnknownName, Msg::KindUnitVariable, assignment.name,
                                   say(Msg::DefineUnder, "UnitVariables"));
  return {};
}

void declareVariables(Loader& loader) {
  // A scope is made after the one around it, and an outer variable is seen from inside.
  std::ranges::stable_sort(loader.assignments, {}, &Assignment::scope);
  for (const Assignment& assignment : loader.assignments) {
    const Variable variable = variableFor(loader.model, assignment);
    if (!assignment.target) continue;
    *assignment.target = variable;
    if (!variable.given()) continue;
    note(assignment.facts->notes.get(), variable.scope ? NameKind::Variable : NameKind::UnitVariable, assignment.source,
         variable.scope ? variable.scope.index : variable.slot, assignment.name, UseRole::Sets);
  }
}

/// A variable has the type of its starting value, or else of the first value that it is given.
void inferTypes(Loader& loader) {
  constexpr int kMostRounds = 16;
  Model& model = loader.model;
  std::vector<const Deferred*> open;
  for (const Deferred& each : loader.deferred) {
    if (each.assigns && each.assigns->given()) open.push_back(&each);
  }
  const auto isStart = [&](const Deferred* each) {
    return each->assigns->scope ? !each->target
                                : each->target == &model.unitVariables[UnitVariableId{each->assigns->slot}]->initial;
  };
  const auto infer = [&](const Deferred* each) {
    Linker quiet(model);
    quiet.firstError.emplace();
    Generator generator(quiet, each->setting);
    ValueType& type = typeOf(model, *each->assigns);
    if (type == ValueType::Unknown) type = generator.generate(each->syntax, Expects::Any).type;
    loader.spend(generator.terms(), each->syntax.source);
    return type != ValueType::Unknown;
  };
  std::erase_if(open, [&](const Deferred* each) { return isStart(each) && infer(each); });
  for (const Assignment& each : loader.assignments) {
    if (!each.isGroup || !each.target->given()) continue;
    ValueType& type = typeOf(model, *each.target);
    if (type == ValueType::Unknown) type = ValueType::Units;
    if (type != ValueType::Units)
      each.facts->problems.error(each.source, Msg::VariableCannotHoldUnits, each.name, nameOf(type));
  }
  for (int round = 0; round < kMostRounds && std::erase_if(open, infer) > 0;) ++round;
  for (const Deferred* each : open) typeOf(model, *each->assigns) = ValueType::Number;
  for (const Assignment& each : loader.assignments) {
    const Variable variable = model.findVariable(each.scope, each.name);
    if (variable.given() && typeOf(model, variable) == ValueType::Unknown) typeOf(model, variable) = ValueType::Number;
  }
}

void compileOne(Loader& loader, const Deferred& deferred) {
  const bool assigns = deferred.assigns && deferred.assigns->given();
  const ValueType wanted = assigns ? typeOf(loader.model, *deferred.assigns) : ValueType::Unknown;
  loader.turnTo(*deferred.facts);
  LoadLinker linker(loader, *deferred.facts);
  Generator generator(linker, deferred.setting);
  Expr expr = generator.generate(deferred.syntax, deferred.expects, wanted);
  loader.spend(generator.terms(), deferred.syntax.source);
  if (linker.notes) linker.notes->expressions.push_back({deferred.syntax, deferred.expects, deferred.setting});
  const bool callsLua = std::ranges::find(expr.code, OpCode::Script, &Op::code) != expr.code.end();
  if (callsLua || expr.mentions("SKILL_TARGET")) deferred.home->readsSearch = true;
  checkRolls(loader.model, deferred.facts->problems, expr);
  if (assigns) expr.type = wanted;
  if (deferred.target)
    *deferred.target = std::move(expr);
  else if (assigns)
    loader.model.scopes[deferred.assigns->scope]->variables[deferred.assigns->slot].initial = {std::move(expr)};
}

}  // namespace

void compileDeferred(Loader& loader) {
  declareVariables(loader);
  inferTypes(loader);
  for (const Deferred& deferred : loader.deferred) compileOne(loader, deferred);
}

void checkCalculations(Loader& loader) {
  for (const Declaration& declaration : loader.declarations.all()) {
    if (declaration.kind != DefKind::Calculation) continue;
    LoadLinker linker(loader, loader.facts[declaration.file]);
    Generator generator(linker, {.isTrial = true});
    generator.check(loader.model[Id<CalculationDef>{declaration.index}]);
    loader.spend(generator.terms(), declaration.written.key->source);
  }
}

}  // namespace gaslab::impl
