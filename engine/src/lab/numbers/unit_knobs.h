// How a scenario's units start, whether or not that is written: their levels, their attributes and their distance.
#pragma once

#include "gaslab/studies.h"
#include "lab/scenarios/run_setup.h"

namespace gaslab::impl {

struct UnitSetting {
  Knob knob;
  Override given;
};

std::vector<Knob> unitKnobsOf(const RunSetup& setup);

/// Throws UsageError for a value that a file could not have.
std::shared_ptr<const Build> withUnitsSet(const std::shared_ptr<const Build>& build,
                                          const std::vector<UnitSetting>& settings, const RunOptions& options);

[[noreturn]] void refuseValue(const Override& given, const Message& why);

}  // namespace gaslab::impl
