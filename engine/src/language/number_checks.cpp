#include "language/number_checks.h"

#include "core/literal.h"
#include "core/text.h"
#include "language/declarations.h"
#include "language/look_alikes.h"

namespace gaslab::impl {

namespace {

constexpr Number kHundred = Number::whole(100);

/// One that the text starts with, with its minus sign if it has one.
std::optional<Literal> signedLiteral(std::string_view text) {
  const bool isNegative = text.starts_with('-');
  std::optional<Literal> literal = readLiteral(text.substr(isNegative ? 1 : 0));
  if (literal && isNegative) {
    literal->value = kZero - literal->value;
    ++literal->size;
  }
  return literal;
}

/// The numbers that the text starts with, for as long as only a slash parts each from the next.
std::vector<std::string> slashedNumbers(std::string_view text) {
  std::vector<std::string> numbers;
  while (const std::optional<Literal> literal = signedLiteral(text)) {
    numbers.emplace_back(text.substr(0, literal->size));
    text = trimmed(text.substr(literal->size));
    if (!text.starts_with('/')) break;
    text = trimmed(text.substr(1));
  }
  return numbers;
}

/// The numbers of a value that is one number, or a list of them by level, as they are written.
std::vector<Literal> literalsOf(const Sources& sources, const Expr& value) {
  std::vector<Literal> literals;
  const auto add = [&](Source source) {
    const std::string text = sources.excerpt(source);
    if (const auto literal = signedLiteral(text); literal && literal->size == text.size()) literals.push_back(*literal);
  };
  if (value.given() && value.isConstant()) add(value.source);
  for (const Op& op : value.code) {
    if (op.code != OpCode::Constant && op.code != OpCode::ByLevel && op.code != OpCode::Jump) return {};
    if (op.code == OpCode::Constant) add(op.source);
  }
  return literals;
}

void checkProbability(const Model& model, Problems& problems, Number value, Source source) {
  if (value > kOne && !containsText(model.sources.excerpt(source), "%"))
    problems.warn(source, Msg::ChanceWithoutPercent, value);
}

/// Only the prelude's are known to be, and only while its own formulas are the ones that read them.
bool isShare(const Model& model, const AttributeDef& def) {
  if (!def.fromPrelude) return false;
  if (def.bareName == "MOVE_SPEED_BONUS") return model[model.moveSpeed].fromPrelude;
  const DamageTypeId magical{model.find(DefKind::DamageType, "MAGICAL").index};
  return def.bareName == "MAGIC_RESIST" && model[magical].source.file() == kPreludeFile;
}

/// Whether it is counted in points, so that a fraction of one is next to nothing. Shares and factors start small.
bool isCounted(const Model& model, const AttributeDef& def, int depth = 0) {
  constexpr Number kLeastCount = Number::whole(5);
  constexpr int kMostDepth = 4;
  const Expr& start = def.formula.given() ? def.formula : def.base;
  if (start.isConstant()) return start.constant.number() >= kLeastCount || (def.fromPrelude && def.bareName == "ARMOR");
  // The prelude's formulas only scale what they read first.
  const bool follows = start.code[0].code == OpCode::OwnAttribute && (start.code.size() == 1 || def.fromPrelude);
  return follows && depth < kMostDepth && isCounted(model, model[AttributeId{start.code[0].index}], depth + 1);
}

}  // namespace

void checkSlashes(Problems& problems, const Node& expression) {
  const std::string_view text = expression.text;
  if (std::ranges::count(text, '/') < 2 || text.find_first_of("'\"") != std::string_view::npos) return;
  for (std::size_t at = 0; at < text.size(); at = std::max(at + 1, endOfName(text, at))) {
    std::vector<std::string> levels = slashedNumbers(text.substr(at));
    if (levels.size() < 3) continue;
    // In `10/20/30%` the last one speaks for all.
    const std::string unit = levels.back().substr(levels.back().find_last_of("0123456789") + 1);
    for (std::string& level : levels) level += isDigit(level.back()) ? unit : "";
    return problems.warn(expression.source, Msg::LevelsWithSlashes, joined(levels));
  }
}

void checkChance(const Model& model, Problems& problems, const Expr& chance) {
  if (chance.isConstant()) return checkProbability(model, problems, chance.constant.number(), chance.source);
  // Code ends in a constant only if that is its value, at the highest level or in the last branch.
  const Op& last = chance.code.back();
  if (last.code == OpCode::Constant) checkProbability(model, problems, last.value.number(), last.source);
}

void checkRolls(const Model& model, Problems& problems, const Expr& expr) {
  for (std::size_t i = 1; i < expr.code.size(); ++i) {
    const FunctionSpec* function = expr.code[i].function;
    const Op& argument = expr.code[i - 1];
    if (function && function->random && function->name == "chance" && argument.code == OpCode::Constant)
      checkProbability(model, problems, argument.value.number(), argument.source);
  }
}

void checkBonus(const Model& model, Problems& problems, const Expr& magnitude) {
  for (const Literal& literal : literalsOf(model.sources, magnitude)) {
    // -1 takes everything away, and is meant.
    if (literal.isPercentage || (literal.value < kOne && literal.value >= kZero - kOne)) continue;
    return problems.warn(magnitude.source, Msg::BonusWithoutPercent, literal.value, literal.value * kHundred);
  }
}

void checkAmount(const Model& model, Problems& problems, AttributeId attribute, const Expr& amount) {
  if (!attribute) return;
  const AttributeDef& def = model[attribute];
  const bool wantsShare = isShare(model, def);
  if (!wantsShare && !isCounted(model, def)) return;
  for (const Literal& literal : literalsOf(model.sources, amount)) {
    const Number value = literal.value;
    if (wantsShare && !literal.isPercentage && absolute(value) > kOne)
      return problems.warn(amount.source, Msg::ShareWithoutPercent, value, value * kHundred, def.name);
    if (!wantsShare && literal.isPercentage && value != kZero)
      return problems.warn(amount.source, Msg::PercentOfNothing, value * kHundred, value, def.name);
  }
}

}  // namespace gaslab::impl
