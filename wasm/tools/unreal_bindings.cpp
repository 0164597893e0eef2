// What src/unreal.ts calls.
#include <emscripten/bind.h>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

val isFromUnreal(const val& file) {
  return guarded([&] { return isUnrealFile(fileFrom(file)); });
}

val importedJson(const val& file, const val& options) {
  return guarded([&] {
    std::optional<Interpolation> interpolation;
    if (isGiven(options["interpolation"]))
      interpolation = choiceFrom<Interpolation>(options["interpolation"], "interpolation", "linear, stepped or cubic");
    const auto project = isGiven(options["project"]) ? filesFrom(options["project"]) : std::vector<SourceFile>();
    return toJson(importUnreal(fileFrom(file), project, interpolation));
  });
}

val exportedJson(const val& project, const val& format, const val& table) {
  return guarded([&] {
    const auto kind = choiceFrom<UnrealFormat>(format, "format", "ini, csv or json");
    return toJson(exportUnreal(projectIn(project), kind, textFrom(table, "table")));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(unreal) {
  emscripten::function("isUnrealFile", &isFromUnreal);
  emscripten::function("importUnreal", &importedJson);
  emscripten::function("exportUnreal", &exportedJson);
}

}  // namespace gaslab::bindings
