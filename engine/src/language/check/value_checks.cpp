#include "language/check/checks.h"

#include "core/geometry.h"
#include "language/check/holder_roles.h"
#include "language/check/readings.h"

namespace gaslab::impl {
namespace {

constexpr Number kHundred = Number::whole(100);

enum class Misfit : std::uint8_t { None, Ticks, LacksPercent, StrayPercent, Negative, ChangeAsFactor, FarAway };

Misfit misfitOfFactor(const WrittenLiteral& literal, bool hasPlus) {
  const Number value = literal.value;
  if (literal.isPercentage)
    return value < kZero || (hasPlus && value < Number::whole(10)) ? Misfit::ChangeAsFactor : Misfit::None;
  if (hasPlus && value < kOne) return Misfit::ChangeAsFactor;
  const bool looksLikePercent = value >= Number::whole(50) && value <= Number::whole(300) && value != kHundred;
  return looksLikePercent ? Misfit::LacksPercent : Misfit::None;
}

Misfit misfitForAttribute(AttributeKind kind, const WrittenLiteral& literal) {
  if (kind == AttributeKind::Unknown || literal.value == kZero) return Misfit::None;
  if (literal.inTicks) return Misfit::Ticks;
  if (kind == AttributeKind::Amount) return literal.isPercentage ? Misfit::StrayPercent : Misfit::None;
  const Number most = kind == AttributeKind::Share ? kOne : Number::whole(10) - Number{1};
  return !literal.isPercentage && absolute(literal.value) > most ? Misfit::LacksPercent : Misfit::None;
}

Misfit misfitOf(std::span<const AttributeKind> kinds, Role role, const WrittenLiteral& literal, bool hasPlus) {
  using enum Quantity;
  const Quantity quantity = role.quantity;
  const Number value = literal.value;
  const bool isAttributes =
      quantity == Health || quantity == Start || quantity == Cost || quantity == Add || quantity == Override;
  if ((quantity <= Health || quantity == Cost) && value < kZero) return Misfit::Negative;
  if (isAttributes) return role.attribute ? misfitForAttribute(kinds[role.attribute.index], literal) : Misfit::None;
  if (literal.inTicks && !role.isTime() && value != kZero) return Misfit::Ticks;
  if (quantity == Coordinate) return absolute(value) > kFurthest ? Misfit::FarAway : Misfit::None;
  if (quantity == Factor) return misfitOfFactor(literal, hasPlus);
  if (literal.isPercentage)
    return (quantity <= Count || quantity == Shift) && value != kZero ? Misfit::StrayPercent : Misfit::None;
  // A Bonus of -1 takes everything away, and is meant.
  const bool isTooLarge = quantity == Chance ? value > kOne : quantity == Bonus && (value >= kOne || value < -kOne);
  return isTooLarge ? Misfit::LacksPercent : Misfit::None;
}

/// What a percentage was likely meant as a share of; nothing if there is no telling.
std::string wholeFor(const Model& model, Role role) {
  if (!role.attribute) return role.quantity == Quantity::Blow ? "$AMOUNT" : "";
  const AttributeDef& def = model[role.attribute];
  const AttributeId max = def.max.attribute();
  if (role.quantity == Quantity::Start || role.quantity == Quantity::Cost) return '$' + (max ? model[max] : def).name;
  return max ? "$TARGET." + model[max].name : "$TARGET.base(" + def.name + ')';
}

Message messageFor(const Model& model, Role role, Misfit misfit, Number value) {
  switch (misfit) {
    case Misfit::Ticks: return say(Msg::FloatSuffix, absolute(value));
    case Misfit::Negative:
      if (value == -kOne && role.quantity <= Quantity::Count) return say(Msg::MinusOneHere);
      return say(role.quantity == Quantity::Cost ? Msg::NegativeCost : Msg::NeverNegative, value, -value);
    case Misfit::ChangeAsFactor: return say(Msg::ChangeAsFactor, percentOf(value), percentOf(kOne + value));
    case Misfit::FarAway: return say(Msg::FarAway, kFurthest);
    case Misfit::StrayPercent:
      if (!role.attribute) return say(Msg::StrayPercent, percentOf(value), value);
      return say(Msg::PercentOfNothing, percentOf(value), value, model[role.attribute].name, wholeFor(model, role));
    default: break;
  }
  if (role.quantity == Quantity::Chance) return say(Msg::ChanceWithoutPercent, value);
  if (role.isScaling())
    return say(Msg::BonusWithoutPercent, value, percentOf(value),
               role.quantity == Quantity::Bonus ? "Bonus" : "Multiply");
  return say(Msg::ShareWithoutPercent, value, percentOf(value), model[role.attribute].name);
}

class ValueChecker {
 public:
  explicit ValueChecker(const Review& review) : review_(review), reviser_(review.reviser) {}

