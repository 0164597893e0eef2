#include "language/load/loader.h"

#include "core/hash.h"
#include "language/load/load.h"

namespace gaslab::impl {

std::uint64_t Home::newKey() {
  Hasher hasher;
  hasher.add(std::string_view(name), declaration ? static_cast<int>(declaration->kind) : -1, ++keys);
  return hasher.value();
}

Model& Site::model() const { return loader->model; }

Reviser Site::reviser() const { return Reviser(loader->files); }

Site Site::inNewScope() const {
  Site inner{loader, facts, home, setting};
  inner.setting.loop = nullptr;
  inner.setting.scope = model().add(ScopeDef{setting.scope, setting.ability, home->newKey()});
  return inner;
}

ScopeDef& Site::scope() const { return *model().scopes[setting.scope]; }

void Site::afterwards(std::function<void()> finish) const { loader->finishers.emplace_back(facts, std::move(finish)); }

std::int64_t allowanceFor(const Sources& sources) {
  std::int64_t bytes = 0;
  for (const auto& file : sources.files) bytes += std::ssize(file->text());
  return kFreeLoadWork + kLoadWorkPerByte * bytes;
}

Site Loader::siteIn(std::size_t file) {
  turnTo(factsOf(file));
  return {this, current, &homes.emplace_back()};
}

void Loader::turnTo(Facts& file) {
  if (current && current->problems.isBroken()) flawed.insert(current);
  current = &file;
  model.footprint = &(isFounding ? factsOf(kPreludeFile) : file).footprint;
  if (flawed.size() >= 2 * Problems::kMostErrors && !flawed.contains(&file)) file.problems.isHushed = true;
}

void Loader::spend(std::int64_t amount, Source source) {
  workLeft -= amount;
  current->work += amount;
  if (workLeft < 0) throw Refusal(source, say(Msg::ProjectTooComplex));
}

void nameDefinition(Model& model, About& about, const std::string& name, Source source) {
  about.name = name;
  about.source = source;
  about.key = hashOfName(name);
  about.nameText = model.internText(name);
}

std::vector<const Declaration*> Loader::declarations() const {
  std::vector<const Declaration*> outermost;
  for (const std::size_t file : order) {
    for (const Declaration& each : factsOf(file).declarations) {
      if (!each.owner) outermost.push_back(&each);
    }
  }
  return outermost;
}

void compileFiles(Loader& loader) {
  loadTagSections(loader);
  loadDefinitions(loader);
  compileDeferred(loader);
  checkCalculations(loader);
  bool isFounded = true;
  for (const std::size_t file : loader.order) {
    Facts& facts = loader.factsOf(file);
    facts.earlyProblems = facts.problems;
    if (facts.problems.isBroken() && loader.files[file]->hasFoundations()) isFounded = false;
  }
  // These read nothing of other files but the foundations.
  for (const auto& [facts, finish] : loader.finishers) {
    loader.turnTo(*facts);
    if (isFounded && !facts->earlyProblems.isBroken()) finish();
  }
  loader.model.footprint = nullptr;
}

}  // namespace gaslab::impl
