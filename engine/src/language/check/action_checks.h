// What an action would do that is almost surely not what was meant, or cannot do where it stands.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

/// `mayWait` says whether its sequence may have waited before it, and is brought up to date.
void checkAction(const Site& site, const Instruction& instruction, const Fields& fields, bool& mayWait);
/// For one that an action sets, and nothing declares.
void checkNewVariable(Loader& loader, const Assignment& assignment);

}  // namespace gaslab::impl
