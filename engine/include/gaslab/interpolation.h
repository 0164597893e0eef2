#pragma once

#include <optional>
#include <string_view>

#include "gaslab/fields.h"

namespace gaslab {

/// How a curve gets from one key to the next. Each is flat beyond its ends.
enum class Interpolation { Linear, Stepped, Cubic };
GASLAB_WORDS(Interpolation, "linear", "stepped", "cubic")

/// By its word in any letter case, or by Unreal's: `Constant` is stepped.
std::optional<Interpolation> interpolationNamed(std::string_view word);

}  // namespace gaslab
