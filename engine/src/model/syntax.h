#pragma once

#include <string>
#include <vector>

#include "core/source.h"

namespace gaslab::impl {

/// A parsed expression. Tables and calculations stay in this form, as they are compiled into each of their uses.
struct Syntax {
  enum class Kind : std::uint8_t {
    /// Its error has been reported.
    Broken,
    Number,
    Ticks,
    /// `true` or `false`: `number` is 1 or 0.
    Truth,
    Text,
    /// `$Name`
    Variable,
    /// A bare word, dots included.
    Name,
    /// An operator or a function, with `parts` as its arguments.
    Call,
    /// `parts[0].text`, with the other parts as its arguments.
    Member,
    /// `text` is `/` if it is written with slashes.
    ByLevel,
    /// `parts` are levels and their values in turn. `text` names its Interpolation, unless that is linear.
    Curve,
    /// In place of a table's `$Name`, where no other name may hide it. Nobody writes one.
    Table,
  };

  Kind kind = Kind::Broken;
  Source source;
  std::string text;
  Number number;
  std::vector<Syntax> parts;
  /// For a number.
  bool hasUnit = false;
  bool isPercentage = false;
  bool isBracketed = false;

  bool isLiteral() const { return kind == Kind::Number || kind == Kind::Ticks; }
  bool isCall(std::string_view name) const { return kind == Kind::Call && text == name; }
};

}  // namespace gaslab::impl
