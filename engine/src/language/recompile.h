// Decides which files a load has to compile, and compiles them into the last model.
#pragma once

#include "language/compiler.h"

namespace gaslab::impl {

/// Gives `build`, which has its sources, a model and a `compiled`. `last` may be null. Returns how many files that
/// took. Throws a Refusal if the project is too much.
std::size_t compileInto(Build& build, const ParsedFiles& files, const Build* last, bool takesNotes);

}  // namespace gaslab::impl
