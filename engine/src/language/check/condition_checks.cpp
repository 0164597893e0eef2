#include "language/check/checks.h"

#include "core/text.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {
namespace {

/// Its faults are reported where it is loaded.
Syntax conditionIn(const Site& site, const Node& node) {
  Problems unheard;
  return syntaxOf(unheard, *site.model().registry, node, Expects::Condition, "");
}

bool isVariable(const Syntax& syntax, std::string_view name) {
  return syntax.kind == Syntax::Kind::Variable && (syntax.text == name || (name == "SELF" && syntax.text == "SOURCE"));
}

bool isMember(const Syntax& syntax, std::string_view subject, std::string_view name) {
  return syntax.kind == Syntax::Kind::Member && syntax.text == name && isVariable(syntax.parts[0], subject);
}

bool isDistanceToTarget(const Syntax& syntax) {
  if (syntax.parts.size() != 2) return false;
  const Syntax& place = syntax.parts[1];
  const auto isAt = [&](std::string_view who) { return isVariable(place, who) || isMember(place, who, "position"); };
  return (isMember(syntax, "SELF", "distance") && (isAt("TARGET") || isVariable(place, "POINT"))) ||
         (isMember(syntax, "TARGET", "distance") && isAt("SELF"));
}

void findDistances(const Site& site, const Syntax& syntax, AbilityId ability) {
  const bool isOrdering =
      syntax.kind == Syntax::Kind::Call && (syntax.text.starts_with('<') || syntax.text.starts_with('>'));
  for (std::size_t side = 0; side < syntax.parts.size(); ++side) {
    if (!isDistanceToTarget(syntax.parts[side])) {
      findDistances(site, syntax.parts[side], ability);
      continue;
    }
    OwnDistance& found = site.facts->distances.emplace_back(ability, syntax.parts[side].source, syntax.source);
    const bool isNear = syntax.text.starts_with(side == 0 ? '<' : '>');
    if (isOrdering)
      found.instead = "$SELF.enemiesWithin(" + site.model().sources.excerpt(syntax.parts[1 - side].source) +
                      ").count " + (isNear ? "> 0" : "== 0");
  }
}

bool needsDeath(const Model& model, const Syntax& condition) {
  const std::vector<Syntax>& parts = condition.parts;
  const auto either = [&](const Syntax& part) { return needsDeath(model, part); };
  if (condition.isCall("and")) return std::ranges::any_of(parts, either);
  if (condition.isCall("or")) return std::ranges::all_of(parts, either);
  if (isMember(condition, "IT", "hasTag")) return parts.size() == 2 && parts[1].text == model[model[Known::Dead]].name;
  if (condition.kind != Syntax::Kind::Call || parts.empty()) return false;
  if (condition.isCall("not")) return isMember(parts[0], "IT", "alive");
  if (parts.size() != 2) return false;
  if (isMember(parts[0], "IT", "alive") && parts[1].kind == Syntax::Kind::Truth)
    return condition.isCall(parts[1].number == kZero ? "==" : "!=");
  const bool readsHealth = model.rules.health && isMember(parts[0], "IT", model[model.rules.health].name);
  return readsHealth && (condition.isCall("<=") || condition.isCall("==")) && parts[1].isLiteral() &&
         parts[1].number == kZero;
}

}  // namespace

void noteDistances(const Site& site, const Node* condition, AbilityId ability) {
  if (ability && condition && containsText(condition->text, "distance"))
    findDistances(site, conditionIn(site, *condition), ability);
}

void settleSearch(const Site& site, const Fields& fields, bool& findsDead) {
  if (fields["Where"] && !fields["Dead"]) findsDead = needsDeath(site.model(), conditionIn(site, *fields["Where"]));
}

void checkFilter(const Site& site, const Fields& fields) {
  const Node* where = fields["Where"];
  if (!where || !needsDeath(site.model(), conditionIn(site, *where))) return;
  site.problems().slip(where->source, say(Msg::MeetsOnlyTheLiving),
                       [&] { return Remedies{keeping(site.reviser().rewrite(where->source, "false"))}; });
}

}  // namespace gaslab::impl
