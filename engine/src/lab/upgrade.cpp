#include "gaslab/upgrade.h"

#include "core/vectors.h"
#include "language/compiler.h"
#include "language/patching.h"
#include "sim/standard_registry.h"

namespace gaslab {
namespace impl {
namespace {

struct Keeper {
  Edit edit;
  Upgrade::Change change;
};

/// In order. One that touches an earlier one is left for the next round.
std::vector<Keeper> keepersOf(const Build& build) {
  std::vector<Keeper> all;
  for (std::size_t index = 0; index < build.diagnostics.size(); ++index) {
    for (const Remedy& remedy : build.remedies[index]) {
      if (remedy.keepsMeaning) all.push_back({remedy.edits.front(), {build.diagnostics[index], remedy.summary}});
    }
  }
  sortBy(all, [](const Keeper& each) { return each.edit.source; });
  std::vector<Keeper> apart;
  for (Keeper& each : all) {
    const Source last = apart.empty() ? Source{} : apart.back().edit.source;
    if (!last || last.file() != each.edit.source.file() || last.end() < each.edit.source.begin())
      apart.push_back(std::move(each));
  }
  return apart;
}

}  // namespace
}  // namespace impl

Upgrade upgrade(const std::vector<SourceFile>& files) {
  // A load reports so many errors at most, and some show only once others are mended.
  constexpr int kMostRounds = 500;
  impl::Compiler compiler(impl::standardRegistry());
  std::vector<SourceFile> current = files;
  Upgrade result;
  for (int round = 0; round < kMostRounds; ++round) {
    const std::shared_ptr<const impl::Build> build = compiler.load(current);
    std::vector<impl::Keeper> keepers = impl::keepersOf(*build);
    if (keepers.empty()) break;
    std::vector<impl::Edit> edits;
    for (impl::Keeper& keeper : keepers) {
      edits.push_back(std::move(keeper.edit));
      result.changes.push_back(std::move(keeper.change));
    }
    for (SourceFile& file : impl::patched(compiler.parsed(), edits))
      std::ranges::find(current, file.name, &SourceFile::name)->text = std::move(file.text);
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (current[index].text != files[index].text) result.files.push_back(std::move(current[index]));
  }
  return result;
}

}  // namespace gaslab
