// A test of tags.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/hot.h"
#include "core/source.h"
#include "model/ids.h"

namespace gaslab::impl {

using TagList = std::vector<TagId>;

/// Queries inside queries, the outermost included.
inline constexpr int kMaxQueryDepth = 8;

/// One tag, or else a query of further terms.
struct QueryTerm {
  TagId tag;
  /// Those under its tag do not count.
  bool isExact = false;
  std::vector<QueryTerm> all, any, none;

  bool given() const { return tag || !all.empty() || !any.empty() || !none.empty(); }

  /// `has(tag, isExact)` tests one tag.
  template <class Has>
  GASLAB_NOINLINE bool matches(const Has& has) const {
    if (tag) return has(tag, isExact);
    const auto passes = [&](const QueryTerm& term) { return term.matches(has); };
    return std::ranges::all_of(all, passes) && (any.empty() || std::ranges::any_of(any, passes)) &&
           std::ranges::none_of(none, passes);
  }

  /// Whether any tag in it passes that test, wherever it stands.
  template <class Has>
  bool mentions(const Has& has) const {
    const auto inside = [&](const std::vector<QueryTerm>& terms) {
      return std::ranges::any_of(terms, [&](const QueryTerm& term) { return term.mentions(has); });
    };
    return tag ? has(tag, isExact) : inside(all) || inside(any) || inside(none);
  }
};

/// With no tags at all it is absent: as a requirement it passes, and as a block it matches nothing.
struct TagQuery {
  TagList all;
  TagList any;
  TagList none;
  Source source;
  /// If it is nested or exact, this decides. The lists then only name the tags that count for it and against it.
  std::shared_ptr<const QueryTerm> tree;

  static TagQuery of(QueryTerm root, Source source);

  bool given() const { return !all.empty() || !any.empty() || !none.empty(); }

  /// `has(tag, isExact)` tests one tag.
  template <class Has>
  bool matches(Has has) const {
    if (!given()) return false;
    if (tree) return tree->matches(has);
    const auto passes = [&](TagId tag) { return has(tag, false); };
    return std::ranges::all_of(all, passes) && (any.empty() || std::ranges::any_of(any, passes)) &&
           std::ranges::none_of(none, passes);
  }
};

}  // namespace gaslab::impl
