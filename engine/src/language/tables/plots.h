#pragma once

#include "gaslab/table.h"

namespace gaslab::impl {

/// By column, for a table that goes by level.
std::vector<TablePlot> plotsOf(const gaslab::Table& table, Interpolation interpolation);

}  // namespace gaslab::impl
