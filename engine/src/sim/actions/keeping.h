#pragma once

#include "model/action.h"

namespace gaslab::impl {

/// The fields of an action that makes a thing.
struct Keeping {
  Variable as;
  bool untilEnd = false;

  template <class Action>
  static void describeKeeping(ActionSchema<Action>& s) {
    s.field("As", &Keeping::as, "A variable to keep it in.").keeping(ValueType::Thing);
    s.field("UntilEnd", &Keeping::untilEnd, "It ends when this cast or effect does.");
  }
};

}  // namespace gaslab::impl
