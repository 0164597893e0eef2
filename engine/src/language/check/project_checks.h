// The last step of a load: what can only be settled, or checked, with the whole project in hand.
#pragma once

#include <span>

#include "language/check/reviser.h"
#include "language/facts.h"
#include "model/model.h"

namespace gaslab::impl {

/// Works out which events anything listens for, what has to be counted, and what kind of number each attribute is.
void link(Model& model, AllFacts facts);

struct Review {
  const Model& model;
  AllFacts facts;
  Problems& problems;
  Reviser reviser;
};

void checkAttributes(const Review& review);
void checkValues(const Review& review);
void checkReferences(const Review& review);
void checkUnits(const Review& review);
void checkTags(const Review& review);
void checkBalance(const Model& model, Problems& problems);

}  // namespace gaslab::impl
