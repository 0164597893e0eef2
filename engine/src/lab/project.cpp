#include <array>

#include "core/message.h"
#include "core/vectors.h"
#include "gaslab/project.h"
#include "language/compiler.h"
#include "language/docs/reference.h"
#include "language/libraries.h"
#include "language/training_ground.h"
#include "sim/expr/descriptions.h"
#include "sim/standard_registry.h"

namespace gaslab {
namespace {

/// A definition, before its place is worked out.
struct Listed {
  NameKind kind = NameKind::Tag;
  std::string_view name;
  /// Null for an undeclared tag and for a training ground. Loads share it for as long as its file is not redone.
  const impl::About* about = nullptr;

  bool operator==(const Listed& other) const {
    return about == other.about && (about || (kind == other.kind && name == other.name));
  }
};

Definition definitionOf(const impl::Model& model, const Listed& listed) {
  const impl::About* about = listed.about;
  if (!about) return {listed.kind, std::string(listed.name)};
  return {listed.kind, std::string(listed.name), impl::describeByLevel(model, *about), about->look(),
          model.sources.place(about->source)};
}

/// The names of events and damage types are tags too, but no unit holds them, and every project has dozens.
bool isLabelOnly(const std::string& tag) {
  const std::string_view root = std::string_view(tag).substr(0, tag.find('.'));
  return root == "Event" || root == "Damage";
}

std::vector<Listed> listOf(const impl::Build& build) {
  using impl::DefKind;
  const impl::Model& model = build.model;
  std::vector<Listed> list;
  for (const impl::TagDef& tag : *model.tags) {
    if (tag.declaration || (!tag.name.empty() && !isLabelOnly(tag.name)))
      list.push_back({NameKind::Tag, tag.name, tag.declaration.get()});
  }
  impl::sortBy(list, &Listed::name);
  for (const auto& def : model.attributes.items) list.push_back({NameKind::Attribute, def->name, def.get()});
  for (std::size_t i = 0; i < impl::kDefKinds; ++i) {
    const auto kind = static_cast<DefKind>(i);
    for (const impl::About* def : model.all(kind)) {
      if (!def->inPlace && kind != DefKind::Branch) list.push_back({impl::nameKindOf(kind), def->name, def});
    }
  }
  if (!build.ok || !model.all(DefKind::Scenario).empty()) return list;
  for (const impl::About* ability : impl::ownAbilities(model)) list.push_back({NameKind::Scenario, ability->name});
  return list;
}

/// How many of each come before the nearest that they share. A long way apart, they count as sharing nothing.
std::pair<std::size_t, std::size_t> distanceToMatch(std::span<const Listed> before, std::span<const Listed> after) {
  constexpr std::size_t kFurthestMatch = 400;
  for (std::size_t sum = 0; sum < std::min(kFurthestMatch, before.size() + after.size()); ++sum) {
    for (std::size_t old = 0; old <= sum; ++old) {
      if (old < before.size() && sum - old < after.size() && before[old] == after[sum - old]) return {old, sum - old};
    }
  }
  return {before.size(), after.size()};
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
  std::vector<Definition> list;
  for (const Listed& each : listOf(*build_)) list.push_back(definitionOf(build_->model, each));
  return list;
}

std::vector<DefinitionSplice> Project::changesSince(const Project& earlier) const {
  const std::vector<Listed> before = listOf(*earlier.build_);
  const std::vector<Listed> after = listOf(*build_);
  std::vector<DefinitionSplice> splices;
  for (std::size_t old = 0, now = 0; old < before.size() || now < after.size(); ++old, ++now) {
    const auto [removed, added] = distanceToMatch(std::span(before).subspan(old), std::span(after).subspan(now));
    if (removed + added == 0) continue;
    splices.push_back({static_cast<std::int32_t>(now), static_cast<std::int32_t>(removed)});
    for (const Listed& each : std::span(after).subspan(now, added))
      splices.back().added.push_back(definitionOf(build_->model, each));
    old += removed;
    now += added;
  }
  return splices;
}

std::string Project::trainingGround(std::string_view ability) const {
  using impl::Msg;
  if (!ok()) throw UsageError(impl::say(Msg::CallProjectBroken).text);
  const impl::Model& model = build_->model;
  if (const std::optional<SourceFile> ground = impl::madeUpScenario(model, ability)) return ground->text;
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

Project Workspace::apply(const FileChanges& changes) { return Project(compiler_->apply(changes)); }

Project Workspace::load(const std::vector<SourceFile>& files) { return Project(compiler_->load(files)); }

std::string_view prelude() { return impl::preludeText(); }

std::vector<SourceFile> libraries() {
  std::vector<SourceFile> files;
  files.reserve(impl::kLibraries.size());
  for (std::size_t library = 0; library < impl::kLibraries.size(); ++library)
    files.push_back(impl::libraryFile(library, true));
  return files;
}

std::string reference() { return impl::referenceOf(impl::standardRegistry()); }

}  // namespace gaslab
