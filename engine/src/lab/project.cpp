#include <array>

#include "core/message.h"
#include "gaslab/project.h"
#include "language/compiler.h"
#include "language/docs/reference.h"
#include "language/training_ground.h"
#include "sim/standard_registry.h"

namespace gaslab {
namespace {

Definition definitionOf(const impl::Model& model, NameKind kind, const impl::About& about) {
  return {kind, about.name, about.description, about.look(), model.sources.place(about.source)};
}

/// The names of events and damage types are tags too, but no unit holds them, and every project has dozens.
bool isLabelOnly(const std::string& tag) {
  const std::string_view root = std::string_view(tag).substr(0, tag.find('.'));
  return root == "Event" || root == "Damage";
}

void listTags(const impl::Model& model, std::vector<Definition>& list) {
  for (const impl::TagDef& tag : model.tags.items) {
    if (tag.declaration)
      list.emplace_back(definitionOf(model, NameKind::Tag, *tag.declaration)).name = tag.name;
    else if (!isLabelOnly(tag.name))
      list.push_back({NameKind::Tag, tag.name});
  }
  std::ranges::sort(list, {}, &Definition::name);
}

}  // namespace

Project::Project(std::shared_ptr<const impl::Build> build) : build_(std::move(build)) {}

bool Project::ok() const { return build_->ok; }

const std::vector<Diagnostic>& Project::diagnostics() const { return build_->diagnostics; }

bool Project::canUpgrade() const {
  return std::ranges::any_of(build_->remedies, [](const impl::Remedies& each) {
    return std::ranges::any_of(each, &impl::Remedy::keepsMeaning);
  });
}

const std::string& Project::description() const { return build_->model.description; }

std::vector<std::string> Project::scenarios() const { return impl::scenarioNames(*build_); }

std::vector<Definition> Project::definitions() const {
  const impl::Model& model = build_->model;
  std::vector<Definition> list;
  listTags(model, list);
  for (const auto& def : model.attributes.items) list.push_back(definitionOf(model, NameKind::Attribute, *def));
  for (std::size_t i = 0; i < impl::kDefKinds; ++i) {
    const auto inModel = static_cast<impl::DefKind>(i);
    const NameKind listedAs = impl::nameKindOf(inModel);
    for (const auto& def : model.all(inModel)) {
      if (!def->inPlace && listedAs != NameKind::Branch) list.push_back(definitionOf(model, listedAs, *def));
    }
  }
  if (!model.all(impl::DefKind::Scenario).empty()) return list;
  for (const std::string& ground : scenarios()) list.push_back({NameKind::Scenario, ground});
  return list;
}

std::string Project::trainingGround(std::string_view ability) const {
  using impl::Msg;
  if (!ok()) throw UsageError(impl::say(Msg::CallProjectBroken).text);
  const impl::Model& model = build_->model;
  const impl::AbilityId id{model.find(impl::DefKind::Ability, ability).index};
  if (id) return impl::trainingGroundOf(model, id);
  const std::string hint = impl::suggestion(ability, model.namesOf(impl::DefKind::Ability));
  throw UsageError(impl::say(Msg::CallUnknownAbility, ability, hint).text);
}

std::string Project::lineAt(const Place& place) const {
  for (const auto& file : build_->model.sources.files) {
    if (file && file->name() == place.file) return std::string(file->line(place.line));
  }
  return "";
}

Workspace::Workspace() : compiler_(std::make_unique<impl::Compiler>(impl::standardRegistry())) {}
Workspace::Workspace(Workspace&& other) noexcept = default;
Workspace& Workspace::operator=(Workspace&& other) noexcept = default;
Workspace::~Workspace() = default;

Project Workspace::load(const std::vector<SourceFile>& files) { return Project(compiler_->load(files)); }

std::string_view prelude() { return impl::preludeText(); }

std::string reference() { return impl::referenceOf(impl::standardRegistry()); }

}  // namespace gaslab
