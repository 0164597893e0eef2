// Tells another tool's YAML, which may share a folder with a project, from a GasLab file that has a mistake in it.
#pragma once

#include <cstdint>
#include <string_view>

#include "language/yaml/node.h"

namespace gaslab::impl {

enum class Owner : std::uint8_t {
  GasLab,
  /// Nothing in it is GasLab's, and nothing shows whose it is.
  Unknown,
  Unity,
  OtherTool,
};

/// Whether it has `rules` as linters do, none of which could be one of a project's.
bool hasForeignRules(const Tree& tree);

/// For a file that cannot be GasLab's as it stands. `tree` is empty if it is not even YAML.
Owner ownerOf(std::string_view text, const Tree& tree);

}  // namespace gaslab::impl
