// yaml-cpp 0.8 refuses or misreads some of YAML 1.2, so it is given a copy that says the same in other ways:
//   a `?` in unquoted text inside brackets      a mask, which is taken off its value again
//   tabs on a blank line, or before a comment   nothing
//   a surrogate pair, `\_` or `\N` in "..."     another escape for that character
#pragma once

#include <string>
#include <string_view>

#include "language/yaml/stand_in.h"

namespace gaslab::impl {

StandIn mendedForParser(std::string_view file);

/// What the file says, where the parser has read this unquoted value.
std::string unmasked(std::string value);

}  // namespace gaslab::impl
