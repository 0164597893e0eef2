// Between a curve table, which has a row for each curve, and a project's table, which has a column for each.
#pragma once

#include "io/unreal/curve_table.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// That of the first curve for which the file names one.
std::optional<Interpolation> interpolationIn(const CurveTable& curves);

/// A table's CSV; empty if no curve has a key. Throws Refusal if it would be too large.
std::string importCurves(CurveTable curves, Interpolation interpolation, Losses& losses);

CurveTable exportCurves(const Build& build, const TableDef& table, Losses& losses);

}  // namespace gaslab::impl
