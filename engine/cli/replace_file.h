#pragma once

#include <string>

namespace gaslab::cli {

/// By way of a new file, so that a full disk cannot leave half of one. Throws UsageError if it cannot.
void replaceFile(const std::string& path, const std::string& bytes);

}  // namespace gaslab::cli
