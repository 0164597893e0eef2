#include "language/check/number_checks.h"

#include "core/text.h"
#include "language/check/notation_checks.h"
#include "language/check/readings.h"

namespace gaslab::impl {
namespace {

bool isSum(const Syntax& syntax) { return syntax.isCall("+") || syntax.isCall("-"); }

bool isComparison(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::Call && syntax.parts.size() == 2 &&
         containsText("<>=!", syntax.text.substr(0, 1));
}

bool isWhole(const Syntax& syntax, int value) {
  return syntax.kind == Syntax::Kind::Number && syntax.number == Number::whole(value);
}

class NumberChecker {
 public:
  NumberChecker(Loader& loader, const Deferred& deferred)
      : model_(loader.model),
        reviser_(loader.files),
        facts_(*deferred.facts),
        readings_(loader.model, deferred.setting.set) {}

  void check(const Syntax& syntax, const Outlook& outlook, Role role) {
    if (role.quantity == Quantity::Health) role.attribute = model_.rules.health;
    const bool isAmount = role.quantity != Quantity::Bonus && role.quantity != Quantity::Factor &&
                          declaredKindOf(model_, role.attribute) == AttributeKind::Amount;
    if (role.quantity != Quantity::Unknown) record(syntax, outlook, role);
    visit(syntax, outlook, isAmount);
    if (isAmount || (role.quantity != Quantity::Unknown && !role.attribute && role.quantity != Quantity::Time) ||
        role.quantity == Quantity::Bonus || role.quantity == Quantity::Factor) {
      checkTicksInSum(syntax, true);
    }
  }

 private:
  void record(const Syntax& syntax, const Outlook& outlook, Role role) {
    WrittenValue value{role, syntax.source, {}, syntax.isBracketed};
    readings_.gatherLiterals(syntax, outlook, value);
    if (role.attribute || !value.literals.empty()) facts_.values.push_back(std::move(value));
    if (role.quantity == Quantity::Chance) hint(syntax, outlook, AttributeKind::Share);
    if (role.quantity == Quantity::Bonus) hint(syntax, outlook, AttributeKind::Factor);
  }

  void hint(const Syntax& syntax, const Outlook& outlook, AttributeKind kind) {
    if (readings_.follow(syntax, outlook, [&](const Syntax& inner, const Outlook& there) { hint(inner, there, kind); }))
      return;
    if (const AttributeId attribute = readings_.attributeOf(syntax, outlook)) facts_.hints.push_back({attribute, kind});
  }

  /// `isAmount` if its value is one, and so is each term of its sum.
  void visit(const Syntax& syntax, const Outlook& outlook, bool isAmount) {
    if (readings_.follow(syntax, outlook,
                         [&](const Syntax& inner, const Outlook& there) { visit(inner, there, isAmount); })) {
      // A calculation in Lua has no formula that leads back to its arguments.
      for (const Syntax& part : syntax.parts) visit(part, outlook, false);
      return;
    }
    if (syntax.isCall("chance") && syntax.parts.size() == 1) record(syntax.parts[0], outlook, {Quantity::Chance});
    if (syntax.kind == Syntax::Kind::Call && syntax.parts.size() == 2) takeHints(syntax, outlook);
    if (isSum(syntax) || isComparison(syntax)) checkPercentage(syntax, outlook, isAmount && isSum(syntax));
    for (const Syntax& part : syntax.parts)
      visit(part, outlook, isAmount && (isSum(syntax) || syntax.kind == Syntax::Kind::ByLevel));
  }

  void takeHints(const Syntax& operation, const Outlook& outlook) {
    const Syntax& left = operation.parts[0];
    const Syntax& right = operation.parts[1];
    if (isSum(operation) && isWhole(left, 100)) hint(right, outlook, AttributeKind::Amount);
    if ((isSum(operation) || operation.isCall("/")) && isWhole(right, 100)) hint(left, outlook, AttributeKind::Amount);
    if (!operation.isCall("*")) return;
    for (const Syntax& factor : operation.parts) {
      if (isSum(factor) && isWhole(factor.parts[0], 1))
        hint(factor.parts[1], outlook, factor.isCall("-") ? AttributeKind::Share : AttributeKind::Factor);
    }
  }

