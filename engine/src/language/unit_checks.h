// Units that would not start as they are written.
#pragma once

#include <span>

#include "language/facts.h"
#include "model/model.h"

namespace gaslab::impl {

/// Those of every scenario and of every `Summon`.
void checkUnits(const Model& model, std::span<const Facts> facts, Problems& problems);

}  // namespace gaslab::impl
