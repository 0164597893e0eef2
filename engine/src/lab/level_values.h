#pragma once

#include "language/editor/services.h"

namespace gaslab::impl {

/// Works a number out at each level, with the evaluator that a run uses, between two units that have nothing but
/// their starting attributes. It leaves the hover as it is if the number depends on what happens in a run.
void addLevelValues(const Analysis& analysis, const NotedExpression& expression, Hover& hover);

}  // namespace gaslab::impl
