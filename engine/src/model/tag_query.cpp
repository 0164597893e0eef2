#include "model/tag_query.h"

namespace gaslab::impl {
namespace {

void listTags(const std::vector<QueryTerm>& terms, TagList& inFavour, TagList& against) {
  for (const QueryTerm& term : terms) {
    if (term.tag) inFavour.push_back(term.tag);
    listTags(term.all, inFavour, against);
    listTags(term.any, inFavour, against);
    listTags(term.none, against, inFavour);  // NOLINT(readability-suspicious-call-argument): `None` turns them round.
  }
}

bool arePlainTags(const std::vector<QueryTerm>& terms) {
  return std::ranges::all_of(terms, [](const QueryTerm& term) { return term.tag && !term.isExact; });
}

}  // namespace

TagQuery TagQuery::of(QueryTerm root, Source source) {
  TagQuery query{.source = source};
  listTags(root.all, query.all, query.none);
  listTags(root.any, query.any, query.none);
  listTags(root.none, query.none, query.any);
  if (!arePlainTags(root.all) || !arePlainTags(root.any) || !arePlainTags(root.none))
    query.tree = std::make_shared<QueryTerm>(std::move(root));
  return query;
}

}  // namespace gaslab::impl
