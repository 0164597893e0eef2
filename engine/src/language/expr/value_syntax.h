// Reads a YAML value as an expression: a scalar, a list by level, or one of the magnitude forms.
#pragma once

#include "language/problems.h"
#include "language/yaml/node.h"
#include "model/registry.h"
#include "model/syntax.h"

namespace gaslab::impl {

/// The choices of an `AttributeBased` magnitude, the default first.
inline constexpr std::array<std::string_view, 2> kParties{"Source", "Target"};
inline constexpr std::array<std::string_view, 2> kCaptures{"Track", "SnapShot"};

/// `what` is the field that it belongs to. What has an error is Broken.
Syntax syntaxOf(Problems& problems, const Registry& registry, const Node& node, Expects expects, std::string_view what);

/// `Infinite`, or -1 as Unreal writes that.
bool meansEndless(std::string_view text);

}  // namespace gaslab::impl
