#include "language/check/checks.h"

#include <numeric>

#include "core/text.h"

namespace gaslab::impl {
namespace {

/// Where a part stands in its expression.
enum class Footing : std::uint8_t { Whole, Term, Factor, Inner, Compared };

/// As its digits say it, whatever its unit.
Number digitsOf(const Syntax& literal) {
  return literal.isPercentage ? literal.number * Number::whole(100) : literal.number;
}

bool isOpenLiteral(const Syntax& syntax) { return syntax.isLiteral() && !syntax.isBracketed; }

/// Such as 1/3, 3/4 and 1/1.5; and for a time or a chance, 45/60 and 7/10.
bool isFraction(Number top, Number bottom, Quantity quantity) {
  constexpr std::int64_t kLargestPart = 5;
  if (quantity == Quantity::Count || quantity == Quantity::Health || quantity == Quantity::Cost) return false;
  if (top == kOne) return true;
  const std::int64_t a = top.millionths / Number::kScale;
  const std::int64_t b = bottom.millionths / Number::kScale;
  if (top != Number::whole(a) || bottom != Number::whole(b)) return false;
  // As levels, whole numbers would make no sense for these.
  if (quantity == Quantity::Factor || (a < b && (quantity == Quantity::Chance || quantity == Quantity::Bonus)))
    return true;
  if (quantity == Quantity::Time && (a > b || b == 60)) return a < b;
  return a <= kLargestPart && b <= kLargestPart && std::gcd(a, b) == 1;
}

class NotationChecker {
 public:
  NotationChecker(const Reviser& reviser, Problems& problems, Quantity quantity)
      : reviser_(reviser), problems_(problems), quantity_(quantity) {}

  void visit(const Syntax& syntax, Footing footing) {
    if (syntax.kind == Syntax::Kind::Ticks && !syntax.isBracketed) checkFloatSuffix(syntax);
    const bool isSum = syntax.isCall("+") || syntax.isCall("-");
    if (syntax.isCall("/") && footing != Footing::Compared) checkTwoLevels(syntax, footing);
    if (syntax.isCall("-") && footing != Footing::Compared) checkRange(syntax, footing);
    const bool isList = syntax.kind == Syntax::Kind::ByLevel;
    if (isList && syntax.text == "/") checkSlashes(syntax, footing);
    const bool isOperator =
        syntax.kind == Syntax::Kind::Call && !syntax.text.empty() && containsText("+-*/<>=!", syntax.text.substr(0, 1));
    if (isList || (syntax.kind == Syntax::Kind::Call && !isOperator)) checkCommas(syntax, isList);
    Footing inner = isSum && footing <= Footing::Term ? Footing::Term : Footing::Inner;
    if (syntax.isCall("*")) inner = Footing::Factor;
    if (isList || syntax.isCall("negate") || syntax.kind == Syntax::Kind::Curve) inner = footing;
    if (footing == Footing::Compared || (isOperator && !containsText("+-*/", syntax.text))) inner = Footing::Compared;
    for (const Syntax& part : syntax.parts) visit(part, inner);
  }

 private:
  std::string textOf(const Syntax& syntax) const { return std::string(reviser_.textAt(syntax.source)); }

  std::string_view textBetween(const Syntax& a, const Syntax& b) const {
    if (!a.source || !b.source || a.source.file() != b.source.file() || a.source.end() > b.source.begin()) return "";
    return reviser_.textAt({a.source.file(), a.source.end(), b.source.begin()});
  }

  /// In `10/20%` the second unit speaks for both.
  std::string withUnitOf(const Syntax& first, const Syntax& second) const {
    const std::string text = textOf(second);
    return textOf(first) + (first.hasUnit ? "" : text.substr(text.find_last_of("0123456789") + 1));
  }

  void checkFloatSuffix(const Syntax& ticks) {
    const std::string text = textOf(ticks);
    if (!containsText(text, ".") && ticks.number.millionths % Number::kScale == 0) return;
    problems_.slip(ticks.source, say(Msg::FloatSuffix, ticks.number), [&] {
      return Remedies{reviser_.rewrite(ticks.source, ticks.number.toString()), keeping(reviser_.bracket(ticks.source))};
    });
  }

  /// Levels rise or fall by steps. `100/2/5`, `100/60/60` and `$ATK * 4/3/2` may as well divide.
  void checkSlashes(const Syntax& list, Footing footing) {
    const std::vector<Syntax>& levels = list.parts;
    const auto isLeap = [](const Syntax& a, const Syntax& b) {
      const auto [low, high] = std::minmax(a.number, b.number);
      return low != kZero && high > scaled(low, 4, 1);
    };
    const bool isSteady = std::ranges::is_sorted(levels, {}, &Syntax::number) ||
                          std::ranges::is_sorted(levels, std::greater{}, &Syntax::number);
    const Number last = levels.back().number;
    const bool isByTheHour =
        levels[1].number == Number::whole(60) && (last == levels[1].number || last == Number::whole(24));
    const bool fallsInProduct = footing == Footing::Factor && last < levels[0].number && !levels.back().hasUnit;
    if (isSteady && !isByTheHour && !fallsInProduct && std::ranges::adjacent_find(levels, isLeap) == levels.end())
      return;
    std::vector<std::string> texts;
    texts.reserve(levels.size());
    for (const Syntax& level : levels) texts.push_back(withUnitOf(level, levels.back()));
    const std::string asList = '[' + joined(texts) + ']';
    problems_.slip(list.source, say(Msg::LevelsOrQuotient, textOf(list), asList), [&] {
      return Remedies{reviser_.rewrite(list.source, asList), keeping(reviser_.bracket(levels[1].source))};
    });
  }

