// Numbers in a notation from elsewhere, which would read here as arithmetic: `12/10`, `50-80`, `1,000` and `1.5f`.
#pragma once

#include "language/check/reviser.h"
#include "language/facts.h"
#include "model/syntax.h"

namespace gaslab::impl {

void checkNotation(const Reviser& reviser, Problems& problems, const Syntax& whole, Quantity quantity);

}  // namespace gaslab::impl
