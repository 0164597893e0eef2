#include "language/check/checks.h"

#include "core/text.h"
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

/// `90-110%` is reported as a range.
bool isRangeOfShares(const Syntax& operation) {
  const Syntax& left = operation.parts[0];
  const Syntax& low = left.isCall("*") ? left.parts[1] : left;
  const Syntax& high = operation.parts[1];
  return operation.isCall("-") && low.isLiteral() && high.isLiteral() && !high.isBracketed &&
         low.source.end() + 1 == high.source.begin() &&
         low.number < high.number * Number::whole(low.isPercentage ? 1 : 100);
}

bool isPlainNumber(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::Number && !syntax.hasUnit && !syntax.isBracketed;
}

/// Whether it is like `10 + 5 * $LEVEL`, which is never less than 1.
bool countsInWholes(const Syntax& syntax) {
  if (syntax.isCall("+") || syntax.isCall("*")) return std::ranges::all_of(syntax.parts, countsInWholes);
  if (syntax.kind == Syntax::Kind::Variable) return syntax.text == "LEVEL" || syntax.text == "STACKS";
  return isPlainNumber(syntax) && syntax.number > kOne;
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
    const bool isAmount = !role.isScaling() && declaredKindOf(model_, role.attribute) == AttributeKind::Amount;
    if (role.isKnown()) record(syntax, outlook, role);
    if (role.quantity == Quantity::Health || role.quantity == Quantity::Cost) checkSign(syntax, outlook, role);
    visit(syntax, outlook, isAmount);
    const bool wantsNoTime = role.quantity != Quantity::Unknown && !role.attribute && !role.isTime();
    if (isAmount || wantsNoTime || role.isScaling()) checkTicksInSum(syntax, true);
  }

 private:
  void record(const Syntax& syntax, const Outlook& outlook, Role role) {
    WrittenValue value{role, syntax.source, {}, syntax.isBracketed};
    readings_.gatherLiterals(syntax, outlook, value);
    std::ranges::copy(std::exchange(value.reads, {}), std::back_inserter(facts_.reads));
    if (role.quantity == Quantity::Count)
      std::ranges::transform(value.literals, std::back_inserter(facts_.counts), &WrittenLiteral::source);
    if (needsProject(value)) facts_.values.push_back(std::move(value));
    if (role.quantity == Quantity::Chance || role.quantity == Quantity::Bonus) checkWholes(syntax);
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
    if (const Holder holder = readings_.holderOf(syntax, outlook)) facts_.reads.push_back({holder, syntax.source});
    if (syntax.isCall("chance") && syntax.parts.size() == 1) record(syntax.parts[0], outlook, {Quantity::Chance});
    if (syntax.kind == Syntax::Kind::Call && syntax.parts.size() == 2) takeHints(syntax, outlook);
    if (isComparison(syntax)) {
      checkThreshold(syntax, outlook);
      checkRoll(syntax.parts[0], syntax.parts[1]);
      checkRoll(syntax.parts[1], syntax.parts[0]);
    }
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

  void checkWholes(const Syntax& share) {
    if (share.kind != Syntax::Kind::Call || share.isBracketed || !countsInWholes(share)) return;
    const std::string text(reviser_.textAt(share.source));
    refuse(share, Msg::WholesAsShare, '(' + text + ") * 1%");
  }

  /// `-10% * $MAX_MANA`
  void checkSign(const Syntax& product, const Outlook& outlook, Role role) {
    if (!product.isCall("*") || product.isBracketed) return;
    const Syntax& factor = product.parts[0];
    if (!factor.isCall("negate") || factor.isBracketed || !factor.parts[0].isLiteral()) return;
    if (declaredKindOf(model_, readings_.attributeOf(product.parts[1], outlook)) != AttributeKind::Amount) return;
    refuse(product, role.quantity == Quantity::Cost ? Msg::NegativeCost : Msg::NeverNegative,
           std::string(reviser_.textAt(product.source).substr(1)));
  }

  /// `$HP < 0.3` and `$HP / $MAX_HP < 30`
  void checkThreshold(const Syntax& comparison, const Outlook& outlook) {
    const Syntax& measured = comparison.parts[0];
    const Syntax& limit = comparison.parts[1];
    if (!isPlainNumber(limit) || limit.number == kZero) return;
    const bool isQuotient = measured.isCall("/");
    const AttributeId pool = readings_.attributeOf(isQuotient ? measured.parts[0] : measured, outlook);
    const AttributeId max = pool ? model_[pool].max.attribute() : AttributeId{};
    if (!max || declaredKindOf(model_, max) != AttributeKind::Amount) return;
    if (isQuotient && limit.number > kOne && readings_.attributeOf(measured.parts[1], outlook) == max)
      refuse(limit, Msg::WholesAsShare, limit.number.toString() + '%');
    if (!isQuotient && limit.number < kOne && !facts_.problems.isFull())
      refuse(limit, Msg::ShareAsAmount, asShareOfMaximum(measured, limit, outlook).summary);
  }

  /// `random(0, 1) < 25` and `random(0, 100) < 25%`
  void checkRoll(const Syntax& roll, const Syntax& limit) {
    if (!roll.isCall("random") || roll.parts.size() != 2) return;
    if (limit.kind != Syntax::Kind::Number || limit.isBracketed || limit.number == kZero) return;
    if (isWhole(roll.parts[1], 1) && isPlainNumber(limit) && limit.number > kOne)
      refuse(limit, Msg::WholesAsShare, limit.number.toString() + '%');
    if (isWhole(roll.parts[1], 100) && limit.isPercentage)
      refuse(limit, Msg::ShareAsAmount, (limit.number * Number::whole(100)).toString());
  }

  /// The message takes what is written, and what is likely meant.
  void refuse(const Syntax& part, Msg code, const std::string& meant) {
    facts_.problems.slip(part.source, say(code, reviser_.textAt(part.source), meant), [&] {
      return Remedies{reviser_.rewrite(part.source, meant), keeping(reviser_.bracket(part.source))};
    });
  }

  /// `$ATK + 20%` and `$HP < 30%`: a percentage is just a small number, and no share of the other side.
  void checkPercentage(const Syntax& operation, const Outlook& outlook, bool isAmount) {
    if (isRangeOfShares(operation)) return;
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
      return facts_.problems.slip(share.source, message,
                                  [&] { return Remedies{meant, keeping(inBrackets(reviser_, value.literals))}; });
    }
  }

  Remedy asFactor(const Syntax& sum, const Syntax& amount, const Syntax& share) const {
    if (facts_.problems.isFull()) return {};
    const std::string text(reviser_.textAt(amount.source));
    const Number whole = sum.isCall("+") ? kOne + share.number : kOne - share.number;
    const std::string factor = share.isLiteral()
                                   ? percentOf(whole)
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
  if (!deferred.home) return;
  const Role role = deferred.assigns ? Role{.into = {deferred.assigns->scope, deferred.assigns->slot}} : deferred.role;
  NumberChecker(loader, deferred).check(deferred.syntax, {deferred.setting.scope}, role);
}

}  // namespace gaslab::impl
