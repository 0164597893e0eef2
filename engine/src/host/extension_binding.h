// Ties the actions and calculations that a project declares to the game's functions of those names.
#pragma once

#include "gaslab/host/extensions.h"
#include "language/compiler.h"

namespace gaslab::host {

/// The names and types of an action's or a calculation's parameters.
std::vector<FieldDef> declaredFields(const impl::Model& model, impl::DefKind kind, const impl::Callable& def);

/// What a registry asks of the game that extended it.
class Binding final : public impl::GameFunctions {
 public:
  explicit Binding(Extensions given) : extensions(std::move(given)) {}

  std::optional<Message> faultIn(const impl::Model& model, impl::DefKind kind,
                                 const impl::Callable& def) const override;
  void run(const impl::ActionDef& def, std::span<const impl::Cell> arguments, impl::Act& act) const override;

  const Extensions extensions;
};

/// Those that it was loaded with, which last as long as it does. Null for a plain workspace's.
const Extensions* extensionsOf(const impl::Build& build);

/// Throws UsageError if a plain workspace loaded it, and it has stand-ins: a game must not play those unawares.
void refuseStandIns(const impl::Build& build);

}  // namespace gaslab::host
