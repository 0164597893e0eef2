#include "driver/mutations.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <random>
#include <vector>

namespace gaslab::fuzz {
namespace {

using Dice = std::mt19937;
using Pieces = std::vector<std::string_view>;

constexpr auto kEdgeNumbers = std::to_array<std::string_view>(
    {"0", "1", "2", "-1", "-5", "0.000001", "0.01", "1f", "64", "1000", "100000", "2147483647", "2147483648",
     "4294967296", "9223372036854", "-9223372036854", "999999999999"});
constexpr auto kRoles = std::to_array<std::string_view>(
    {"$SELF", "$TARGET", "$SOURCE", "$OTHER", "$STACKS", "$LEVEL", "$AMOUNT", "$POINT", "$RESULT", "$HP", "$ALL"});

template <class List>
std::string_view anyOf(const List& list, Dice& dice) {
  return list[dice() % list.size()];
}

std::string spliced(std::string_view text, std::string_view piece, std::string_view replacement) {
  return std::string(text).replace(static_cast<std::size_t>(piece.data() - text.data()), piece.size(), replacement);
}

bool isInWord(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '$' || letter == '.';
}

Pieces wordsOf(std::string_view text) {
  Pieces words;
  for (const auto* at = std::ranges::find_if(text, isInWord); at != text.end();) {
    const auto* end = std::find_if_not(at, text.end(), isInWord);
    words.emplace_back(at, end);
    at = std::find_if(end, text.end(), isInWord);
  }
  return words;
}

std::size_t indentOf(std::string_view line) { return std::min(line.find_first_not_of(' '), line.size()); }

/// Each line, with those that are indented under it.
Pieces blocksOf(std::string_view text) {
  const auto nextLine = [text](std::size_t at) { return std::min(text.find('\n', at), text.size() - 1) + 1; };
  Pieces blocks;
  for (std::size_t start = 0; start < text.size(); start = nextLine(start)) {
    std::size_t end = nextLine(start);
    while (end < text.size() && indentOf(text.substr(end)) > indentOf(text.substr(start))) end = nextLine(end);
    blocks.push_back(text.substr(start, end - start));
  }
  return blocks;
}

/// The first word of the line that a block stands under, such as `Effects` or `MainActions`.
std::string_view parentOf(std::string_view block, const Pieces& blocks) {
  std::string_view parent;
  for (const std::string_view other : blocks) {
    if (other.data() < block.data() && other.end() >= block.end()) parent = other.substr(indentOf(other));
  }
  return parent.substr(0, parent.find(':'));
}

std::string withAnotherWord(std::string_view text, Dice& dice) {
  Pieces words = wordsOf(text);
  // Keys are left to the blocks.
  std::erase_if(words, [text](std::string_view word) { return word.end() != text.end() && *word.end() == ':'; });
  if (words.empty()) return std::string(text);
  const std::string_view word = anyOf(words, dice);
  if (std::isdigit(static_cast<unsigned char>(word.front())) != 0)
    return spliced(text, word, dice() % 8 == 0 ? anyOf(kRoles, dice) : anyOf(kEdgeNumbers, dice));
  if (word.front() == '$' && dice() % 2 == 0) return spliced(text, word, anyOf(kRoles, dice));
  std::erase_if(words, [word](std::string_view other) {
    return std::isupper(static_cast<unsigned char>(other.front())) != std::isupper(static_cast<unsigned char>(word[0]));
  });
  return spliced(text, word, anyOf(words, dice));
}

}  // namespace

std::string mutated(std::string_view text, unsigned seed) {
  Dice dice(seed);
  if (text.empty()) return "1";
  switch (dice() % 6) {
    case 0: return spliced(text, anyOf(blocksOf(text), dice), "");
    case 1: return crossed(text, text, seed);
    default: return withAnotherWord(text, dice);
  }
}

std::string crossed(std::string_view text, std::string_view donor, unsigned seed) {
  Dice dice(seed);
  if (text.empty() || donor.empty()) return std::string(text);
  const Pieces gifts = blocksOf(donor);
  const std::string_view gift = anyOf(gifts, dice);
  Pieces all = blocksOf(text);
  Pieces places;
  const std::string_view parent = parentOf(gift, gifts);
  const bool wantsSameParent = indentOf(gift) == 2 || dice() % 2 == 0;
  std::ranges::copy_if(all, std::back_inserter(places), [&](std::string_view block) {
    const bool isAlike =
        block.substr(0, indentOf(block) + 1).ends_with('-') == gift.substr(0, indentOf(gift) + 1).ends_with('-');
    return indentOf(block) == indentOf(gift) && isAlike && (!wantsSameParent || parentOf(block, all) == parent);
  });
  return spliced(text, anyOf(places.empty() ? all : places, dice).substr(0, 0), gift);
}

}  // namespace gaslab::fuzz
