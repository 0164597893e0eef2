// What someone meant by a name that means nothing: a misspelling, a part of the name, or another game's word for it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gaslab::impl {

/// The candidate that it is a synonym or a misspelling of, or nothing.
std::string likelyName(std::string_view name, const std::vector<std::string>& candidates);

/// A sentence that says what to write in its place; or else a list of the candidates, if they are few; or `otherwise`.
std::string adviceOn(std::string_view name, const std::vector<std::string>& candidates, std::string otherwise = "");

}  // namespace gaslab::impl
