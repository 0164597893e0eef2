#pragma once

#include <string>

#include "model/registry.h"

namespace gaslab::impl {

/// The reference's sections on operators, functions, built-ins and members.
/// As it is written: `$SELF`, `min(a, b, ...)` or `.hasTag(Tag)`.
std::string writtenForm(const FunctionSpec& function);

std::string referenceOfExpressions(const Registry& registry);
std::string referenceOfEvents();

}  // namespace gaslab::impl
