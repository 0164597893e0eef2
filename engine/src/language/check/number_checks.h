// Numbers have a kind (a time, a share, an amount), and one that is written as another kind is a slip.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

/// For an expression that has compiled. What needs the whole project is left in its file's facts, for `checkValues`.
void checkNumbers(Loader& loader, const Deferred& deferred);

}  // namespace gaslab::impl
