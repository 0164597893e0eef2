#include <algorithm>

#include "core/fixed.h"
#include "core/message.h"
#include "core/vectors.h"
#include "gaslab/batch.h"

namespace gaslab {
namespace impl {
namespace {

using SolverTrial = Solver::Trial;

/// A power of ten that cuts the range into 200 parts or more, so that an answer is a number that a person would write.
std::int64_t grainOf(const Solver& search) {
  constexpr std::int64_t kFewestParts = 200;
  std::int64_t grain = search.whole ? Number::kScale : 1;
  while (grain * 10 <= (search.to - search.from).millionths / kFewestParts) grain *= 10;
  return grain;
}

/// `part` of `parts` along the way, on the grain; nothing if that is not strictly between them.
std::optional<Number> between(Number from, Number to, int part, int parts, std::int64_t grain) {
  const Number value = scaled(scaled(from + scaled(to - from, part, parts), 1, grain), grain, 1);
  return value > from && value < to ? std::optional(value) : std::nullopt;
}

/// Within 2% of the target, or of all that the measure was seen to move if the target is 0.
bool isCloseEnough(const Solver& search, Number mean) {
  const auto [least, most] = std::ranges::minmax(search.trials, {}, &SolverTrial::mean);
  const Number scale = search.target == kZero ? most.mean - least.mean : absolute(search.target);
  return absolute(mean - search.target) <= scaled(scale, 2, 100);
}

/// One for each value, in order.
std::vector<SolverTrial> pooled(std::vector<SolverTrial> trials) {
  sortBy(trials, &SolverTrial::value);
  std::vector<SolverTrial> means;
  for (auto first = trials.begin(); first != trials.end();) {
    const auto same = std::ranges::equal_range(trials, first->value, {}, &SolverTrial::value);
    Number sum;
    for (const SolverTrial& trial : same) sum = sum + trial.mean;
    means.push_back({first->value, scaled(sum, 1, std::ssize(same))});
    first = same.end();
  }
  return means;
}

Solver::Step nextStepOf(const Solver& search) {
  using enum Solver::State;
  constexpr int kScanParts = 8;
  const std::vector<SolverTrial>& trials = search.trials;
  const auto isNew = [&](Number value) { return !std::ranges::binary_search(trials, value, {}, &SolverTrial::value); };
  const auto miss = [&](const SolverTrial& trial) { return absolute(trial.mean - search.target); };
  for (const Number end : {search.from, search.to}) {
    if (isNew(end)) return {Try, end};
  }
  const SolverTrial nearest = std::ranges::min(trials, {}, miss);
  if (nearest.mean == search.target) return {Found, nearest.value, nearest.mean};

  const auto crossing = std::ranges::adjacent_find(trials, [&](const SolverTrial& a, const SolverTrial& b) {
    return (a.mean < search.target) != (b.mean < search.target);
  });
  if (crossing != trials.end()) {
    if (const auto middle = between(crossing[0].value, crossing[1].value, 1, 2, grainOf(search))) return {Try, *middle};
    const SolverTrial side = std::ranges::min(crossing[0], crossing[1], {}, miss);
    return {isCloseEnough(search, side.mean) ? Found : Jumps, side.value, side.mean};
  }
  // Both ends are on one side, but the measure may rise and fall between them.
  for (int part = 1; part < kScanParts; ++part) {
    const auto value = between(search.from, search.to, part, kScanParts, grainOf(search));
    if (value && isNew(*value)) return {Try, *value};
  }
  return {OutOfRange, nearest.value, nearest.mean};
}

}  // namespace
}  // namespace impl

Solver::Step Solver::next() const {
  if (from >= to) throw UsageError(impl::say(impl::Msg::CallEmptyRange, from, to).text);
  return impl::nextStepOf({from, to, target, whole, impl::pooled(trials)});
}

}  // namespace gaslab
