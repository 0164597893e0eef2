// Preparing an effect, and applying it later: for `PrepareEffect` and for a game alike.
#pragma once

#include "sim/effects/application.h"
#include "sim/state/groups.h"

namespace gaslab::impl {

inline Cell cellOf(SpecId spec) { return spec ? cellOf(1, spec) : Cell{}; }
inline SpecId specIn(Cell value) { return value.first == 0 ? SpecId{} : handleIn<Spec>(value); }

/// It refers to the prepared effect's values, which must outlive it.
Application applicationOf(const Sim& sim, const Prepared& prepared, UnitId target);
Application applicationOf(const Sim& sim, const Spec& spec, UnitId target);

/// Takes those snapshots of an effect, and of each `PeriodExecution` under it, that cannot read its target. For a game,
/// which has no `spec`, and whose values the collector does not see, those that refer into the world are left too.
std::vector<EarlySnapshots> takeEarly(Sim& sim, const Application& application, SpecId spec = {});
/// Takes the rest, now that there is a target, and applies it.
Outcome applyPrepared(Sim& sim, Application application, std::span<const EarlySnapshots> early, SpecId spec = {});

}  // namespace gaslab::impl
