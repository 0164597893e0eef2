#include "io/unreal/curve_table.h"

#include "language/problems.h"

namespace gaslab::impl {
namespace {

/// Its digits, from the first to the last that is not 0, whatever its marks and its exponent.
std::string figuresOf(std::string_view text) {
  std::string digits(text.substr(0, text.find_first_of("eE")));
  std::erase_if(digits, [](char c) { return !isDigit(c); });
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits.erase(0, digits.find_first_not_of('0'));
}

}  // namespace

std::size_t figuresIn(Number number) { return figuresOf(number.toString()).size(); }

std::set<Number> levelsOf(const CurveTable& curves) {
  std::set<Number> levels;
  for (const NamedCurve& curve : curves) {
    for (const auto& [level, value] : curve.values) levels.insert(level);
  }
  return levels;
}

Number CurveNumbers::take(std::string_view text, std::optional<Number> value, Source source) {
  // Unreal would read `50%` as 50, where its author surely meant 0.5.
  if (!value || text.find_first_of("%sf") != std::string_view::npos)
    throw Refusal(source, say(Msg::ImportNoNumber, text));
  const std::string figures = figuresOf(text);
  if (!figures.empty() && figures != figuresOf(value->toString()))
    rounded_.add(source, std::string(text) + " → " + value->toString());
  return *value;
}

}  // namespace gaslab::impl
