#pragma once

#include "model/registry.h"

namespace gaslab::impl {

/// `gaslab::jsonSchema()`, with a registry's actions.
std::string jsonSchemaOf(const Registry& registry);

}  // namespace gaslab::impl
