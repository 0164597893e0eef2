#include "sim/standard_registry.h"

#include "sim/actions/categories.h"
#include "sim/expr/builtins.h"
#include "sim/lua/script.h"

namespace gaslab::impl {

const Registry& standardRegistry() {
  static const Registry kRegistry = [] {
    Registry registry;
    for (const auto add :
         {addBuiltins, addMembers, addSpaceMembers, addListMembers, addEventMembers, addSpecMembers, addWaitActions,
          addFlowActions, addBranchActions, addCombatActions, addEffectActions, addSpaceActions, addThingActions,
          addMoveActions, addAbilityActions, addPresentationActions}) {
      add(registry);
    }
    registry.compileScript = compileLua;
    return registry;
  }();
  return kRegistry;
}

}  // namespace gaslab::impl
