// Attribute sets. An attribute that the prelude has too is that very attribute, changed, whichever set it is in.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

inline constexpr std::string_view kCoreSet = "Core";
/// Each unit has a row of them.
inline constexpr std::size_t kMaxAttributes = 2'000;

/// The names that a project writes as `Core.NAME`, sorted. It has a use for those beside any of its own.
std::vector<std::string> namedInCore(const ParsedFiles& files);
/// For an attribute or a unit variable, of which there are `count` already.
void checkMemberName(Loader& loader, const Pair& written, std::size_t file, std::size_t count);
void loadAttributes(Loader& loader);
/// Says that the project's attribute and the prelude's of this name are two.
Remedy keepApart(const Reviser& reviser, const AttributeDef& def);

}  // namespace gaslab::impl
