// What takes Unicode's tables to answer.
#pragma once

#include <cstdint>
#include <string>

namespace gaslab::impl {

/// In normal form C, so that a letter with an accent is the same however it was typed. Invalid UTF-8 stays as it is.
std::string composed(std::string text);

enum class CharacterClass : std::uint8_t { Other, Letter, DigitOrMark };

CharacterClass classOf(char32_t point);

}  // namespace gaslab::impl
