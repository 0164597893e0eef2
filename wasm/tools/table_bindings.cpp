// What src/tables.ts calls.
#include <emscripten/bind.h>

#include "arguments.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

val tableIn(const val& file) {
  return guarded([&] { return toJson(readTable(fileFrom(file))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) { emscripten::function("readTable", &tableIn); }

}  // namespace gaslab::bindings
