#pragma once

#include <vector>

#include "model/model.h"

namespace gaslab::impl {

/// `isFirst` is for a scenario's very first unit.
TextId teamOf(const Model& model, const UnitDef& def, bool isFirst);
/// In the order of their first units.
std::vector<TextId> teamsOf(const Model& model, const ScenarioDef& scenario);

}  // namespace gaslab::impl
