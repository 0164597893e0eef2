// Whether a value is shown as a percentage: `$Ratio` and `2 * $Ratio` are, and `$Ratio * $MATK` is not.
#include "core/text.h"
#include "language/check/readings.h"
#include "language/description/inserts.h"

namespace gaslab::impl {

namespace {

class PercentageFinder {
 public:
  explicit PercentageFinder(const Model& model) : model_(model), readings_(model, {}) {}

  bool isOne(const Syntax& syntax, const Outlook& outlook) {
    bool found = false;
    if (readings_.follow(syntax, outlook,
                         [&](const Syntax& inner, const Outlook& there) { found = isOne(inner, there); }))
      return found;
    if (syntax.kind == Syntax::Kind::Number) return syntax.isPercentage;
    if (syntax.kind == Syntax::Kind::Variable || syntax.kind == Syntax::Kind::Member) return holdsOne(syntax, outlook);
    if (syntax.isCall("*")) return isProductOne(syntax.parts[0], syntax.parts[1], outlook);
    if (syntax.isCall("/")) return isOne(syntax.parts[0], outlook) && !isOne(syntax.parts[1], outlook);
    const auto values = std::span(syntax.parts).subspan(syntax.isCall("if") || syntax.isCall("match") ? 1 : 0);
    return std::ranges::any_of(values, [&](const Syntax& part) { return isOne(part, outlook); });
  }

 private:
  /// A count leaves a percentage one, where an amount makes it an amount.
  static bool isCount(const Syntax& syntax) {
    if (syntax.kind == Syntax::Kind::Number) return syntax.number <= Number::whole(10);
    if (syntax.isCall("+") || syntax.isCall("-")) return std::ranges::all_of(syntax.parts, isCount);
    return syntax.text == "LEVEL" || containsText(lowerCase(syntax.text), "stacks");
  }

  bool isProductOne(const Syntax& left, const Syntax& right, const Outlook& outlook) {
    if (right.isPercentage && right.number == kOne) return true;
    const bool isLeftOne = isOne(left, outlook);
    const bool isRightOne = isOne(right, outlook);
    return isLeftOne ? isRightOne || isCount(right) : isRightOne && isCount(left);
  }

  bool holdsOne(const Syntax& name, const Outlook& outlook) const {
    const Holder holder = readings_.holderOf(name, outlook);
    if (!holder) return isPercentage(model_, readings_.attributeOf(name, outlook));
    const Expr& start = holder.scope ? model_[Variable{holder.scope, holder.slot}].initial
                                     : model_[UnitVariableId{holder.slot}].initial;
    return isWrittenAsPercentage(model_, start);
  }

  const Model& model_;
  Readings readings_;
};

}  // namespace

bool isWrittenAsPercentage(const Model& model, const Expr& expr) {
  const std::string written = model.sources.excerpt(expr.source);
  return containsText(written, "%") && written.find_first_of("$*") == std::string::npos;
}

bool isPercentage(const Model& model, AttributeId id) {
  if (!id) return false;
  const bool isShare = id.index < model.attributeKinds.size() && model.attributeKinds[id.index] == AttributeKind::Share;
  return isShare || isWrittenAsPercentage(model, model[id].base);
}

bool isPercentage(const Model& model, const Syntax& syntax, ScopeId scope) {
  return PercentageFinder(model).isOne(syntax, {scope});
}

}  // namespace gaslab::impl
