#pragma once

#include "model/registry.h"

namespace gaslab::impl {

/// The `$NAMES`, and the functions that need a world.
void addBuiltins(Registry& registry);
/// What can be asked of a unit's attributes, effects and abilities.
void addMembers(Registry& registry);
/// Of a unit's place and its neighbours, and of a thing.
void addSpaceMembers(Registry& registry);
/// Of a group or a list.
void addListMembers(Registry& registry);
void addEventMembers(Registry& registry);
/// With `$SPEC` and `$NO_SPEC`.
void addSpecMembers(Registry& registry);

}  // namespace gaslab::impl
