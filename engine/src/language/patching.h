#pragma once

#include <span>

#include "language/parsed_file.h"

namespace gaslab::impl {

/// The files that these edits change, each with the encoding and the line ends that it had. They are in order, and
/// without overlaps.
std::vector<SourceFile> patched(const ParsedFiles& files, std::span<const Edit> edits);

}  // namespace gaslab::impl
