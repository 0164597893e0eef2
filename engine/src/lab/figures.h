// A run boiled down to figures that can be set beside another run's.
#pragma once

#include "lab/recording.h"

namespace gaslab::impl {

std::vector<RunFigure> figuresOf(Recording& recording);

}  // namespace gaslab::impl
