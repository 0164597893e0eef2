#include "language/expr/parser.h"

#include "core/literal.h"
#include "core/scoped.h"
#include "core/text.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {

namespace {

class ExpressionParser {
 public:
  ExpressionParser(const Registry& registry, const ExpressionText& written)
      : registry_(registry), written_(written), text_(written.text) {}

  Syntax parse() {
    Syntax whole = disjunction();
    if (skipBlanks() < text_.size()) refuseHere();
    return whole;
  }

 private:
  using Kind = Syntax::Kind;

  Source since(std::size_t start) const {
    const Source verbatim = written_.verbatim;
    const std::size_t end = std::max(start, text_.substr(0, position_).find_last_not_of(" \t\n") + 1);
    return verbatim ? Source(verbatim.file(), verbatim.begin() + start, verbatim.begin() + end) : written_.whole;
  }

  Syntax make(Kind kind, std::size_t start, std::string_view text, std::vector<Syntax> parts = {}) {
    if (++terms_ > kMaxExpressionTerms)
      throw Refusal(written_.whole, say(Msg::ExpressionTooLong, kMaxExpressionTerms, kMaxExpressionDepth));
    return {kind, since(start), std::string(text), {}, std::move(parts)};
  }

  std::size_t skipBlanks() { return position_ = std::min(text_.find_first_not_of(" \t\n", position_), text_.size()); }
  char peek() const { return position_ < text_.size() ? text_[position_] : '\0'; }

  bool take(std::string_view token) {
    const std::size_t end = skipBlanks() + token.size();
    if (!text_.substr(position_).starts_with(token)) return false;
    if (endOfName(text_, position_) > end) return false;
    position_ = end;
    return true;
  }

  std::string_view takeOneOf(std::initializer_list<std::string_view> tokens) {
    const auto found = std::ranges::find_if(tokens, [this](std::string_view token) { return take(token); });
    return found == tokens.end() ? std::string_view() : *found;
  }

  std::string_view word() {
    const std::size_t start = position_;
    position_ = endOfName(text_, start);
    return text_.substr(start, position_ - start);
  }

  /// Says what is wrong with whatever comes next, and what people who write that usually mean.
  [[noreturn]] void refuseHere() {
    const std::size_t start = skipBlanks();
    if (start == text_.size()) throw Refusal(written_.whole, say(Msg::ExpressionEndsEarly));
    if (const std::optional<LookAlike> found = lookAlikeAt(text_, start)) {
      position_ += found->typed.size();
      throw Refusal(since(start), found->message());
    }
    const bool followsDigit = start > 0 && isDigit(text_[start - 1]);
    if (followsDigit && start + 1 < text_.size() && isDigit(text_[start + 1]) && take(","))
      throw Refusal(since(start), say(Msg::DecimalComma));
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSpellings{
        {{"&&", "and"},
         {"||", "or"},
         {"!", "not"},
         {"=", "=="},
         {"~=", "!="},
         {"^", "pow(x, y)"},
         {"%", "mod(x, y)"},
         {"?", "if(condition, a, b)"}}};
    for (const auto& [theirs, ours] : kSpellings) {
      if (take(theirs)) throw Refusal(since(start), say(Msg::ExpressionOtherSpelling, theirs, ours));
    }
    position_ = std::max(start + 1, endOfName(text_, text_[start] == '$' ? start + 1 : start));
    throw Refusal(since(start), say(Msg::ExpressionUnexpected, text_.substr(start, position_ - start)));
  }

  void close(std::string_view bracket, std::size_t start) {
    if (take(bracket)) return;
    if (position_ < text_.size()) refuseHere();
    throw Refusal(since(start), say(Msg::ExpressionUnclosed, bracket));
  }

  Syntax chain(Syntax (ExpressionParser::*operand)(), std::initializer_list<std::string_view> operators) {
    const std::size_t start = skipBlanks();
    Syntax left = (this->*operand)();
    for (std::string_view found = takeOneOf(operators); !found.empty(); found = takeOneOf(operators)) {
      std::vector<Syntax> parts;
      parts.push_back(std::move(left));
      parts.push_back((this->*operand)());
      left = make(Kind::Call, start, found, std::move(parts));
    }
    return left;
  }

  Syntax nested(Syntax (ExpressionParser::*rule)()) {
    const Scoped deeper(depth_, depth_ + 1);
    if (depth_ > kMaxExpressionDepth)
      throw Refusal(written_.whole, say(Msg::ExpressionTooLong, kMaxExpressionTerms, kMaxExpressionDepth));
    return (this->*rule)();
  }

