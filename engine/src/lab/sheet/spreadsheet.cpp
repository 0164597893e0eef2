// Sheets as one table, with a column for each level and exact numbers.
#include "core/message.h"
#include "core/vectors.h"
#include "gaslab/text.h"
#include "lab/sheet/document.h"
#include "lab/sheet/draft.h"
#include "language/check/readings.h"

namespace gaslab::impl::sheet {

namespace {

std::string cellOf(const CardFigure& figure) {
  if (!figure.value) return figure.text == kNoFigure ? "" : textCell(figure.text);
  return figure.text.ends_with('%') ? percentOf(*figure.value) : figure.value->toString();
}

CardRow descriptionOf(const Card& card) {
  CardRow row{say(Msg::SheetDescription), std::vector<CardFigure>(card.levels.size())};
  for (const CardPhrase& phrase : card.description) {
    for (std::size_t i = 0; i < card.levels.size(); ++i)
      row.byLevel[i].text += phrase.byLevel.empty() ? phrase.text : phrase.byLevel[i];
  }
  return row;
}

void appendCard(std::string& out, const Card& card, const std::vector<Number>& levels) {
  const auto append = [&](const CardRow& row) {
    out += textCell(card.preset) + ',' + textCell(card.name) + ',' + textCell(row.label.text);
    std::size_t next = 0;
    for (const Number level : levels)
      out += ',' + (next < row.byLevel.size() && card.levels[next] == level ? cellOf(row.byLevel[next++]) : "");
    out += '\n';
  };
  if (!card.description.empty()) append(descriptionOf(card));
  std::ranges::for_each(card.rows, append);
  for (const Message& note : card.notes) append({say(Msg::SheetNote), {{note.text}}});
}

}  // namespace

std::string inCsv(const Document& document) {
  std::vector<const Card*> cards;
  for (const Sheet& sheet : document.sheets) {
    cards.push_back(&sheet.head);
    for (const Card& card : sheet.cards) cards.push_back(&card);
  }
  std::vector<Number> levels;
  for (const Card* card : cards) levels.insert(levels.end(), card->levels.begin(), card->levels.end());
  sortBy(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  std::string out = say(Msg::SheetPreset).text + ',' + say(Msg::SheetCard).text + ',' + say(Msg::SheetRow).text;
  for (const Number level : levels) out += ',' + say(Msg::SheetAtLevel, level).text;
  out += '\n';
  for (const Card* card : cards) appendCard(out, *card, levels);
  return out;
}

}  // namespace gaslab::impl::sheet
