// Keeps attributes from going stale. While one is worked out, it watches whatever it reads; a change to that marks it,
// and all that depend on it, dirty. Reading a dirty attribute works it out first, so nothing sees a half-updated value.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// The things about a unit, besides attributes, that an expression can read.
enum class Topic : std::uint8_t { Tags, Effects, Abilities, Body, Variables };

GASLAB_INLINE Attribute& stateOf(Sim& sim, AttributeRef ref) {
  return sim.world.attributes[std::size_t{ref.unit.index} * sim.attributeCount + ref.attribute.index];
}

inline std::uint32_t currentKey(AttributeId attribute) { return attribute.index * 2; }
inline std::uint32_t baseKey(AttributeId attribute) { return attribute.index * 2 + 1; }
inline std::uint32_t topicKey(Topic topic) { return kNoIndex - static_cast<std::uint32_t>(topic); }
inline std::uint8_t topicBit(Topic topic) { return static_cast<std::uint8_t>(1U << static_cast<unsigned>(topic)); }

void addWatch(Sim& sim, std::vector<Watch>& watches, std::uint32_t key, AttributeRef watcher);
void markDependentsOfLast(Sim& sim);

GASLAB_INLINE void markDirty(Sim& sim, AttributeRef ref, Attribute& state) {
  if (state.dirty) return;
  state.dirty = true;
  sim.dirty.push(ref);
  if (state.watched) markDependentsOfLast(sim);
}
void markDirty(Sim& sim, AttributeRef ref);
/// Marks dirty those that watch this key.
void wakeWatchers(Sim& sim, std::vector<Watch>& watches, std::uint32_t key);
/// Whether `reader` depends on `read`, directly or through others.
bool dependsOn(Sim& sim, AttributeRef reader, AttributeRef read);

/// Says that a thing or a wall has come, gone or moved, or that a unit may have gone into hiding or come out.
GASLAB_INLINE void touchSpace(Sim& sim) {
  if (!sim.world.spaceWatchers.empty()) wakeWatchers(sim, sim.world.spaceWatchers, 0);
}

/// Says that a unit has come, gone, died, been revived or moved.
GASLAB_INLINE void touchSpace(Sim& sim, UnitId unit) {
  sim.world.tree.noteChange(unit);
  touchSpace(sim);
}

/// Says that something about a unit has changed.
GASLAB_INLINE void touch(Sim& sim, Unit& unit, Topic topic) {
  if (unit.watchedTopics & topicBit(topic)) wakeWatchers(sim, unit.watchers, topicKey(topic));
}

}  // namespace gaslab::impl
