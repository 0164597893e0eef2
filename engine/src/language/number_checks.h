// Numbers that are written as designers say them, and so read as something else.
#pragma once

#include "language/node.h"
#include "language/problems.h"
#include "model/model.h"

namespace gaslab::impl {

/// `80/120/160`, which divides.
void checkSlashes(Problems& problems, const Node& expression);
/// A probability of `25`.
void checkChance(const Model& model, Problems& problems, const Expr& chance);
/// The same, in each `chance()` of an expression.
void checkRolls(const Model& model, Problems& problems, const Expr& expr);
/// A `Bonus` of `20`.
void checkBonus(const Model& model, Problems& problems, const Expr& magnitude);
/// An amount in an attribute's own unit: `30%` of one that is no share, or `30` of one that is.
void checkAmount(const Model& model, Problems& problems, AttributeId attribute, const Expr& amount);

}  // namespace gaslab::impl
