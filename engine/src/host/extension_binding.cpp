#include "host/extension_binding.h"

#include "core/text.h"
#include "host/extension_calls.h"
#include "host/ids.h"

namespace gaslab::host {
namespace {

std::string signatureOf(const std::vector<FieldDef>& fields) {
  std::vector<std::string> parts;
  parts.reserve(fields.size());
  for (const FieldDef& field : fields)
    parts.push_back(field.name + ": " + std::string(kWordsOfFieldType.at(static_cast<std::size_t>(field.type))));
  return '(' + impl::joined(parts) + ')';
}

template <class Def>
std::vector<std::string> namesIn(const std::vector<Def>& defs) {
  std::vector<std::string> names(defs.size());
  std::ranges::transform(defs, names.begin(), &Def::name);
  return names;
}

FieldType typeOfVariable(impl::ValueType held) {
  switch (held) {
    case impl::ValueType::Condition: return FieldType::Flag;
    case impl::ValueType::Text: return FieldType::Text;
    case impl::ValueType::Point: return FieldType::Point;
    case impl::ValueType::Units: return FieldType::Units;
    default: return FieldType::Number;
  }
}

}  // namespace

std::vector<FieldDef> declaredFields(const impl::Model& model, impl::DefKind kind, const impl::Callable& def) {
  static_assert(kWordsOfFieldType == impl::kChoices<impl::ArgumentType>);
  const impl::ScopeId scope =
      kind == impl::DefKind::Action ? static_cast<const impl::ActionDef&>(def).scope : impl::ScopeId{};
  std::vector<FieldDef> fields(def.parameters.size());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fields[i].name = def.parameters[i];
    if (const std::optional<impl::ArgumentType> type = def.details[i].type)
      fields[i].type = static_cast<FieldType>(*type);
    else if (scope)
      fields[i].type = typeOfVariable(model[scope].variables[i].type);
  }
  return fields;
}

std::optional<Message> Binding::faultIn(const impl::Model& model, impl::DefKind kind, const impl::Callable& def) const {
  const bool isAction = kind == impl::DefKind::Action;
  if (isAction && impl::contains(namesIn(extensions.searches), def.name))
    return impl::say(Msg::GameHasSearch, def.name);
  if (!def.supplied) {
    if (extensions.allowsStandIns) return std::nullopt;
    const std::string closest =
        impl::closestName(def.name, isAction ? namesIn(extensions.actions) : namesIn(extensions.calculations));
    return impl::say(Msg::GameLacks, isAction ? Msg::KindAction : Msg::KindCalculation, def.name,
                     closest.empty() ? "" : impl::say(Msg::DidYouMean, closest).text);
  }
  const std::vector<FieldDef>& listed = isAction ? static_cast<const ActionDef*>(def.supplied)->fields
                                                 : static_cast<const CalculationDef*>(def.supplied)->parameters;
  const std::string declared = signatureOf(declaredFields(model, kind, def));
  if (listed.empty() || signatureOf(listed) == declared) return std::nullopt;
  return impl::say(Msg::GameDiffers, def.name, signatureOf(listed), declared);
}

void Binding::run(const impl::ActionDef& def, std::span<const impl::Cell> arguments, impl::Act& act) const {
  runDeclaredAction(def, arguments, act);
}

const Extensions* extensionsOf(const impl::Build& build) {
  const impl::GameFunctions* game = build.model.registry->game;
  return game ? &static_cast<const Binding*>(game)->extensions : nullptr;
}

void refuseStandIns(const impl::Build& build) {
  if (extensionsOf(build)) return;
  for (const impl::DefKind kind : {impl::DefKind::Action, impl::DefKind::Calculation}) {
    for (const impl::About* def : build.model.all(kind)) {
      if (static_cast<const impl::Callable*>(def)->isGames) refuse(Msg::GameNotAsked, def->name);
    }
  }
}

}  // namespace gaslab::host
