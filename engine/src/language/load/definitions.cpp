#include "language/load/load.h"

#include "language/expr/generator.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {

namespace {

template <class Def>
std::shared_ptr<About> emptyDefinition() {
  return std::make_shared<Def>();
}

/// Gives it a fresh struct, so that an earlier model which shares the old one is left as it was.
void allocate(Model& model, const Declaration& declaration) {
  static constexpr std::array<std::shared_ptr<About> (*)(), kDefKinds> kMakers{
      emptyDefinition<DamageTypeDef>, emptyDefinition<CalculationDef>, emptyDefinition<ActionDef>,
      emptyDefinition<CueDef>,        emptyDefinition<EffectDef>,      emptyDefinition<AbilityDef>,
      emptyDefinition<ProjectileDef>, emptyDefinition<AreaDef>,        emptyDefinition<BranchDef>,
      emptyDefinition<PresetDef>,     emptyDefinition<ScenarioDef>};
  const auto kind = static_cast<std::size_t>(declaration.kind);
  std::vector<std::shared_ptr<About>>& all = model.definitions[kind];
  if (declaration.index == all.size()) {
    all.emplace_back();
    model.addName(declaration.kind, declaration.name, declaration.index);
    if (declaration.owner) model.addName(declaration.kind, declaration.written.name(), declaration.index);
  }
  About& def = *(all[declaration.index] = kMakers[kind]());
  nameDefinition(model, def, declaration.name, declaration.written.source());
  if (declaration.owner) def.owner = {declaration.owner->index};
}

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
  if (model.registry->findFunction(FunctionKind::Function, def.name))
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
  if (site.model().registry->findAction(def.name)) site.error(fields.source, Msg::NameIsBuiltIn, def.name);
  def.scope = site.setting.scope;
  loadParameters(site, fields["Parameters"], def);
  return [site, fields, &def] { loadFields(site, recordOf<ActionDef>(), fields, &def); };
}

void loadDefinition(const Site& site, const Declaration& declaration) {
  Model& model = site.model();
  switch (declaration.kind) {
    case DefKind::DamageType: {
      auto& def = loadPlainly<DamageTypeDef>(site, declaration, fieldsIn(site, declaration));
      def.tag = model.internTag("Damage." + def.name);
      return;
    }
    case DefKind::Cue:
      model.texts[loadPlainly<CueDef>(site, declaration, fieldsIn(site, declaration)).nameText].cue = {
          declaration.index};
      return;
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

void loadDefinitions(Loader& loader, const std::set<std::size_t>& files) {
  std::vector<const Declaration*> outermost;
  for (const Declaration& declaration : loader.declarations.all()) {
    if (!files.contains(declaration.file)) continue;
    loader.spend(kWorkOfADefinition, declaration.written.key->source);
    allocate(loader.model, declaration);
    if (!declaration.owner) outermost.push_back(&declaration);
  }
  std::vector<std::function<void()>> actionBodies;
  for (const Declaration* declaration : outermost) {
    if (declaration->kind == DefKind::Action)
      actionBodies.push_back(loadActionHeader(siteOf(loader, *declaration), *declaration));
  }
  for (const auto& loadBody : actionBodies) loadBody();
  for (const Declaration* declaration : outermost) loadDefinition(siteOf(loader, *declaration), *declaration);
}

}  // namespace gaslab::impl
