// Carries out the lines of a scenario's `Script`.
#pragma once

#include <string>

#include "lab/scenarios/schedule.h"

namespace gaslab::impl {

/// Also delivers the events that it raises. `index` is its place in the script. The result is of a `Cast`, or of an
/// `Apply`'s last application. If a cast fails although its `Result` says otherwise, `reasons` says why.
Result runCommand(Sim& sim, const CommandDef& command, const PlannedCommand& plan, std::uint32_t index,
                  std::string& reasons);
/// The ability, effect or tags that it names.
std::string subjectOf(const Model& model, const CommandDef& command);

}  // namespace gaslab::impl
