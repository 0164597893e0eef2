// The libraries that come with the engine, and the advice to use one.
#pragma once

#include <optional>
#include <string_view>

#include "language/check/reviser.h"
#include "language/parsed_file.h"

namespace gaslab::impl {

/// By its place in `kLibraries`. Its name is that in angle brackets.
SourceFile libraryFile(std::size_t library, bool isUsed);

/// The library whose rules give this tag a meaning.
std::optional<std::string_view> libraryWithStatus(std::string_view tag);
Remedy addUse(const Reviser& reviser, std::size_t file, std::string_view library);
/// Rewords each error about an unknown name that an unused library defines.
void adviseOnLibraries(const ParsedFiles& files, std::vector<Problem>& problems);

}  // namespace gaslab::impl
