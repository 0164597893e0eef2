#include "language/compile_files.h"

#include "language/load_definitions.h"
#include "language/load_expressions.h"
#include "language/load_foundations.h"

namespace gaslab::impl {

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
