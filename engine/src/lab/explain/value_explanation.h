// Why an attribute has its value. The numbers come from the code that computed it.
#pragma once

#include <string_view>

#include "gaslab/explain.h"
#include "lab/explain/narrator.h"

namespace gaslab::impl {

/// Throws UsageError if there is no such attribute.
AttributeId attributeNamed(const Model& model, std::string_view name);
ValueExplanation explainAttribute(Sim& sim, const Narrator& narrator, AttributeRef ref);

}  // namespace gaslab::impl
