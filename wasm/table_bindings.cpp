// What src/tables.ts calls.
#include <emscripten/bind.h>

#include "arguments.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

val tableIn(const val& file) {
  return guarded([&] { return toJson(readTable(fileFrom(file))); });
}

val tablesNamedIn(const val& files) {
  return guarded([&] {
    val names = val::array();
    for (const std::string& name : namedTables(filesFrom(files))) names.call<void>("push", name);
    return names;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  emscripten::function("readTable", &tableIn);
  emscripten::function("namedTables", &tablesNamedIn);
}

}  // namespace gaslab::bindings
