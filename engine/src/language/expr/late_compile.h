// Compiles an expression while a world runs, for Lua's `eval`.
#pragma once

#include <optional>
#include <string_view>

#include "model/model.h"

namespace gaslab::impl {

struct LateExpression {
  Expr expr;
  std::optional<Message> error;
};

/// Names are looked up from `scope` outward. All of its operations report faults at `source`.
LateExpression compileLate(const Model& model, ScopeId scope, std::string_view text, Source source);
/// The same, for an entry of a table.
LateExpression compileLate(const Model& model, ScopeId scope, const Syntax& syntax, Source source);

}  // namespace gaslab::impl
