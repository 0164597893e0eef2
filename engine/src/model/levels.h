// How many levels things are written for.
#pragma once

#include "model/model.h"

namespace gaslab::impl {

/// The last level of its lists and curves; a few, for a formula of `$LEVEL`; and otherwise 1.
int levelsIn(const Expr& expr);
/// The most among some definitions, what every unit has, all that those name, and so on.
int levelsOfKit(const Model& model, std::vector<const About*> kit);
/// These, and all that they name, however indirectly.
std::vector<const About*> definitionsReached(const Model& model, std::vector<const About*> from);

}  // namespace gaslab::impl
