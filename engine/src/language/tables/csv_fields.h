#pragma once

#include "language/tables/csv.h"

namespace gaslab::impl {

/// Gives a Csv its rows, and any fault that it meets. It stops after `mostFields`.
Csv splitFields(const std::string& text, std::size_t file, char delimiter, std::size_t mostFields);

}  // namespace gaslab::impl
