// Numbers as spreadsheets write them: `1.200,5`, `1 200`, `−50 %`, `$25`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/literal.h"

namespace gaslab::impl {

/// A stretch of a cell's text, in bytes.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct CellNumber {
  /// Without its sign.
  Literal literal;
  Stretch digits;
  /// Where its minus is, if it has one.
  std::optional<std::size_t> minus;

  Number value() const { return minus ? -literal.value : literal.value; }
};

/// What a cell comes to with each decimal mark.
struct NumberReadings {
  std::optional<CellNumber> withPoint;
  std::optional<CellNumber> withComma;

  bool isNumber() const { return withPoint || withComma; }
  /// As `1,200` is.
  bool isAmbiguous() const { return withPoint && withComma && withPoint->value() != withComma->value(); }
  /// The decimal mark that it shows its file to have, or 0.
  char mark() const;
};

NumberReadings readingsOf(std::string_view text);

/// Without blanks of any kind around it, nor the `=` or `'` that a spreadsheet wants before some cells.
Stretch contentOf(std::string_view text);

}  // namespace gaslab::impl
