#pragma once

#include <string>

#include "model/registry.h"

namespace gaslab::impl {

/// Every section, field, action, function and event, as Markdown.
std::string referenceOf(const Registry& registry);

}  // namespace gaslab::impl
