#include "language/check/checks.h"

#include "core/text.h"
#include "language/check/readings.h"

namespace gaslab::impl {
namespace {

bool isZero(const WrittenValue& value) {
  return !value.literals.empty() &&
         std::ranges::all_of(value.literals, [](const WrittenLiteral& each) { return each.value == kZero; });
}

Remedy asAddition(const Review& review, const WrittenValue& value) {
  const Reviser& reviser = review.reviser;
  const std::vector<Pair> path = reviser.pathTo(value.source);
  for (std::size_t i = path.size(); i-- > 1;) {
    if (const Pair* operation = Reviser::fieldOf(path[i], "Operation"))
      return value.role.quantity == Quantity::Bonus ? reviser.rewrite(operation->value->source, "Add") : Remedy{};
    if (!isSameWord(path[i - 1].name(), "BonusAttributes") && !isSameWord(path[i - 1].name(), "MultiplyAttributes"))
      continue;
    const bool isAlone =
        path[i - 1].value->pairs.size() == 1 && i > 1 && !Reviser::fieldOf(path[i - 2], "AddAttributes");
    if (isAlone && value.role.quantity == Quantity::Bonus)
      return reviser.rewrite(path[i - 1].key->source, "AddAttributes");
    return path[i].name() == "MOVE_SPEED_BONUS" ? reviser.rewrite(path[i].key->source, "MOVE_SPEED") : Remedy{};
  }
  return {};
}

/// A game may give `ARMOR` a value of its own, so of the prelude's amounts this is not sure.
bool staysZero(const Model& model, AttributeId id, bool isGiven) {
  const AttributeDef& def = model[id];
  if (def.formula.given() || !def.base.isConstant() || def.base.constant.number() != kZero) return false;
  const AttributeKind kind = model.attributeKinds[id.index];
  const bool isShare = kind == AttributeKind::Share || kind == AttributeKind::Factor;
  return def.bareName == "MOVE_SPEED_BONUS" || (!isGiven && model.scripts.live() == 0 && (isShare || !def.fromPrelude));
}

}  // namespace

std::vector<Source> giversOf(const Review& review, bool withScaling) {
  std::vector<Source> givers(review.model.attributes.size());
  for (const Facts& file : review.facts.subspan(kFirstOwnFile)) {
    for (const WrittenValue& value : file.values) {
      if (value.role.attribute && !isZero(value) && (withScaling || !value.role.isScaling()))
        givers[value.role.attribute.index] = value.source;
    }
  }
  return givers;
}

void checkScalingOfNothing(const Review& review) {
  const std::vector<Source> givers = giversOf(review, false);
  for (const Facts& file : review.facts) {
    for (const WrittenValue& value : file.values) {
      const AttributeId id = value.role.attribute;
      if (!id || !value.role.isScaling() || isZero(value) || value.hasBrackets || review.problems.isFull()) continue;
      if (!staysZero(review.model, id, static_cast<bool>(givers[id.index]))) continue;
      const Remedy kept =
          value.literals.empty() ? review.reviser.bracket(value.source) : inBrackets(review.reviser, value.literals);
      if (kept.edits.empty()) continue;
      review.problems.slip(value.source, say(Msg::ScalesNothing, review.model[id].name),
                           [&] { return Remedies{asAddition(review, value), keeping(kept)}; });
    }
  }
}

}  // namespace gaslab::impl