  /// One error speaks for all the levels of a list. A number that suits any of the roles passes.
  void check(const WrittenValue& value, std::span<const Role> roles) const {
    if (roles.empty()) return;
    constexpr std::size_t kMostAtOnce = 100;
    Misfit misfit = Misfit::None;
    std::vector<WrittenLiteral> alike;
    const bool isScaling = std::ranges::any_of(roles, &Role::isScaling);
    for (const WrittenLiteral& literal : value.literals) {
      const bool hasPlus = isScaling && reviser_.textAt(literal.source).starts_with('+');
      const auto suits = [&](Role role) {
        return misfitOf(review_.model.attributeKinds, role, literal, hasPlus) == Misfit::None;
      };
      const Misfit own = misfitOf(review_.model.attributeKinds, roles[0], literal, hasPlus);
      if (own == Misfit::None || std::ranges::any_of(roles.subspan(1), suits)) continue;
      if (misfit == Misfit::None) misfit = own;
      if (own == misfit && alike.size() < kMostAtOnce) alike.push_back(literal);
    }
    if (alike.empty()) return;
    review_.problems.slip(alike[0].source, messageFor(review_.model, roles[0], misfit, alike[0].value), [&] {
      Remedies both(2);
      for (const WrittenLiteral& literal : alike) {
        both[0] = both[0] + meant(roles[0], misfit, literal);
        both[1] = keeping(both[1] + kept(misfit, literal));
      }
      return both;
    });
  }

 private:
  Remedy meant(Role role, Misfit misfit, const WrittenLiteral& literal) const {
    const std::string text(reviser_.textAt(literal.source));
    const auto write = [&](const std::string& instead) { return reviser_.rewrite(literal.source, instead); };
    switch (misfit) {
      case Misfit::Ticks:
        return text.ends_with('f') ? write(text.substr(0, text.find_last_of("0123456789") + 1)) : Remedy{};
      case Misfit::LacksPercent: return write(text + '%');
      case Misfit::Negative:
        return text.starts_with('-') && (text != "-1" || role.quantity > Quantity::Count) ? write(text.substr(1))
                                                                                          : Remedy{};
      case Misfit::ChangeAsFactor:
        return literal.isShared || literal.divisor ? Remedy{} : write(percentOf(kOne + literal.value));
      case Misfit::StrayPercent:
        if (literal.divisor) return {};
        return role.attribute || role.quantity == Quantity::Blow ? write(text + " * " + wholeFor(review_.model, role))
                                                                 : write(text.substr(0, text.find_first_of(" %")));
      case Misfit::FarAway: return write((literal.value < kZero ? -kFurthest : kFurthest).toString());
      default: return {};
    }
  }

  Remedy kept(Misfit misfit, const WrittenLiteral& literal) const {
    if (literal.divisor) return reviser_.bracket(literal.divisor);
    // Another spelling could be a slip where something else reads it.
    const std::vector<Pair> path = reviser_.pathTo(literal.source);
    const bool mayBeAliased =
        !path.empty() && reviser_.textAt(path.back().source()).find('&') != std::string_view::npos;
    if (!literal.isShared && !mayBeAliased) {
      const Number written =
          reviser_.textAt(literal.source).starts_with('-') ? -absolute(literal.value) : absolute(literal.value);
      if (misfit == Misfit::LacksPercent) return reviser_.rewrite(literal.source, percentOf(written));
      if (misfit == Misfit::StrayPercent) return reviser_.rewrite(literal.source, written.toString());
    }
    return reviser_.bracket(literal.source);
  }

  const Review& review_;
  const Reviser& reviser_;
};

}  // namespace

std::vector<AttributeKind> attributeKindsOf(const Model& model, AllFacts facts) {
  using enum AttributeKind;
  std::vector<unsigned> hinted(model.attributes.size());
  const auto bitOf = [](AttributeKind kind) { return 1U << static_cast<unsigned>(kind); };
  for (const Facts& file : facts) {
    // The prelude's own bonuses are never meant to pass 100% without saying so.
    const bool isPrelude = &file == facts[0].facts.get();
    for (const auto& [attribute, kind] : file.hints)
      hinted[attribute.index] |= bitOf(isPrelude && kind == Factor ? Share : kind);
  }
  std::vector<AttributeKind> kinds;
  for (AttributeId id{0}; id.index < hinted.size(); ++id.index) {
    const auto isHinted = [&](AttributeKind kind) { return (hinted[id.index] & bitOf(kind)) != 0; };
    const AttributeKind declared = declaredKindOf(model, id);
    // `* (1 + $COMBO)` may as well count things.
    const AttributeKind asFactor = isHinted(Factor) && isNamedLikeBonus(model[id].bareName) ? Factor : Unknown;
    const AttributeKind used = isHinted(Share) ? Share : asFactor;
    const bool usesDecide = used != Unknown && !isHinted(Amount) && (declared == Unknown || declared == Amount);
    kinds.push_back(usesDecide ? used : declared);
  }
  return kinds;
}

std::optional<Message> whyNoStart(const Model& model, AttributeId attribute, Number value, bool isPercentage) {
  const Role role{Quantity::Start, attribute};
  const Misfit misfit = misfitOf(model.attributeKinds, role, {.value = value, .isPercentage = isPercentage}, false);
  return misfit == Misfit::None ? std::nullopt : std::optional(messageFor(model, role, misfit, value));
}

bool needsProject(const WrittenValue& value) {
  const Role role = value.role;
  return role.attribute || std::ranges::any_of(value.literals, [&](const WrittenLiteral& literal) {
           return role.into || role.isScaling() || misfitOf({}, role, literal, false) != Misfit::None;
         });
}

void checkValues(const Review& review) {
  const ValueChecker checker(review);
  HolderRoles held(review.facts);
  for (const Facts& file : review.facts.subspan(kFirstOwnFile)) {
    for (const WrittenValue& value : file.values)
      checker.check(value, value.role.into ? held.of(value.role.into) : std::span(&value.role, 1));
  }
}

}  // namespace gaslab::impl
