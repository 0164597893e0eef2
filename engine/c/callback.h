#pragma once

#include "context.h"

namespace gaslab::c {

/// Calls one of the game's functions. The engine makes a run error of what this throws.
template <class Function, class... Arguments>
void callGame(gaslab_Context& context, Function* function, Arguments... arguments) {
  // A game in C++ may throw through its function.
  struct Inside {
    int& count;
    ~Inside() { --count; }
  };
  const Inside inside{++context.callbacks};
  if (const char* failure = function(arguments...)) throw std::runtime_error(failure);
}

}  // namespace gaslab::c
