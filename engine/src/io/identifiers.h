#pragma once

#include <string>
#include <string_view>

#include "gaslab/constants.h"

namespace gaslab::impl {

/// `State.Buff.PowerUp` gives `State_Buff_PowerUp`. Letters of any script are kept; with no letter or digit it is
/// empty.
std::string identifierFor(std::string_view name, CodeLanguage language);

}  // namespace gaslab::impl
