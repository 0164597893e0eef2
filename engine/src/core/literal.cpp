#include "core/literal.h"

#include "core/text.h"
#include "core/ticks.h"

namespace gaslab {
namespace impl {
namespace {

/// Keeps every digit until the unit is known, so that `12.34567%` is rounded once.
class LiteralReader {
 public:
  explicit LiteralReader(std::string_view text) : text_(text) {}

  std::optional<Literal> read() {
    if (!isDigit(peek()) && (peek() != '.' || !isDigit(peek(1)))) return std::nullopt;
    readDigits(0);
    if (peek() == '.' && isDigit(peek(1))) {
      ++position_;
      readDigits(-1);
    }
    readExponent();
    readUnit();
    Arithmetic arithmetic;
    literal_.value = arithmetic.narrow(millionths());
    literal_.overflows = arithmetic.fault != Fault::None;
    literal_.size = position_;
    return literal_;
  }

 private:
  static constexpr Wide kEnough = Wide{1} << 100;

  char peek(std::size_t ahead = 0) const { return position_ + ahead < text_.size() ? text_[position_ + ahead] : '\0'; }

  void readDigits(int shiftEach) {
    for (; isDigit(peek()); ++position_) {
      const bool fits = digits_ < kEnough;
      if (fits) digits_ = digits_ * 10 + (peek() - '0');
      shift_ += shiftEach + (fits ? 0 : 1);
    }
  }

  void readExponent() {
    const std::size_t sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek() != 'e' && peek() != 'E') || !isDigit(peek(1 + sign))) return;
    const bool negative = peek(1) == '-';
    int exponent = 0;
    for (position_ += 1 + sign; isDigit(peek()); ++position_) exponent = std::min(1000, exponent * 10 + (peek() - '0'));
    shift_ += negative ? -exponent : exponent;
  }

  void readUnit() {
    literal_.isPercentage = take("%");
    if (literal_.isPercentage)
      shift_ -= 2;
    else if (take("ms"))
      shift_ -= 3;
    else if (!take("s"))
      literal_.inTicks = take("f");
  }

  bool take(std::string_view unit) {
    const std::size_t gap = peek() == ' ' ? 1 : 0;
    const char after = peek(gap + unit.size());
    const bool runsOn = unit != "%" && ((after >= 'a' && after <= 'z') || (after >= 'A' && after <= 'Z'));
    if (runsOn || text_.substr(position_ + gap, unit.size()) != unit) return false;
    position_ += gap + unit.size();
    return true;
  }

  Wide millionths() const {
    Wide value = digits_;
    for (int i = 0; i < shift_ && value < kEnough; ++i) value *= 10;
    Wide divisor = 1;
    for (int i = 0; i > shift_ && divisor < kEnough * 1000; --i) divisor *= 10;
    return roundedQuotient(value, divisor);
  }

  std::string_view text_;
  std::size_t position_ = 0;
  Wide digits_ = 0;
  int shift_ = 6;
  Literal literal_;
};

}  // namespace

std::optional<Literal> readLiteral(std::string_view text) { return LiteralReader(text).read(); }

}  // namespace impl

std::optional<Number> parseNumber(std::string_view text) {
  const bool isNegative = text.starts_with('-');
  if (isNegative) text.remove_prefix(1);
  const std::optional<impl::Literal> literal = impl::readLiteral(text);
  if (!literal || literal->size != text.size() || literal->overflows || literal->inTicks) return std::nullopt;
  return Number{isNegative ? -literal->value.millionths : literal->value.millionths};
}

std::optional<Tick> parseTime(std::string_view text, int tickRate) {
  const std::optional<impl::Literal> literal = impl::readLiteral(text);
  if (!literal || literal->size != text.size() || literal->isPercentage) return std::nullopt;
  return impl::TickRate{literal->inTicks ? 1 : tickRate}.span(literal->value);
}

}  // namespace gaslab
