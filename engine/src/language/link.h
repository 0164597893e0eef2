// The last step of a load: what can only be settled, or checked, with the whole project in hand.
#pragma once

#include <span>

#include "language/facts.h"
#include "model/model.h"

namespace gaslab::impl {

/// Works out which events anything listens for, and what has to be counted.
void link(Model& model, std::span<const Facts> facts);
void checkTags(const Model& model, std::span<const Facts> facts, Problems& problems);
void checkAttributes(const Model& model, std::span<const Facts> facts, Problems& problems);
void checkReferences(const Model& model, std::span<const Facts> facts, Problems& problems);
void checkBalance(const Model& model, Problems& problems);

}  // namespace gaslab::impl
