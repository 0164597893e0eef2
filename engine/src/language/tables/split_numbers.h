// An unquoted `1,200` in a file of commas, which shifts the rest of its row by a column.
#pragma once

#include <span>

#include "language/tables/csv.h"

namespace gaslab::impl {

/// For rows that fit under the header all the same, as they spill into a column that others leave without a number.
void checkSplitNumbers(const Csv& csv, std::span<const CsvRow> body, Problems& problems);

}  // namespace gaslab::impl
