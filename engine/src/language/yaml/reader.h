#pragma once

#include <optional>

#include "language/problems.h"
#include "language/yaml/node.h"

namespace gaslab::impl {

/// Deep enough for any skill, and shallow enough for the stack of whatever walks the tree.
inline constexpr int kMaxYamlDepth = 128;
/// How many nodes aliases may add to a file.
inline constexpr std::uint64_t kMaxAliasedNodes = 2'000'000;

/// Without a file index, its nodes have no places.
Tree readYaml(const SourceText& file, std::optional<std::size_t> fileIndex, Problems& problems);

}  // namespace gaslab::impl
