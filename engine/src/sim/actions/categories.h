// Each file of this folder declares some actions of one category.
#pragma once

#include "model/registry.h"

namespace gaslab::impl {

void addWaitActions(Registry& registry);
void addFlowActions(Registry& registry);
void addBranchActions(Registry& registry);
void addCombatActions(Registry& registry);
void addEffectActions(Registry& registry);
void addSpaceActions(Registry& registry);
void addThingActions(Registry& registry);
void addMoveActions(Registry& registry);
void addAbilityActions(Registry& registry);
void addPresentationActions(Registry& registry);

}  // namespace gaslab::impl
