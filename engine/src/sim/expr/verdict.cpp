#include "sim/expr/verdict.h"

#include "core/text.h"
#include "sim/effects/tags.h"
#include "sim/expr/query_reasons.h"

namespace gaslab::impl {

void Verdict::testTags(std::string_view field, UnitId unit, const TagQuery& query, std::span<const TagId> own,
                       bool wanted) {
  const bool matched = unit ? matches(sim_, unit, query, own) : query.matches([](TagId, bool) { return false; });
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
