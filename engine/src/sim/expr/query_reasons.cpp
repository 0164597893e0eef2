#include "sim/expr/query_reasons.h"

#include "core/text.h"
#include "sim/effects/tags.h"

namespace gaslab::impl {
namespace {

/// Names the tags that decide a nested or exact query, and the parts of it that they fail.
class QueryReasons {
 public:
  QueryReasons(const Sim& sim, UnitId unit, std::span<const TagId> own) : sim_(sim), unit_(unit), own_(own) {}

  Message describe(std::string_view field, const QueryTerm& root) {
    gather(root);
    const Message held = inOneLine(held_, ", ");
    const Message lacked = inOneLine(lacked_, ", ");
    const std::string name = sim_.nameOf(unit_);
    Message facts = say(Msg::CheckHasSomeTags, field, name, held, lacked);
    if (held_.empty()) facts = say(Msg::CheckLacksTags, field, name, lacked);
    if (lacked_.empty()) facts = say(Msg::CheckHasTags, field, name, held);
    const bool matched = passes(root);
    return say(matched ? Msg::CheckMatchesQuery : Msg::CheckFailsQuery, facts,
               written(matched ? root : decisive(root)));
  }

 private:
  bool passes(const QueryTerm& term) const { return term.matches(tagTestOf(sim_, unit_, own_)); }

  /// The query, cut down to the terms that give it its outcome.
  QueryTerm decisive(const QueryTerm& query) const {
    const bool outcome = passes(query);
    const auto those = [&](std::vector<QueryTerm> terms, bool passing) {
      std::erase_if(terms, [&](const QueryTerm& term) { return passes(term) != passing; });
      return terms;
    };
    QueryTerm cut{
        .all = those(query.all, outcome), .any = those(query.any, outcome), .none = those(query.none, !outcome)};
    if (!outcome && cut.any.size() < query.any.size()) cut.any.clear();
    return cut;
  }

  void gather(const QueryTerm& term) {
    if (term.tag) {
      const Message name = say(term.isExact ? Msg::TagItself : Msg::Verbatim, sim_.model[term.tag].name);
      std::vector<Message>& names = passes(term) ? held_ : lacked_;
      if (std::ranges::count(names, name.text, &Message::text) == 0) names.push_back(name);
      return;
    }
    const QueryTerm cut = decisive(term);
    for (const auto* terms : {&cut.all, &cut.any, &cut.none}) {
      for (const QueryTerm& inner : *terms) gather(inner);
    }
  }

  std::string written(const QueryTerm& term) const {
    if (term.tag) return sim_.model[term.tag].name;
    std::vector<std::string> parts;
    bool isExact = false;
    for (const auto& [name, terms] : {std::pair("All", &term.all), {"Any", &term.any}, {"None", &term.none}}) {
      std::vector<std::string> items;
      for (const QueryTerm& inner : *terms) {
        items.push_back(written(inner));
        isExact = isExact || inner.isExact;
      }
      if (!items.empty()) parts.push_back(std::string(name) + ": [" + joined(items) + ']');
    }
    return '{' + joined(parts) + (isExact ? ", Exact: true}" : "}");
  }

  const Sim& sim_;
  UnitId unit_;
  std::span<const TagId> own_;
  std::vector<Message> held_, lacked_;
};

}  // namespace

Message describeTags(const Sim& sim, std::string_view field, UnitId unit, const TagQuery& query,
                     std::span<const TagId> own) {
  if (query.tree) return QueryReasons(sim, unit, own).describe(field, *query.tree);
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

}  // namespace gaslab::impl
