// The parameters of a project's actions and calculations, and what ties a game's own to that game.
#include "language/load/load.h"

#include "core/text.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {

namespace {

/// Returns its default, if it has one.
const Node* loadLongForm(const Site& site, const Pair& written, ParameterDef& parameter) {
  const Fields fields = readFields(site.problems(), recordOf<ParameterDef>(), *written.value, written.key->source);
  loadFields(site, recordOf<ParameterDef>(), fields, &parameter);
  return fields["Default"];
}

void addParameter(const Site& site, const Pair& written, Callable& def, std::vector<Pair>& defaults) {
  if (contains(def.parameters, written.name()))
    return site.error(written.key->source, Msg::YamlDuplicateKey, written.name());
  checkNewName(site.problems(), written.name(), written.key->source);
  def.parameters.push_back(written.name());
  ParameterDef& parameter = def.details.emplace_back();
  const Node* value = written.value && !written.value->isNull() ? written.value : nullptr;
  if (value && value->isMap() && !isMagnitude(*value)) {
    value = loadLongForm(site, written, parameter);
  } else if (value && def.isGames && contains(kChoices<ArgumentType>, value->text)) {
    site.error(value->source, Msg::TypeAsDefault, value->text);
    value = nullptr;
  }
  if (value) parameter.fallback = value->source;
  defaults.push_back({written.key, value});
}

/// One that has no `Type` has got its own from its default, or from its uses.
void checkPassable(const Site& site, const ActionDef& action, std::span<const Pair> written) {
  for (std::size_t i = 0; i < written.size(); ++i) {
    const ValueType type = site.model()[action.scope].variables[i].type;
    if (type > ValueType::Units) site.error(written[i].key->source, Msg::GameCannotTake, nameOf(type));
  }
}

}  // namespace

std::vector<Pair> loadParameters(const Site& site, const Node* node, Callable& def) {
  std::vector<Pair> defaults;
  for (const Node* item : node ? node->flattened() : std::vector<const Node*>()) {
    if (item->isScalar()) addParameter(site, {item, nullptr}, def, defaults);
    for (const Pair& pair : item->pairs) addParameter(site, pair, def, defaults);
  }
  return defaults;
}

void declareParameters(const Site& site, const ActionDef& action, std::vector<Pair> defaults) {
  for (std::uint32_t i = 0; i < defaults.size(); ++i) {
    const Node* key = defaults[i].key;
    const Node* value = defaults[i].value;
    const std::optional<ArgumentType> type = action.details[i].type;
    const ValueType untyped = value ? ValueType::Unknown : ValueType::Number;
    site.scope().add(VariableDef{key->text, type ? heldAs(*type) : untyped});
    note(site.notes(), NameKind::Variable, key->source, action.scope.index, key->text, UseRole::Defines);
    if (value) loadArgument(site, action, i, defaults[i], nullptr);
  }
  if (action.isGames) site.afterwards([site, &action, all = std::move(defaults)] { checkPassable(site, action, all); });
}

void loadArgument(const Site& site, const ActionDef& action, std::uint32_t parameter, const Pair& written,
                  AnyExpr* target) {
  Model& model = site.model();
  const Node& node = *written.value;
  const Field field = action.fieldFor(parameter);
  if (field.type == FieldType::Reference && !containsText(node.text, "$")) {
    Ref<EffectDef> effect;
    loadValue(site, field, written, &effect);
    AnyExpr& name = target ? *target : model.scopes[action.scope]->variables[parameter].initial;
    if (effect.id())
      name = {Expr::of(ValueType::Text, Cell::of(model.internText(model[effect.id()].name)), node.source)};
    return;
  }
  site.loader->spend(kWorkOfAnExpression + static_cast<std::int64_t>(node.weight + node.text.size() / 2), node.source);
  if (field.type == FieldType::Reference && site.notes())
    site.notes()->computed.set(static_cast<std::size_t>(DefKind::Effect));
  // Its type says how it is read, and its variable what it must give.
  defer(assigning(site, {action.scope, parameter}), target,
        syntaxOf(site.problems(), *model.registry, node, field.expects, field.name), Expects::Any);
}

void checkSupplied(const Site& site, DefKind kind, const Callable& def, Source place) {
  const GameFunctions* game = site.model().registry->game;
  if (!game || !def.isGames) return;
  site.afterwards([=, &def] {
    if (std::optional<Message> fault = game->faultIn(site.model(), kind, def))
      site.problems().add(place, std::move(*fault));
  });
}

}  // namespace gaslab::impl
