#pragma once

#include "language/loader.h"

namespace gaslab::impl {

bool isBroken(std::span<const Facts> facts);

/// Takes these files' definitions through every pass. Returns whether they are finished, which an error prevents.
bool compileFiles(Loader& loader, const std::set<std::size_t>& files, bool isWhole);

}  // namespace gaslab::impl
