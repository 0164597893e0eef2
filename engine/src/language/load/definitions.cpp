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

void loadCalculation(const Site& site, const Declaration& declaration) {
  Model& model = site.model();
  const Fields fields = fieldsIn(site, declaration);
  auto& def = loadPlainly<CalculationDef>(site, declaration, fields);
  if (const FunctionSpec* builtIn = model.registry->findFunction(FunctionKind::Function, def.name);
      builtIn && !builtIn->yields)
    site.error(fields.source, Msg::NameIsBuiltIn, def.name);
  if (def.parameters.size() > kMaxParameters) site.error(fields.source, Msg::TooManyOf, "Parameters", kMaxParameters);
  for (const std::string& name : def.parameters) {
    if (std::ranges::count(def.parameters, name) > 1)
      site.error(fields["Parameters"]->source, Msg::YamlDuplicateKey, name);
    if (name.starts_with('$')) site.error(fields["Parameters"]->source, Msg::BadName, name);
  }
  for (const Node* name : fields["Parameters"] ? fields["Parameters"]->flattened() : std::vector<const Node*>())
    note(site.notes(), NameKind::Parameter, name->source, def.nameText.index, name->text, UseRole::Defines);
  if (def.lua()) model.scripts[def.lua()]->parameters = def.parameters;
  if (const Node* formula = fields["Formula"])
    def.formula = syntaxOf(site.problems(), *model.registry, *formula, Expects::Number, "Formula");
}

/// Returns the loading of its actions, which waits until every action's parameters are known.
std::function<void()> loadActionHeader(const Site& outer, const Declaration& declaration) {
  const Site site = outer.inNewScope();
  const Fields fields = fieldsIn(site, declaration);
  ActionDef& def = site.loader->edit(Id<ActionDef>{declaration.index});
  if (const ActionSpec* builtIn = site.model().registry->findAction(def.name); builtIn && !builtIn->yields)
    site.error(fields.source, Msg::NameIsBuiltIn, def.name);
  def.scope = site.setting.scope;
  loadParameters(site, fields["Parameters"], def);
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
  int& levels = model.at(home.declaration->kind, home.declaration->index)->levels;
  levels = std::max(levels, levelsIn(expr));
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