  /// Two levels are near each other, and make no fraction that people write.
  void checkTwoLevels(const Syntax& quotient, Footing footing) {
    const Syntax& left = quotient.parts[0];
    const Syntax& top = left.isCall("*") || left.isCall("negate") ? left.parts.back() : left;
    const bool isNegative = quotient.parts[1].isCall("negate") && left.isCall("negate");
    const Syntax& bottom = isNegative ? quotient.parts[1].parts[0] : quotient.parts[1];
    if (!isOpenLiteral(top) || !isOpenLiteral(bottom) || left.isBracketed || quotient.parts[1].isBracketed) return;
    const Number a = digitsOf(top);
    const Number b = digitsOf(bottom);
    const bool areAlike =
        !top.hasUnit || (top.isPercentage == bottom.isPercentage && top.kind == bottom.kind && bottom.hasUnit);
    if (!areAlike || a == b || std::max(a, b) > scaled(std::min(a, b), 5, 2)) return;
    const bool standsAlone = footing <= Footing::Term && !left.isCall("*");
    if (!bottom.isPercentage && !isNegative && (!standsAlone || isFraction(a, b, quantity_))) return;
    const std::string sign = left.isCall("negate") ? "-" : "";
    const Source both = (sign.empty() ? top : left).source.through(bottom.source);
    const std::string levels = '[' + sign + withUnitOf(top, bottom) + ", " + sign + textOf(bottom) + ']';
    problems_.slip(both, say(Msg::TwoLevels, reviser_.textAt(both), levels), [&] {
      return Remedies{reviser_.rewrite(both, levels), keeping(reviser_.bracket(quotient.parts[1].source))};
    });
  }

  /// With spaces it is one only if it is all there is, and would come to less than nothing.
  void checkRange(const Syntax& difference, Footing footing) {
    const Syntax& left = difference.parts[0];
    const Syntax& high = difference.parts[1];
    // As in `$ATK * 0.8-1.2`.
    const bool isSpread =
        left.isCall("*") && (high.isPercentage || (left.parts[1].number < kOne && high.number < Number::whole(2)));
    const Syntax& low = (left.isCall("+") || isSpread) && !left.isBracketed ? left.parts[1] : left;
    if (!isOpenLiteral(low) || !isOpenLiteral(high)) return;
    const bool isTight = textBetween(low, high) == "-";
    const bool rises = digitsOf(low) < digitsOf(high);
    const bool isAlone = footing == Footing::Whole && &low == &left;
    if (low.number == kOne && high.number < kOne) return;
    const bool isAlike = low.isPercentage == high.isPercentage;
    const bool isSpacedRange = rises && isAlike && low.number != kZero && (isAlone || difference.isBracketed);
    if (isTight ? !rises && !isAlone : !isSpacedRange) return;
    const Source both = low.source.through(high.source);
    const std::string roll = "random(" + withUnitOf(low, high) + ", " + textOf(high) + ')';
    problems_.slip(both, say(Msg::RangeAsDifference, reviser_.textAt(both), roll),
                   [&] { return Remedies{reviser_.rewrite(both, roll), keeping(reviser_.bracket(high.source))}; });
  }

  /// A comma between two digits is part of a number if zeros follow it, or if the others have spaces after them.
  void checkCommas(const Syntax& call, bool isList) {
    const std::vector<Syntax>& parts = call.parts;
    const bool takesAnyNumber = isList || call.isCall("min") || call.isCall("max");
    const auto isTight = [&](std::size_t i) {
      return i > 0 && i < parts.size() && textBetween(parts[i - 1], parts[i]) == ",";
    };
    bool anySpaced = false;
    for (std::size_t i = 1; i < parts.size(); ++i)
      anySpaced = anySpaced || containsText(textBetween(parts[i - 1], parts[i]), ", ");
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const std::string_view before = reviser_.textAt(parts[i - 1].source);
      const std::string_view after = reviser_.textAt(parts[i].source);
      if (!isTight(i) || !isDigit(before.back()) || !isDigit(after.front())) continue;
      const std::size_t digits = std::min(after.find_first_not_of("0123456789"), after.size());
      const bool isInRow = isTight(i - 1) || isTight(i + 1);
      if ((after.front() == '0' && digits > 1) || (takesAnyNumber && anySpaced && (digits == 3 || !isInRow))) {
        const std::string_view head = before.substr(before.find_last_not_of("0123456789") + 1);
        refuseComma(parts[i].source, std::string(head), std::string(after.substr(0, digits)));
      }
    }
  }

  void refuseComma(Source next, const std::string& head, const std::string& tail) {
    const Source comma(next.file(), next.begin() - 1, next.begin());
    const std::string mark = tail.size() == 3 && head != "0" ? "" : ".";
    problems_.slip(comma, say(Msg::CommaInNumber, head + ',' + tail, head + mark + tail), [&] {
      return Remedies{{head + mark + tail, {{comma, mark}}}, keeping({head + ", " + tail, {{comma, ", "}}})};
    });
  }

  const Reviser& reviser_;
  Problems& problems_;
  Quantity quantity_;
};

}  // namespace

void checkNotation(const Reviser& reviser, Problems& problems, const Syntax& whole, Quantity quantity) {
  NotationChecker(reviser, problems, quantity).visit(whole, Footing::Whole);
}

}  // namespace gaslab::impl
