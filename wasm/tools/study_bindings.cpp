// The functions under src/studies.ts.
#include <emscripten/bind.h>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

std::vector<std::string> namesFrom(const val& list, const std::string& what) {
  std::vector<std::string> names;
  if (!isGiven(list)) return names;
  for (const val& name : itemsOf(list, what)) names.push_back(textFrom(name, "Each of " + what));
  return names;
}

val kitNumbers(const val& project, const val& preset) {
  return guarded([&] { return toJson(numbersOfKit(projectIn(project), textFrom(preset, "preset"))); });
}

val overrideEdits(const val& project, const val& options) {
  return guarded([&] { return toJson(editsFor(projectIn(project), optionsFrom(options))); });
}

val kitLevers(const val& project, const val& options, const val& kit) {
  return guarded([&] { return toJson(leversOf(projectIn(project), optionsFrom(options), textFrom(kit, "kit"))); });
}

val matchupTable(const val& project, const val& options) {
  return guarded([&] {
    const MatchupOptions asked{namesFrom(options["presets"], "presets"),
                               isGiven(options["wearer"]) ? textFrom(options["wearer"], "wearer") : "",
                               namesFrom(options["items"], "items"),
                               isGiven(options["pairs"]) && flagFrom(options["pairs"], "pairs")};
    return toJson(matchupsOf(projectIn(project), asked));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(studies) {
  emscripten::function("numbersOfKit", &kitNumbers);
  emscripten::function("editsFor", &overrideEdits);
  emscripten::function("levers", &kitLevers);
  emscripten::function("matchups", &matchupTable);
}

}  // namespace gaslab::bindings
