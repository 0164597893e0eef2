#pragma once

#include "gaslab/sheet.h"
#include "model/model.h"

namespace gaslab::impl::sheet {

/// Throws UsageError if the project has errors.
const Model& soundModelOf(const Project& project);

/// Those that are shown for something of a preset's. Of very many, it is every fifth or so.
std::vector<Number> levelsFor(const Model& model, PresetId preset, const About& def);

/// An ability's or an effect's, as a preset or a plain unit has it; or that preset's own.
Card cardFor(const Model& model, PresetId preset, DefKind kind, const About& def, std::vector<Number> levels);

}  // namespace gaslab::impl::sheet
