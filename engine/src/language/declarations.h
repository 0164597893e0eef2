// The names that files define. They go into the model before any definition is compiled, so that order cannot matter.
#pragma once

#include <map>
#include <set>
#include <string>

#include "language/facts.h"
#include "model/model.h"

namespace gaslab::impl {

inline constexpr std::size_t kMaxExtends = 64;

struct Loader;

/// Gives each definition of the loader's files an empty struct in the model, under the id that it has in `before`, if
/// there is one. Returns the other files that define any of those names too.
std::set<std::size_t> declare(Loader& loader, const Model* before);

/// A definition's own fields, and then those of what it `Extends`. `facts` gains the files that they are in.
Fields fieldsOf(const Model& model, Facts& facts, DefKind kind, const Pair& written, const Declaration* owner);

const Record& recordFor(DefKind kind);

}  // namespace gaslab::impl
