#include "language/load/load.h"

#include "core/vectors.h"
#include "language/check/checks.h"
#include "language/expr/generator.h"

namespace gaslab::impl {

namespace {

/// Adds what an expression mentions to the model, and reports its errors.
class LoadLinker final : public Linker {
 public:
  LoadLinker(Loader& loader, Facts& facts, Home* home = nullptr)
      : Linker(loader.model), loader_(loader), facts_(facts), home_(home) {
    notes = facts.notes.get();
  }

  void error(Source source, Message message) override { facts_.problems.add(source, std::move(message)); }
  bool wantsErrors() const override { return !facts_.problems.isFull(); }
  TextId text(std::string_view value) override { return loader_.model.internText(value); }
  TagId tag(std::string_view name, Source source, TagUse use) override {
    return mentionTag(loader_.model, facts_, name, source, use);
  }
  void needs(Tally tally) override { facts_.tallies.set(static_cast<std::size_t>(tally)); }
  void remember(MemoryDef&& memory) override { facts_.memories.push_back(std::move(memory)); }

  void levels(Source list, std::size_t count) override {
    if (home_ && home_->ability) home_->levels.emplace(list, count);
  }
  std::uint32_t snapshot(EffectId effect, Expr&& argument) override {
    std::vector<Expr>& snapshots = loader_.edit(effect).snapshots;
    snapshots.push_back(std::move(argument));
    return static_cast<std::uint32_t>(snapshots.size() - 1);
  }

