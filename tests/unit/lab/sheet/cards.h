// Reading a card in a test.
#pragma once

#include <gmock/gmock.h>

#include "gaslab/sheet.h"
#include "support/projects.h"

namespace gaslab::test {

inline Card cardIn(std::string_view yaml, std::string_view name = "A", NameKind kind = NameKind::Ability) {
  return cardOf(loadValid(yaml), kind, name);
}

/// Its figures at each level, with slashes between them; empty if there is no such row.
inline std::string rowOf(const Card& card, std::string_view label) {
  std::string text;
  for (const CardRow& row : card.rows) {
    if (row.label.text != label) continue;
    for (const CardFigure& figure : row.byLevel) text += (text.empty() ? "" : "/") + figure.text;
  }
  return text;
}

inline std::string wordsOn(const Card& card) {
  std::string text;
  for (const CardPhrase& phrase : card.description) text += phrase.text;
  return text;
}

inline std::vector<std::string> notesOn(const Card& card) {
  std::vector<std::string> codes(card.notes.size());
  std::ranges::transform(card.notes, codes.begin(), &Message::code);
  return codes;
}

}  // namespace gaslab::test
