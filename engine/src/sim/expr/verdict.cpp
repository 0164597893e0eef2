#include "sim/expr/verdict.h"

#include "core/text.h"
#include "sim/effects/tags.h"

namespace gaslab::impl {
namespace {

Message describeTags(const Sim& sim, std::string_view field, UnitId unit, const TagQuery& query,
                     std::span<const TagId> own) {
  std::vector<std::string> held;
  std::vector<std::string> lacked;
  std::vector<std::string> barred;
  for (const TagList* list : {&query.all, &query.any, &query.none}) {
    std::vector<std::string>& ifHeld = list == &query.none ? barred : held;
    for (const TagId tag : *list) (hasTagBesides(sim, unit, tag, own) ? ifHeld : lacked).push_back(sim.model[tag].name);
  }
  // One of those settles the matter, whatever else it has.
  if (!barred.empty()) return say(Msg::CheckHasBarredTags, field, sim.nameOf(unit), joined(barred));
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

Message describeSides(const Sim& sim, const Trail& trail, bool outcome) {
  if (trail.comparisons.empty()) return say(outcome ? Msg::IsTrue : Msg::IsFalse);
  std::vector<Message> parts;
  for (const Trail::Comparison& sides : trail.comparisons) {
    Message message = sides.type == ValueType::Number ? say(Msg::Sides, sides.left.number(), sides.right.number())
                                                      : say(Msg::Sides, wordsFor(sim, sides.type, sides.left),
                                                            wordsFor(sim, sides.type, sides.right));
    if (trail.comparisons.size() == 1) return message;
    parts.push_back(say(Msg::SidesOf, sim.model.sources.excerpt(sides.source), message));
  }
  return say(Msg::Verbatim, inOneLine(parts, "; "));
}

}  // namespace gaslab::impl
