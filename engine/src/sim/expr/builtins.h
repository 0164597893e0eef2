#pragma once

#include "model/registry.h"

namespace gaslab::impl {

/// The `$NAMES`, and the functions that need a world.
void addBuiltins(Registry& registry);
/// What can be asked of a unit, a group or an event.
void addMembers(Registry& registry);

}  // namespace gaslab::impl
