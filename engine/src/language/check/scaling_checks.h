// Which attributes a project ever gives a value to, and the modifiers that scale one which it does not.
#pragma once

#include "language/link.h"

namespace gaslab::impl {

/// By attribute: somewhere that the project gives it a value, or changes it.
std::vector<Source> giversOf(const Review& review, bool withScaling = true);
void checkScalingOfNothing(const Review& review);

}  // namespace gaslab::impl
