// Whether the numbers that a field is given are of the kind that it takes. `checkValues` is in link.h.
#pragma once

#include "language/link.h"

namespace gaslab::impl {

std::vector<AttributeKind> attributeKindsOf(const Model& model, std::span<const Facts> facts);
/// Why a file could not give an attribute this starting value, if it could not.
std::optional<Message> whyNoStart(const Model& model, AttributeId attribute, Number value, bool isPercentage);

}  // namespace gaslab::impl
