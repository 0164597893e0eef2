// A card that is being filled in, a level at a time.
#pragma once

#include <set>

#include "core/fixed.h"
#include "core/message.h"
#include "gaslab/sheet.h"

namespace gaslab::impl::sheet {

inline constexpr std::string_view kNoFigure = "—";

struct Draft {
  Card card;
  /// Which of its levels is being filled in.
  std::size_t column = 0;
  /// The stats that are worth showing at some level.
  std::set<std::string> notable;

  /// Adds the row if it is new. With no figure, it has a dash.
  void put(const Message& label, CardFigure figure = {std::string(kNoFigure)});
  /// Once for each code.
  void note(const Message& note);
  /// Takes out a row that is 0 at every level.
  void dropIfZero(Msg label);
};

CardFigure figureOf(Number value, bool asPercentage = false);
/// `unit` is the message that words it.
CardFigure figureOf(Number value, Msg unit);

}  // namespace gaslab::impl::sheet
