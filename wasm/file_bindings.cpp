// What is asked of files before they are loaded.
#include <emscripten/bind.h>

#include "arguments.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

val upgradeFiles(const val& files) {
  return guarded([&] { return toJson(upgrade(filesFrom(files))); });
}

val isForeignFile(const val& file) {
  return guarded([&] { return isForeign(fileFrom(file)); });
}

val tablesNamedIn(const val& files) {
  return guarded([&] {
    val names = val::array();
    for (const std::string& name : namedTables(filesFrom(files))) names.call<void>("push", name);
    return names;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(files) {
  emscripten::function("upgrade", &upgradeFiles);
  emscripten::function("isForeign", &isForeignFile);
  emscripten::function("namedTables", &tablesNamedIn);
}

}  // namespace gaslab::bindings
