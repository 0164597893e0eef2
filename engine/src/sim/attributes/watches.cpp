#include "sim/attributes/watches.h"

#include <set>

namespace gaslab::impl {
namespace {

bool isCurrent(Sim& sim, const Watch& watch) { return stateOf(sim, watch.watcher).epoch == watch.epoch; }

template <class Visit>
void forEachDependent(Sim& sim, AttributeRef ref, Visit visit) {
  if (!stateOf(sim, ref).watched) return;
  for (const Watch& watch : sim.world[ref.unit].watchers) {
    if (watch.key == currentKey(ref.attribute) && isCurrent(sim, watch)) visit(watch.watcher);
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
  if (watches.size() == watches.capacity()) {
    std::erase_if(watches, [&](const Watch& watch) { return !isCurrent(sim, watch); });
    // Room for as many again keeps a list that is nearly all current from being swept on every addition.
    watches.reserve(watches.size() * 2);
  }
  watches.push_back({key, watcher, stateOf(sim, watcher).epoch});
}

void markDirty(Sim& sim, AttributeRef ref) { markDirty(sim, ref, stateOf(sim, ref)); }

void wakeWatchers(Sim& sim, std::vector<Watch>& watches, std::uint32_t key) {
  for (const Watch& watch : watches) {
    if (watch.key == key && isCurrent(sim, watch)) markDirty(sim, watch.watcher);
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