  Syntax disjunction() { return chain(&ExpressionParser::conjunction, {"or"}); }
  Syntax conjunction() { return chain(&ExpressionParser::negation, {"and"}); }
  Syntax comparison() { return chain(&ExpressionParser::sum, {"==", "!=", "<=", ">=", "<", ">"}); }
  Syntax sum() { return chain(&ExpressionParser::product, {"+", "-"}); }
  Syntax product() { return chain(&ExpressionParser::signedValue, {"*", "/"}); }

  Syntax negation() {
    const std::size_t start = skipBlanks();
    return take("not") ? make(Kind::Call, start, "not", {nested(&ExpressionParser::negation)}) : comparison();
  }

  Syntax signedValue() {
    const std::size_t start = skipBlanks();
    if (take("+")) return nested(&ExpressionParser::signedValue);
    return take("-") ? make(Kind::Call, start, "negate", {nested(&ExpressionParser::signedValue)}) : members();
  }

  /// A long chain may be wrapped between a bracket and a dot.
  bool isAtMember() {
    const std::size_t before = position_;
    if (before > 0 && text_[before - 1] == ')') skipBlanks();
    if (peek() == '.') return true;
    position_ = before;
    return false;
  }

  Syntax members() {
    const std::size_t start = skipBlanks();
    Syntax subject = primary();
    while (isAtMember()) {
      ++position_;
      const std::string_view name = word();
      if (name.empty()) refuseHere();
      std::vector<Syntax> parts;
      parts.push_back(std::move(subject));
      if (peek() == '(') arguments(memberCalled(name), parts);
      subject = make(Kind::Member, start, name, std::move(parts));
    }
    return subject;
  }

  /// Types are not known yet, so the name alone says which arguments are bare names.
  const FunctionSpec* memberCalled(std::string_view name) const {
    const FunctionSpec* ofUnit = registry_.findFunction(FunctionKind::UnitMember, name);
    return ofUnit ? ofUnit : registry_.findFunction(FunctionKind::SpecMember, name);
  }

  void items(std::string_view closer, std::vector<Syntax>& parts) {
    const std::size_t start = position_++;
    if (take(closer)) return;
    parts.push_back(nested(&ExpressionParser::disjunction));
    while (take(",")) parts.push_back(nested(&ExpressionParser::disjunction));
    close(closer, start);
  }

  /// A tag's or a definition's name is taken as it is written, whatever characters it has.
  void arguments(const FunctionSpec* function, std::vector<Syntax>& parts) {
    const bool takesName =
        function && !function->parameters.empty() && function->parameters[0].type >= ParameterType::Tag;
    const std::size_t end = text_.find(')', position_);
    const std::string_view inside =
        end == std::string_view::npos ? "" : trimmed(text_.substr(position_ + 1, end - position_ - 1));
    const bool isComputed = inside.starts_with("if(") || inside.starts_with("list(");
    if (!takesName || inside.empty() || isComputed || containsText("$'\"", inside.substr(0, 1)))
      return items(")", parts);
    const std::size_t start = position_;
    const auto begin = static_cast<std::size_t>(inside.data() - text_.data());
    // A name may have commas of its own, so what follows one is an argument only if it starts as a value does.
    const std::size_t comma = function->parameters.size() > 1 ? inside.find(',') : std::string_view::npos;
    const std::string_view rest = comma == std::string_view::npos ? "" : trimmed(inside.substr(comma + 1));
    const bool hasMore =
        !rest.empty() && (containsText("$-[", rest.substr(0, 1)) || isDigit(rest[0]) || containsText(rest, "("));
    position_ = hasMore ? begin + comma : end;
    parts.push_back(make(Kind::Text, begin, hasMore ? trimmed(inside.substr(0, comma)) : inside));
    while (take(",")) parts.push_back(nested(&ExpressionParser::disjunction));
    close(")", start);
  }

  /// Up to a closing character, which it moves past.
  std::string_view enclosed(char closer, std::size_t start) {
    const std::size_t first = position_ + 1;
    const std::size_t end = text_.find(closer, first);
    position_ = end == std::string_view::npos ? text_.size() : end + 1;
    if (end == std::string_view::npos)
      throw Refusal(since(start), say(Msg::ExpressionUnclosed, std::string(1, closer)));
    return text_.substr(first, end - first);
  }

