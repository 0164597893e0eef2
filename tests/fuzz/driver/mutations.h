// Changes to whole words and blocks of lines, after which YAML usually still loads.
#pragma once

#include <string>
#include <string_view>

namespace gaslab::fuzz {

std::string mutated(std::string_view text, unsigned seed);
/// With a block of the donor's, put beside one of the same kind.
std::string crossed(std::string_view text, std::string_view donor, unsigned seed);

}  // namespace gaslab::fuzz
