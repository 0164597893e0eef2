// How the simulation runs a game's own actions, searches and calculations. Each spec's `extension` is its definition.
#pragma once

#include "gaslab/host/extensions.h"
#include "model/defs/foundations.h"
#include "model/defs/space.h"
#include "model/registry.h"

namespace gaslab::host {

/// Where the loader puts one field. An action's struct is made with no context, so it has room for the most.
struct Slot {
  impl::Expr expr;
  impl::Ref<impl::EffectDef> effect;
};

using Slots = std::array<Slot, Extensions::kMaxFields>;

struct GameAction {
  Slots slots;

  static void describe(impl::ActionSchema<GameAction>& s) { s.aimed(); }
  void run(impl::Act& act) const;
};

struct GameSearch : impl::Search {
  Slots slots;
  impl::Variable as;

  static void describe(impl::ActionSchema<GameSearch>& s);
  void run(impl::Act& act) const;
};

/// For one that the project declares and the game has supplied. `arguments` starts with its parameters' values.
void runDeclaredAction(const impl::ActionDef& declared, std::span<const impl::Cell> arguments, impl::Act& act);
impl::Cell runGameCalculation(impl::Call& call);

/// The built-in actions and functions, and these. Throws UsageError for a name that is taken or malformed.
std::shared_ptr<const impl::Registry> registryWith(const Extensions& extensions);

}  // namespace gaslab::host
