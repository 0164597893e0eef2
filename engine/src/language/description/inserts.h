// The expressions that a description has in braces.
#pragma once

#include <string_view>
#include <vector>

#include "language/expr/linker.h"

namespace gaslab::impl {

struct Insert {
  /// With its braces, as a part of the description.
  std::string_view whole;
  /// Likewise, without them.
  std::string_view expression;
  bool isClosed = true;
};

/// Each `{...}` with a `$` in it, each `${Name}` outside those, and a `{$` that is never closed.
std::vector<Insert> insertsIn(std::string_view description);

/// What the expressions of a definition's description see.
Setting settingOfDescription(const Model& model, const About& def);

/// Whether it is nothing but a percentage, or a list of them.
bool isWrittenAsPercentage(const Model& model, const Expr& expr);
/// Whether an attribute's numbers read best as percentages.
bool isPercentage(const Model& model, AttributeId id);
/// The same for a sound expression, by how its parts are written.
bool isPercentage(const Model& model, const Syntax& syntax, ScopeId scope);

}  // namespace gaslab::impl