  Syntax variable(std::size_t start) {
    ++position_;
    std::string_view name = peek() == '{' ? trimmed(enclosed('}', start)) : word();
    if (name.starts_with("L:")) name = trimmed(name.substr(2));
    if (name.empty()) throw Refusal(since(start), say(Msg::ExpressionLoneDollar));
    return make(Kind::Variable, start, name);
  }

  Syntax number(std::size_t start, const Literal& literal) {
    position_ += literal.size;
    if (literal.overflows) throw Refusal(since(start), say(Msg::NumberTooLarge, kLargest));
    Syntax syntax = make(literal.inTicks ? Kind::Ticks : Kind::Number, start, "");
    syntax.number = literal.value;
    syntax.isPercentage = literal.isPercentage;
    syntax.hasUnit = !isDigit(text_[position_ - 1]);
    return syntax;
  }

  /// Takes a slash and the number after it, whose sign is left to the caller.
  bool takeSlashed(std::vector<Syntax>& levels, bool maySign) {
    const std::size_t slash = position_;
    const bool hasSlash = take("/");
    if (hasSlash && maySign && !take("-")) take("+");
    const std::optional<Literal> literal = hasSlash ? readLiteral(text_.substr(skipBlanks())) : std::nullopt;
    if (literal)
      levels.push_back(number(position_, *literal));
    else
      position_ = slash;
    return literal.has_value();
  }

  /// `80/120/160` goes by level, as tooltips write it. In `10/20/30%` the last unit speaks for all.
  Syntax numberOrLevels(std::size_t start, const Literal& literal) {
    const std::size_t before = start == 0 ? std::string_view::npos : text_.find_last_not_of(" \t\n", start - 1);
    const char lead = before == std::string_view::npos ? ' ' : text_[before];
    Syntax first = number(start, literal);
    const std::size_t end = position_;
    const int terms = terms_;
    std::vector<Syntax> levels;
    while (lead != '/' && takeSlashed(levels, lead == '-' || lead == '+')) continue;
    if (levels.size() < 2) {
      position_ = end;
      terms_ = terms;
      return first;
    }
    const std::size_t digits = text_.find_last_of("0123456789", position_ - 1) + 1;
    const std::string unit(trimmed(text_.substr(digits, position_ - digits)));
    levels.insert(levels.begin(), std::move(first));
    for (Syntax& level : levels) {
      if (!level.hasUnit) giveUnit(level, unit);
    }
    return make(Kind::ByLevel, start, "/", std::move(levels));
  }

  static void giveUnit(Syntax& level, const std::string& unit) {
    const Literal literal = readLiteral(level.number.toString() + unit).value_or(Literal{});
    level.kind = literal.inTicks ? Kind::Ticks : Kind::Number;
    level.number = literal.value;
    level.isPercentage = literal.isPercentage;
  }

  Syntax named(std::size_t start) {
    const std::string_view name = word();
    if (name.empty()) refuseHere();
    if (peek() == '(') {
      std::vector<Syntax> parts;
      arguments(registry_.findFunction(FunctionKind::Function, name), parts);
      return make(Kind::Call, start, name, std::move(parts));
    }
    Syntax syntax = make(name == "true" || name == "false" ? Kind::Truth : Kind::Name, start, name);
    syntax.number = name == "true" ? kOne : kZero;
    return syntax;
  }

  Syntax primary() {
    const std::size_t start = skipBlanks();
    if (peek() == '$') return variable(start);
    if (peek() == '\'' || peek() == '"') return make(Kind::Text, start, enclosed(peek(), start));
    if (const std::optional<Literal> literal = readLiteral(text_.substr(start))) return numberOrLevels(start, *literal);
    if (peek() == '[') {
      std::vector<Syntax> parts;
      items("]", parts);
      return make(Kind::ByLevel, start, "", std::move(parts));
    }
    if (!take("(")) return named(start);
    Syntax inner = nested(&ExpressionParser::disjunction);
    close(")", start);
    inner.isBracketed = true;
    return inner;
  }

  const Registry& registry_;
  const ExpressionText& written_;
  std::string_view text_;
  std::size_t position_ = 0;
  int depth_ = 0;
  int terms_ = 0;
};

}  // namespace

Syntax parseExpression(const Registry& registry, const ExpressionText& written) {
  return ExpressionParser(registry, written).parse();
}

}  // namespace gaslab::impl