 private:
  Loader& loader_;
  Facts& facts_;
  Home* home_;
};

ValueType& typeOf(Model& model, Variable variable) {
  if (!variable.scope) return model.unitVariables[UnitVariableId{variable.slot}]->initial.type;
  return model.scopes[variable.scope]->variables[variable.slot].type;
}

Variable declareImplicitly(Loader& loader, const Assignment& assignment) {
  checkNewVariable(loader, assignment);
  return {assignment.scope, loader.model.scopes[assignment.scope]->add(VariableDef{assignment.name})};
}

Variable variableFor(Loader& loader, const Assignment& assignment) {
  Model& model = loader.model;
  const Variable known = assignment.isOnUnit ? Variable{} : model.findVariable(assignment.scope, assignment.name);
  if (known.given()) return known;
  if (const UnitVariableId onUnit = model.findUnitVariable(assignment.name)) {
    model.hasOpenTypes =
        model.hasOpenTypes || assignment.keeps == ValueType::Thing || assignment.keeps == ValueType::Spec;
    return {{}, onUnit.index};
  }
  if (!assignment.isOnUnit) return declareImplicitly(loader, assignment);
  assignment.facts->problems.error(assignment.source, Msg::UnknownName, Msg::KindUnitVariable, assignment.name,
                                   say(Msg::DefineUnder, "UnitVariables"));
  return {};
}

void declareVariables(Loader& loader) {
  // A scope is made after the one around it, and an outer variable is seen from inside.
  sortBy(loader.assignments, &Assignment::scope);
  for (const Assignment& assignment : loader.assignments) {
    const Variable variable = variableFor(loader, assignment);
    if (!assignment.target) continue;
    *assignment.target = variable;
    if (!variable.given()) continue;
    note(assignment.facts->notes.get(), variable.scope ? NameKind::Variable : NameKind::UnitVariable, assignment.source,
         variable.scope ? variable.scope.index : variable.slot, assignment.name, UseRole::Sets);
  }
}

/// An action with no `Value` says what its variable holds.
void keepAsStated(Loader& loader, bool ofGroups) {
  for (const Assignment& each : loader.assignments) {
    if (each.keeps == ValueType::Unknown || (each.keeps == ValueType::Units) != ofGroups || !each.target->given())
      continue;
    ValueType& type = typeOf(loader.model, *each.target);
    if (type == ValueType::Unknown || type == ValueType::EmptyList) type = each.keeps;
    if (type == each.keeps) continue;
    if (ofGroups)
      each.facts->problems.error(each.source, Msg::VariableCannotHoldUnits, each.name, nameOf(type));
    else
      each.facts->problems.error(each.source, Msg::VariableCannotHold, each.name, nameOf(type), nameOf(each.keeps));
  }
}

/// What it gives, with nothing reported.
ValueType typeGivenBy(Loader& loader, const Deferred& value) {
  loader.turnTo(*value.facts);
  Linker quiet(loader.model);
  quiet.firstError.emplace();
  Generator generator(quiet, value.setting);
  const ValueType found = generator.generate(value.syntax, Expects::Any).type;
  loader.spend(generator.terms(), value.syntax.source);
  return found;
}

/// Returns whether its variable's type is settled, which that of `list()` is only by an item.
bool inferFrom(Loader& loader, const Deferred& value) {
  ValueType& type = typeOf(loader.model, *value.assigns);
  if (type != ValueType::Unknown && type != ValueType::EmptyList) return true;
  const ValueType found = typeGivenBy(loader, value);
  if (type == ValueType::Unknown || isList(found) || found == ValueType::Units) type = found;
  // A unit variable or a parameter may get its items from any file.
  const ScopeId scope = value.assigns->scope;
  if (type == ValueType::EmptyList &&
      (!scope || (value.home->declaration && value.home->declaration->kind == DefKind::Action)))
    loader.model.hasOpenTypes = true;
  return type != ValueType::Unknown && type != ValueType::EmptyList;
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
  const auto infer = [&](const Deferred* each) { return inferFrom(loader, *each); };
  // One that is to keep a thing may start as `$NOBODY`.
  keepAsStated(loader, false);
  std::erase_if(open, [&](const Deferred* each) { return isStart(each) && infer(each); });
  keepAsStated(loader, true);
  for (int round = 0; round < kMostRounds && std::erase_if(open, infer) > 0;) ++round;
  for (const Deferred* each : open) {
    ValueType& type = typeOf(model, *each->assigns);
    type = isList(type) ? ValueType::Numbers : ValueType::Number;
  }
  for (const Assignment& each : loader.assignments) {
    const Variable variable = model.findVariable(each.scope, each.name);
    if (variable.given() && typeOf(model, variable) == ValueType::Unknown) typeOf(model, variable) = ValueType::Number;
  }
}

/// Returns whether it is sound.
bool compileOne(Loader& loader, const Deferred& deferred) {
  const bool assigns = deferred.assigns && deferred.assigns->given();
  const ValueType wanted = assigns ? typeOf(loader.model, *deferred.assigns) : ValueType::Unknown;
  loader.turnTo(*deferred.facts);
  LoadLinker linker(loader, *deferred.facts, deferred.home);
  Generator generator(linker, deferred.setting);
  Expr expr = generator.generate(deferred.syntax, deferred.expects, wanted);
  loader.spend(generator.terms(), deferred.syntax.source);
  if (linker.notes) linker.notes->expressions.push_back({deferred.syntax, deferred.expects, deferred.setting});
  const bool callsLua = std::ranges::find(expr.code, OpCode::Script, &Op::code) != expr.code.end();
  if (callsLua || expr.mentions("SKILL_TARGET")) deferred.home->readsSearch = true;
  if (callsLua || expr.mentions("POINT") || expr.mentions("ahead")) deferred.home->readsPoint = true;
  if (!deferred.setting.isTrial) noteLevels(loader.model, *deferred.home, expr);
  if (assigns) expr.type = wanted;
  if (deferred.target)
    *deferred.target = std::move(expr);
  else if (assigns)
    loader.model.scopes[deferred.assigns->scope]->variables[deferred.assigns->slot].initial = {std::move(expr)};
  return !generator.hasGaps();
}

}  // namespace

void compileDeferred(Loader& loader) {
  declareVariables(loader);
  inferTypes(loader);
  std::vector<const Deferred*> sound;
  for (Deferred& deferred : loader.deferred) {
    if (deferred.maybeSpec && typeGivenBy(loader, deferred) == ValueType::Spec) deferred.expects = Expects::Any;
    if (compileOne(loader, deferred)) sound.push_back(&deferred);
  }
  // These ask what the attributes start at.
  for (const Deferred* each : sound) {
    loader.turnTo(*each->facts);
    checkNumbers(loader, *each);
  }
}

void checkCalculations(Loader& loader) {
  for (const Declaration* each : loader.declarations()) {
    const Declaration& declaration = *each;
    if (declaration.kind != DefKind::Calculation) continue;
    loader.turnTo(loader.factsOf(declaration.file));
    LoadLinker linker(loader, loader.factsOf(declaration.file));
    Generator generator(linker, {.isTrial = true});
    generator.check(loader.model[Id<CalculationDef>{declaration.index}]);
    loader.spend(generator.terms(), declaration.written.key->source);
    checkNumbers(loader, {.syntax = loader.model[Id<CalculationDef>{declaration.index}].formula,
                          .facts = &loader.factsOf(declaration.file)});
  }
}

}  // namespace gaslab::impl
