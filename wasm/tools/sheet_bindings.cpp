// The functions under src/sheets.ts.
#include <emscripten/bind.h>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

std::string textIn(const val& options, const char* name) {
  return isGiven(options[name]) ? textFrom(options[name], name) : "";
}

val cardJson(const val& project, const val& kind, const val& name, const val& options) {
  return guarded([&] {
    const CardOptions asked{.preset = textIn(options, "preset"), .level = optionsFrom(options).level};
    const auto sort = choiceFrom<NameKind>(kind, "kind", "ability, effect or preset");
    return toJson(cardOf(projectIn(project), sort, textFrom(name, "name"), asked));
  });
}

val sheetsText(const val& project, const val& options) {
  return guarded([&] {
    SheetOptions asked{.level = optionsFrom(options).level, .title = textIn(options, "title")};
    if (isGiven(options["format"]))
      asked.format = choiceFrom<SheetFormat>(options["format"], "format", "md, html or csv");
    return writeSheets(projectIn(project), asked);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(sheets) {
  emscripten::function("card", &cardJson);
  emscripten::function("writeSheets", &sheetsText);
}

}  // namespace gaslab::bindings