  /// `$ATK + 20%` and `$HP < 30%`: a percentage is just a small number, and no share of the other side.
  void checkPercentage(const Syntax& operation, const Outlook& outlook, bool isAmount) {
    const Syntax& first = operation.parts[0];
    const Syntax& second = operation.parts[1];
    // `90-110%` is reported as a range.
    if (operation.isCall("-") && first.isLiteral() && second.isLiteral() &&
        first.source.end() + 1 == second.source.begin() && first.number < second.number * Number::whole(100)) {
      return;
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const Syntax& share = operation.parts[1 - side];
      const Syntax& other = operation.parts[side];
      WrittenValue value;
      readings_.gatherLiterals(share, outlook, value);
      std::erase_if(value.literals,
                    [](const WrittenLiteral& each) { return !each.isPercentage || each.value == kZero; });
      if (value.literals.empty() || (!isAmount && !readings_.isAmount(other, outlook))) continue;
      const Remedy meant =
          isSum(operation) ? asFactor(operation, other, share) : asShareOfMaximum(other, share, outlook);
      const Message message =
          say(Msg::PercentageBeside, model_.sources.excerpt(share.source), model_.sources.excerpt(other.source),
              meant.edits.empty() ? "" : say(Msg::WriteInstead, meant.summary).text);
      return facts_.problems.slip(share.source, message, [&] {
        Remedy kept;
        for (const WrittenLiteral& each : value.literals)
          kept = kept + reviser_.bracket(each.divisor ? each.divisor : each.source);
        return Remedies{meant, keeping(kept)};
      });
    }
  }

  Remedy asFactor(const Syntax& sum, const Syntax& amount, const Syntax& share) const {
    if (facts_.problems.isFull()) return {};
    const std::string text(reviser_.textAt(amount.source));
    const Number whole = sum.isCall("+") ? kOne + share.number : kOne - share.number;
    const std::string factor = share.isLiteral()
                                   ? (whole * Number::whole(100)).toString() + '%'
                                   : "(1 " + sum.text + ' ' + std::string(reviser_.textAt(share.source)) + ')';
    return reviser_.rewrite(sum.source, (isSum(amount) ? '(' + text + ')' : text) + " * " + factor);
  }

  Remedy asShareOfMaximum(const Syntax& amount, const Syntax& share, const Outlook& outlook) const {
    const AttributeId pool = readings_.attributeOf(amount, outlook);
    const AttributeId max = pool ? model_[pool].max.attribute() : AttributeId{};
    if (!max || facts_.problems.isFull()) return {};
    const std::string owner = amount.parts.empty() ? "$" : std::string(reviser_.textAt(amount.parts[0].source)) + '.';
    return reviser_.rewrite(share.source,
                            std::string(reviser_.textAt(share.source)) + " * " + owner + model_[max].name);
  }

  /// `$ATK * 2f`, where no time is wanted. `* 1f` is meant: it makes a rate into a tick's worth.
  void checkTicksInSum(const Syntax& syntax, bool isWholeValue) {
    if (isSum(syntax) || syntax.isCall("*")) {
      const std::string_view text = reviser_.textAt(syntax.source);
      for (const std::string_view time : {"ELAPSED", "TIME", "remaining", "cooldown"}) {
        if (containsText(text, time)) return;
      }
      for (const Syntax& part : syntax.parts) checkTicksInSum(part, false);
    }
    const bool isPlain = syntax.kind == Syntax::Kind::Ticks && !syntax.isBracketed && syntax.number != kOne;
    if (isWholeValue || !isPlain) return;
    facts_.problems.slip(syntax.source, say(Msg::FloatSuffix, syntax.number), [&] {
      return Remedies{reviser_.rewrite(syntax.source, syntax.number.toString()),
                      keeping(reviser_.bracket(syntax.source))};
    });
  }

  const Model& model_;
  Reviser reviser_;
  Facts& facts_;
  Readings readings_;
};

}  // namespace

void checkNumbers(Loader& loader, const Deferred& deferred) {
  checkNotation(Reviser(loader.files), deferred.facts->problems, deferred.syntax, deferred.role.quantity);
  // A calculation is checked where it is used, as only there are its arguments known.
  if (deferred.home) NumberChecker(loader, deferred).check(deferred.syntax, {deferred.setting.scope}, deferred.role);
}

}  // namespace gaslab::impl
