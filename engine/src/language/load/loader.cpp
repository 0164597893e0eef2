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
  inner.setting.scope =
      model().scopes.add(std::make_shared<ScopeDef>(ScopeDef{setting.scope, setting.ability, home->newKey()}));
  return inner;
}

ScopeDef& Site::scope() const { return *model().scopes[setting.scope]; }

void Site::afterwards(std::function<void()> finish) const { loader->finishers.push_back(std::move(finish)); }

std::int64_t allowanceFor(const Sources& sources) {
  std::int64_t bytes = 0;
  for (const auto& file : sources.files) bytes += std::ssize(file->text());
  return kFreeLoadWork + kLoadWorkPerByte * bytes;
}

Site Loader::siteIn(std::size_t file) {
  turnTo(facts[file]);
  return {this, &facts[file], &homes.emplace_back()};
}

void Loader::turnTo(Facts& file) {
  if (current && current->problems.isBroken()) flawed.insert(current);
  current = &file;
  if (flawed.size() >= 2 * Problems::kMostErrors && !flawed.contains(&file)) file.problems.isHushed = true;
}

void Loader::spend(std::int64_t amount, Source source) {
  workLeft -= amount;
  if (workLeft < 0) throw Refusal(source, say(Msg::ProjectTooComplex));
}

void nameDefinition(Model& model, About& about, const std::string& name, Source source) {
  about.name = name;
  about.source = source;
  about.key = hashOfName(name);
  about.nameText = model.internText(name);
}

bool isBroken(std::span<const Facts> facts) {
  return std::ranges::any_of(facts, [](const Facts& file) { return file.problems.isBroken(); });
}

bool compileFiles(Loader& loader, const std::set<std::size_t>& files, bool isWhole) {
  if (isWhole) loadFoundations(loader);
  loadDefinitions(loader, files);
  compileDeferred(loader);
  if (isWhole) checkCalculations(loader);
  if (isBroken(loader.facts)) return false;
  for (const auto& finish : loader.finishers) finish();
  return true;
}

}  // namespace gaslab::impl
