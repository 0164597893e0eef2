// The numbers that can be set from outside the text.
#pragma once

#include "gaslab/studies.h"
#include "lab/numbers/written_numbers.h"
#include "lab/scenarios/run_setup.h"

namespace gaslab::impl {

/// The knob for every ability's level. It is a setting of the run, and no part of the project.
inline constexpr std::string_view kLevelKnob = "level";
inline constexpr std::string_view kDistanceKnob = "distance";

/// The same project, loaded as an editor would.
std::shared_ptr<const Build> withNotes(const std::shared_ptr<const Build>& build);

/// A list in brackets may as well be a place, or actions. Those that do not go by level lose their `list` and `level`.
void settleLists(std::vector<WrittenNumber>& numbers, const Build& noted);
Knob knobOf(const Model& model, const WrittenNumber& number);

/// Where two have one name, the first is meant.
std::vector<Knob> knobsOf(const RunSetup& setup);

}  // namespace gaslab::impl
