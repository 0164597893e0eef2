#pragma once

#include <string_view>

#include "language/problems.h"
#include "model/registry.h"
#include "model/syntax.h"

namespace gaslab::impl {

/// These bound the stack that parsing and compiling need.
inline constexpr int kMaxExpressionDepth = 64;
inline constexpr int kMaxExpressionTerms = 500;

struct ExpressionText {
  std::string_view text;
  /// Where it stands in its file just as it is, so that its parts get places of their own; or nothing.
  Source verbatim;
  Source whole;
};

/// Throws a Refusal if it is not an expression.
Syntax parseExpression(const Registry& registry, const ExpressionText& written);

}  // namespace gaslab::impl
