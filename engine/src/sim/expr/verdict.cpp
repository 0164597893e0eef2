#include "sim/expr/verdict.h"

#include "core/text.h"
#include "sim/effects/tags.h"

namespace gaslab::impl {
namespace {

std::string groupText(const Sim& sim, Cell group) {
  std::vector<UnitId> units;
  units.reserve(static_cast<std::size_t>(group.first));
  for (std::int64_t i = 0; i < group.first; ++i) units.push_back(memberOf(sim.world, group, i));
  return namesOf(sim, units);
}

Message describeTags(const Sim& sim, std::string_view field, UnitId unit, const TagQuery& query,
                     std::span<const TagId> own) {
  std::vector<std::string> held;
  std::vector<std::string> lacked;
  for (const TagList* list : {&query.all, &query.any, &query.none}) {
    for (const TagId tag : *list) (hasTagBesides(sim, unit, tag, own) ? held : lacked).push_back(sim.model[tag].name);
  }
  if (held.empty()) return say(Msg::CheckLacksTags, field, sim.nameOf(unit), joined(lacked));
  if (lacked.empty() || query.all.empty()) return say(Msg::CheckHasTags, field, sim.nameOf(unit), joined(held));
  return say(Msg::CheckHasSomeTags, field, sim.nameOf(unit), joined(held), joined(lacked));
}

}  // namespace

void Verdict::testTags(std::string_view field, UnitId unit, const TagQuery& query, std::span<const TagId> own,
                       bool wanted) {
  const bool matched = unit ? matches(sim_, unit, query, own) : query.matches([](TagId) { return false; });
  Check* check = record(matched == wanted, query.source, [&] {
    return unit ? describeTags(sim_, field, unit, query, own) : say(Msg::CheckNoTarget, field);
  });
  if (check && unit) check->grants = tagGrants(sim_, unit, &query);
}

void Verdict::condition(std::string_view field, const Context& context, const Expr& expr) {
  if (!expr.given() || !isWanted()) return;
  Trail trail;
  Evaluator evaluator(sim_, context);
  evaluator.trail = report_ ? &trail : nullptr;
  const bool outcome = evaluator.run(expr).condition();
  record(outcome, expr.source, [&] {
    return say(Msg::CheckCondition, field, sim_.model.sources.excerpt(expr.source),
               describeSides(sim_, trail, outcome));
  });
}

std::string namesOf(const Sim& sim, std::span<const UnitId> units) {
  constexpr std::size_t kMostNamed = 8;
  if (units.empty()) return sim.nameOf({});
  std::vector<std::string> names;
  for (const UnitId unit : units.first(std::min(units.size(), kMostNamed))) names.push_back(sim.nameOf(unit));
  if (units.size() > kMostNamed) names.push_back(say(Msg::AndMore, units.size() - kMostNamed).text);
  return joined(names);
}

std::string textOf(const Sim& sim, ValueType type, Cell value) {
  switch (type) {
    case ValueType::Condition: return value.condition() ? "true" : "false";
    case ValueType::Text: return '\'' + sim.model[value.text()] + '\'';
    case ValueType::Point: return '[' + value.point().x.toString() + ", " + value.point().y.toString() + ']';
    case ValueType::Units: return groupText(sim, value);
    case ValueType::Team: return std::string(kTeamNames.at(static_cast<std::size_t>(value.team())));
    default: return value.number().toString();
  }
}

Message describeSides(const Sim& sim, const Trail& trail, bool outcome) {
  if (trail.comparisons.empty()) return say(outcome ? Msg::IsTrue : Msg::IsFalse);
  std::vector<std::string> parts;
  for (const Trail::Comparison& sides : trail.comparisons) {
    Message message = say(Msg::Sides, textOf(sim, sides.type, sides.left), textOf(sim, sides.type, sides.right));
    if (trail.comparisons.size() == 1) return message;
    parts.push_back(say(Msg::SidesOf, sim.model.sources.excerpt(sides.source), message).text);
  }
  return say(Msg::Verbatim, joined(parts, "; "));
}

}  // namespace gaslab::impl
