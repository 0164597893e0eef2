#include "language/load/load.h"

#include "language/expr/generator.h"
#include "language/expr/value_syntax.h"
#include "model/levels.h"

namespace gaslab::impl {

namespace {

template <class Def>
Def& loadPlainly(const Site& site, const Declaration& declaration, const Fields& fields) {
  Def& def = site.loader->edit(Id<Def>{declaration.index});
  loadFields(site, recordOf<Def>(), fields, &def);
  return def;
}

Fields fieldsIn(const Site& site, const Declaration& declaration) {
  return readFields(site.problems(), recordFor(declaration.kind), *declaration.written.value,
                    declaration.written.key->source);
}

/// A game's own gives way to the project's declaration of it, and then runs for that.
template <class Spec>
void claimName(const Site& site, const Fields& fields, Callable& def, const Spec* builtIn, bool isSpeltAlike) {
  def.isGames = fields["StandIn"] != nullptr;
  if (!builtIn || builtIn->yields) return;
  if (!def.isGames || !builtIn->extension) return site.error(fields.source, Msg::NameIsBuiltIn, def.name);
  if (isSpeltAlike) def.supplied = builtIn->extension;
}

void loadCalculation(const Site& site, const Declaration& declaration) {
  Model& model = site.model();
  const Fields fields = fieldsIn(site, declaration);
  auto& def = loadPlainly<CalculationDef>(site, declaration, fields);
  claimName(site, fields, def, model.registry->findFunction(FunctionKind::Function, def.name), true);
  for (const Pair& each : loadParameters(site, fields["Parameters"], def)) {
    note(site.notes(), NameKind::Parameter, each.key->source, def.nameText.index, each.name(), UseRole::Defines);
    if (each.value) site.error(each.value->source, Msg::CalculationDefault);
  }
  for (ParameterDef& each : def.details) {
    if (def.isGames && !each.type) each.type = ArgumentType::Number;
  }
  if (def.parameters.size() > kMaxParameters) site.error(fields.source, Msg::TooManyOf, "Parameters", kMaxParameters);
  if (def.lua()) model.scripts[def.lua()]->parameters = def.parameters;
  if (const Given* formula = fields.find(def.isGames ? "StandIn" : "Formula"))
    def.formula = syntaxOf(site.problems(), *model.registry, *formula->value, Expects::Number, formula->field->name);
  checkSupplied(site, DefKind::Calculation, def, fields.source);
}

/// Returns the loading of its actions, which waits until every action's parameters are known.
std::function<void()> loadActionHeader(const Site& outer, const Declaration& declaration) {
  const Site site = outer.inNewScope();
  const Fields fields = fieldsIn(site, declaration);
  ActionDef& def = site.loader->edit(Id<ActionDef>{declaration.index});
  const ActionSpec* builtIn = site.model().registry->findAction(def.name);
  claimName(site, fields, def, builtIn, builtIn && builtIn->name() == def.name);
  def.scope = site.setting.scope;
  declareParameters(site, def, loadParameters(site, fields["Parameters"], def));
  checkSupplied(site, DefKind::Action, def, fields.source);
  return [site, fields, &def] {
    site.loader->turnTo(*site.facts);
    loadFields(site, recordOf<ActionDef>(), fields, &def);
  };
}

void loadDefinition(const Site& site, const Declaration& declaration) {
  Model& model = site.model();
  switch (declaration.kind) {
    case DefKind::DamageType: {
      auto& def = loadPlainly<DamageTypeDef>(site, declaration, fieldsIn(site, declaration));
      def.tag = model.internTag("Damage." + def.name);
      return;
    }
    case DefKind::Cue: loadPlainly<CueDef>(site, declaration, fieldsIn(site, declaration)); return;
    case DefKind::Calculation: return loadCalculation(site, declaration);
    case DefKind::Effect: return loadEffect(site, declaration.written, {declaration.index});
    case DefKind::Ability: return loadAbility(site, declaration);
    case DefKind::Preset: return loadPreset(site, declaration);
    case DefKind::Scenario: return loadScenario(site, declaration);
    default: return;
  }
}

Site siteOf(Loader& loader, const Declaration& declaration) {
  Site site = loader.siteIn(declaration.file);
  *site.home = {&declaration, declaration.name};
  // In a skill file, `$SKILL` names its ability whatever the file is called.
  const std::optional<Pair>& skill = loader.files[declaration.file]->skill;
  if (skill && declaration.kind >= DefKind::Preset)
    site.setting.ability = {loader.model.find(DefKind::Ability, skill->name()).index};
  return site;
}

}  // namespace

void noteLevels(Model& model, const Home& home, const Expr& expr) {
  if (!home.declaration) return;
  About& def = *model.at(home.declaration->kind, home.declaration->index);
  def.levels = std::max(def.levels, levelsIn(expr));
  for (const Op& op : expr.code) {
    if (op.code == OpCode::StandIn) def.named.emplace_back(DefKind::Calculation, op.index);
  }
}

void noteNamed(const Site& site, DefKind kind, std::uint32_t index) {
  if (const Declaration* home = site.home->declaration; home && index != kNoIndex)
    site.model().at(home->kind, home->index)->named.emplace_back(kind, index);
}

void loadDefinitions(Loader& loader) {
  const std::vector<const Declaration*> outermost = loader.declarations();
  std::vector<std::function<void()>> actionBodies;
  for (const Declaration* declaration : outermost) {
    if (declaration->kind == DefKind::Action)
      actionBodies.push_back(loadActionHeader(siteOf(loader, *declaration), *declaration));
  }
  for (const auto& loadBody : actionBodies) loadBody();
  for (const Declaration* declaration : outermost) loadDefinition(siteOf(loader, *declaration), *declaration);
  for (const std::size_t file : loader.order) loadEveryUnit(loader, file);
}

}  // namespace gaslab::impl
