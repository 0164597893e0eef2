#include "sim/attributes/watches.h"

#include <set>

namespace gaslab::impl {
namespace {

bool isCurrent(Sim& sim, const Watch& watch) { return stateOf(sim, watch.watcher).epoch == watch.epoch; }

std::span<Watch> watchesOf(std::vector<Watch>& watches, std::uint32_t key) {
  return std::ranges::equal_range(watches, key, {}, &Watch::key);
}

template <class Visit>
void forEachDependent(Sim& sim, AttributeRef ref, Visit visit) {
  if (!stateOf(sim, ref).watched) return;
  for (const Watch& watch : watchesOf(sim.world[ref.unit].watchers, currentKey(ref.attribute))) {
    if (isCurrent(sim, watch)) visit(watch.watcher);
  }
}

}  // namespace

void markDependentsOfLast(Sim& sim) {
  for (std::size_t visited = sim.dirty.size() - 1; visited < sim.dirty.size(); ++visited) {
    forEachDependent(sim, sim.dirty[visited], [&sim](AttributeRef next) {
      Attribute& state = stateOf(sim, next);
      if (!state.dirty) sim.dirty.push(next);
      state.dirty = true;
    });
  }
}

void addWatch(Sim& sim, std::vector<Watch>& watches, std::uint32_t key, AttributeRef watcher) {
  const Watch fresh{key, watcher, stateOf(sim, watcher).epoch};
  // An attribute that is worked out again mostly reads what it did before.
  if (const std::span<Watch> peers = watchesOf(watches, key); !peers.empty() && !isCurrent(sim, peers.back())) {
    peers.back() = fresh;
    return;
  }
  if (watches.size() == watches.capacity()) {
    std::erase_if(watches, [&](const Watch& watch) { return !isCurrent(sim, watch); });
    // Room for as many again keeps a list that is nearly all current from being swept on every addition.
    watches.reserve(watches.size() * 2);
  }
  watches.insert(std::ranges::upper_bound(watches, key, {}, &Watch::key), fresh);
}

void markDirty(Sim& sim, AttributeRef ref) { markDirty(sim, ref, stateOf(sim, ref)); }

void wakeWatchers(Sim& sim, std::vector<Watch>& watches, std::uint32_t key) {
  for (const Watch& watch : watchesOf(watches, key)) {
    if (isCurrent(sim, watch)) markDirty(sim, watch.watcher);
  }
}

bool dependsOn(Sim& sim, AttributeRef reader, AttributeRef read) {
  std::vector<AttributeRef> reached{read};
  std::set<std::pair<UnitId, AttributeId>> seen{{read.unit, read.attribute}};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i] == reader) return true;
    forEachDependent(sim, reached[i], [&](AttributeRef next) {
      if (seen.emplace(next.unit, next.attribute).second) reached.push_back(next);
    });
  }
  return false;
}

}  // namespace gaslab::impl
