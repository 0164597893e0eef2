#include "sim/space/unit_tree.h"

#include <algorithm>

#include "sim/state/world_state.h"

namespace gaslab::impl {
namespace {

constexpr std::size_t kUnitsInLeaf = 8;
/// Building it costs about as much as looking at every unit so many times.
constexpr int kRequestsWorthATree = 4;

template <class Entries>
bool areOfFewTeams(const Entries& entries) {
  constexpr std::size_t kFew = 4;
  SmallVector<TextId, kFew + 1> teams;
  return std::ranges::all_of(entries, [&](const auto& each) {
    if (std::ranges::find(teams, each.team) == teams.end()) teams.push(each.team);
    return teams.size() <= kFew;
  });
}

}  // namespace

void UnitTree::clear() {
  nodes_.clear();
  entries_.clear();
  strays_.clear();
  requests_ = 0;
}

void UnitTree::addStray(UnitId unit) {
  strays_.push_back(unit);
  // Every search looks at every stray.
  if (strays_.size() * strays_.size() > entries_.size()) clear();
}

bool UnitTree::prepare(const WorldState& world) {
  if (!nodes_.empty()) return true;
  if (++requests_ < kRequestsWorthATree) return false;
  for (const UnitId unit : world.roster.oldestFirst) {
    if (world[unit].alive) entries_.push_back({world[unit].position, world[unit].team, unit});
  }
  if (!entries_.empty()) build(0, entries_);
  return !nodes_.empty();
}

void UnitTree::build(std::size_t index, std::span<Entry> entries) {
  Node node{entries[0].position, entries[0].position, entries[0].team};
  for (const auto& [position, team, unit] : entries) {
    node.low = {std::min(node.low.x, position.x), std::min(node.low.y, position.y)};
    node.high = {std::max(node.high.x, position.x), std::max(node.high.y, position.y)};
    if (team != node.team) node.team = {};
  }
  nodes_.resize(std::max(nodes_.size(), index + 1));
  nodes_[index] = node;
  if (entries.size() <= kUnitsInLeaf) return;
  const Point size = node.high - node.low;
  Number Point::* const axis = size.x > size.y ? &Point::x : &Point::y;
  const std::size_t half = entries.size() / 2;
  // A few teams are parted first, so that a search passes over a whole army that it does not want.
  const bool partsTeams = !node.team && areOfFewTeams(entries);
  std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {}, [&](const Entry& each) {
    return std::pair(partsTeams ? each.team.index : 0, (each.position.*axis).millionths);
  });
  build(2 * index + 1, entries.first(half));
  build(2 * index + 2, entries.subspan(half));
}

void UnitTree::visitNear(const Query& query, const std::function<void(UnitId)>& offer) const {
  for (const UnitId unit : strays_) offer(unit);
  visit(0, entries_, query, offer);
}

void UnitTree::visit(std::size_t index, std::span<const Entry> entries, const Query& query,
                     const std::function<void(UnitId)>& offer) const {
  const auto gapTo = [&](const Node& box) {
    return Point{std::clamp(query.from.x, box.low.x, box.high.x), std::clamp(query.from.y, box.low.y, box.high.y)} -
           query.from;
  };
  const Node& node = nodes_[index];
  if (node.team && query.wanted != Team::All && (node.team == query.ownTeam) != (query.wanted == Team::Ally)) return;
  if (!isWithin({}, gapTo(node), query.bound)) return;
  if (entries.size() <= kUnitsInLeaf) {
    for (const Entry& entry : entries) offer(entry.unit);
    return;
  }
  const auto roughGap = [&](std::size_t child) {
    const Point gap = gapTo(nodes_[child]);
    return absolute(gap.x) + absolute(gap.y);
  };
  // The nearer half first, which most often rules the other out.
  const std::array halves{entries.first(entries.size() / 2), entries.subspan(entries.size() / 2)};
  const std::size_t nearer = roughGap(2 * index + 2) < roughGap(2 * index + 1) ? 1 : 0;
  for (const std::size_t side : {nearer, 1 - nearer}) visit(2 * index + 1 + side, halves[side], query, offer);
}

}  // namespace gaslab::impl
