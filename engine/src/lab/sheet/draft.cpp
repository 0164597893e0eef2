#include "lab/sheet/draft.h"

#include "sim/expr/descriptions.h"

namespace gaslab::impl::sheet {

void Draft::put(const Message& label, CardFigure figure) {
  // Two modifiers may have one label.
  auto row = std::ranges::find_if(card.rows, [&](const CardRow& each) {
    return each.label.code == label.code && each.label.text == label.text && each.byLevel[column].text.empty();
  });
  if (row == card.rows.end()) row = card.rows.insert(row, {label, std::vector<CardFigure>(card.levels.size())});
  row->byLevel[column] = std::move(figure);
}

void Draft::note(const Message& note) {
  if (std::ranges::none_of(card.notes, [&](const Message& each) { return each.code == note.code; }))
    card.notes.push_back(note);
}

void Draft::dropIfZero(Msg label) {
  const auto isZero = [](const CardFigure& each) { return each.text.empty() || each.value == kZero; };
  std::erase_if(card.rows, [&](const CardRow& row) {
    return row.label.code == codeOf(label) && std::ranges::all_of(row.byLevel, isZero);
  });
}

CardFigure figureOf(Number value, bool asPercentage) {
  return {readable(value, asPercentage), value == kLargest ? std::nullopt : std::optional(value)};
}

CardFigure figureOf(Number value, Msg unit) {
  CardFigure figure = figureOf(value);
  if (figure.value) figure.text = say(unit, figure.text).text;
  return figure;
}

}  // namespace gaslab::impl::sheet
