// Declares a game's extensions in a registry, beside the built-in actions and functions.
#include "gaslab/host/extensions.h"

#include "core/text.h"
#include "host/access.h"
#include "host/extension_binding.h"
#include "host/extension_calls.h"
#include "host/ids.h"
#include "language/docs/reference.h"
#include "language/editor/analysis.h"
#include "language/yaml/reader.h"
#include "sim/standard_registry.h"

namespace gaslab::host {
namespace {

constexpr std::string_view kCategory = "This game";

void checkName(const std::string& name, bool isTaken) {
  const bool isWord = !name.empty() && !impl::isDigit(name[0]) && std::ranges::all_of(name, impl::isWordCharacter);
  if (!isWord || isTaken) refuse(Msg::HostBadName, name);
}

void checkDefinition(const std::string& name, bool isTaken, bool hasFunction, const std::vector<FieldDef>& fields) {
  checkName(name, isTaken);
  if (!hasFunction || fields.size() > Extensions::kMaxFields)
    refuse(Msg::HostBadDefinition, name, Extensions::kMaxFields);
}

void checkDefault(const FieldDef& field) {
  if (field.byDefault.empty()) return;
  impl::Problems problems;
  const impl::Tree tree = readYaml(impl::SourceText("", field.byDefault), std::nullopt, problems);
  if (problems.errors > 0 || tree.roots.size() != 1 || tree.roots.front()->isNull())
    refuse(Msg::HostBadDefault, field.name);
}

void describeType(impl::Field& field, FieldType type) {
  constexpr std::array kDescribers{
      impl::describeType<impl::NumberExpr>, impl::describeType<impl::Condition>,
      impl::describeType<impl::NameExpr>,   impl::describeType<impl::PlaceExpr>,
      impl::describeType<impl::UnitsExpr>,  impl::describeType<impl::Ref<impl::EffectDef>>};
  kDescribers.at(static_cast<std::size_t>(type))(field);
}

template <class Action, class Def>
void addAction(impl::Registry& registry, const Def& def) {
  const impl::ActionSpec* namesake = registry.findAction(def.name);
  checkDefinition(def.name, namesake && !namesake->yields, static_cast<bool>(def.run), def.fields);
  impl::ActionSpec spec = impl::Registry::specOf<Action>(kCategory);
  spec.fields.name = def.name;
  spec.fields.help = def.help;
  spec.extension = &def;
  for (std::size_t i = 0; i < def.fields.size(); ++i) {
    const FieldDef& own = def.fields[i];
    // To the loader, these two say what a variable such as `As` holds, and whose it is.
    const bool isReserved =
        spec.fields.find("As") && (impl::isSameWord(own.name, "Value") || impl::isSameWord(own.name, "Unit"));
    checkName(own.name, isReserved || spec.fields.find(own.name) || spec.common.find(own.name));
    checkDefault(own);
    impl::Field field{.name = own.name, .help = own.help, .fallback = own.byDefault};
    field.isRequired = own.byDefault.empty();
    field.isBold = i == 0;
    field.offset = impl::offsetIn<Action>(&Action::slots) + i * sizeof(Slot) +
                   (own.type == FieldType::Effect ? impl::offsetIn<Slot>(&Slot::effect) : 0);
    describeType(field, own.type);
    spec.fields.fields.insert(spec.fields.fields.begin() + static_cast<std::ptrdiff_t>(i), std::move(field));
  }
  registry.add(std::move(spec));
}

void addCalculation(impl::Registry& registry, const CalculationDef& def) {
  using impl::FunctionKind;
  using Type = impl::ParameterType;
  constexpr std::array kTypes{Type::Number, Type::Condition, Type::Key, Type::Place, Type::Units, Type::Effect};
  constexpr std::array kKeywords{"and", "or", "not", "true", "false"};
  const impl::FunctionSpec* namesake = registry.findFunction(FunctionKind::Function, def.name);
  const bool isTaken = (namesake && !namesake->yields) || registry.findFunction(FunctionKind::Operator, def.name) ||
                       impl::contains(kKeywords, def.name);
  checkDefinition(def.name, isTaken, static_cast<bool>(def.run), def.parameters);
  impl::FunctionSpec spec{.name = def.name, .help = def.help, .run = runGameCalculation, .extension = &def};
  for (const FieldDef& own : def.parameters) {
    checkName(own.name, std::ranges::count(def.parameters, own.name, &FieldDef::name) > 1);
    if (!own.byDefault.empty()) refuse(Msg::HostBadDefault, own.name);
    spec.parameters.push_back({own.name, kTypes.at(static_cast<std::size_t>(own.type))});
  }
  registry.add(std::move(spec));
}

/// The registry's names and help are views of the definitions, so the two stay together and never move.
struct Extended {
  explicit Extended(Extensions given) : binding(std::move(given)), registry(impl::standardRegistry()) {
    const Extensions& extensions = binding.extensions;
    registry.game = &binding;
    for (const ActionDef& def : extensions.actions) addAction<GameAction>(registry, def);
    for (const SearchDef& def : extensions.searches) addAction<GameSearch>(registry, def);
    for (const CalculationDef& def : extensions.calculations) addCalculation(registry, def);
  }

  const Binding binding;
  impl::Registry registry;
};

}  // namespace

std::shared_ptr<const impl::Registry> registryWith(const Extensions& extensions) {
  const auto extended = std::make_shared<const Extended>(extensions);
  return {extended, &extended->registry};
}

Workspace workspaceWith(const Extensions& extensions) {
  const auto registry = registryWith(extensions);
  return impl::HostAccess::workspaceOf(std::make_unique<impl::Compiler>(*registry, registry));
}

Editor editorWith(const Extensions& extensions) {
  const auto registry = registryWith(extensions);
  return impl::HostAccess::editorOf(*registry, registry);
}

std::string referenceWith(const Extensions& extensions) { return referenceOf(*registryWith(extensions)); }

}  // namespace gaslab::host
