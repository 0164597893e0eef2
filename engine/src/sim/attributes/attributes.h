// Base and current values.
#pragma once

#include "sim/expr/evaluator.h"

namespace gaslab::impl {

inline const AttributeDef& definitionOf(Sim& sim, AttributeRef ref) {
  const AttributeDef& def = sim.model[ref.attribute];
  return stateOf(sim, ref).isPreludes ? *def.inPrelude : def;
}

void refresh(Sim& sim, AttributeRef ref, Attribute& state);

GASLAB_INLINE Attribute& freshState(Sim& sim, AttributeRef ref) {
  Attribute& state = stateOf(sim, ref);
  if (state.dirty && !state.refreshing) refresh(sim, ref, state);
  return state;
}

GASLAB_INLINE bool hasAttribute(Sim& sim, AttributeRef ref) { return ref.attribute && stateOf(sim, ref).present; }

inline Number currentOr(Sim& sim, AttributeRef ref, Number ifLacking) {
  return hasAttribute(sim, ref) ? freshState(sim, ref).current : ifLacking;
}

/// A factor as it stands, or 1 without it. One that is about to change will say so itself.
inline Number standingFactor(Sim& sim, AttributeRef ref) {
  return hasAttribute(sim, ref) && stateOf(sim, ref).born ? stateOf(sim, ref).current : kOne;
}

/// What an attribute's own expressions see.
Context contextOfUnit(const Sim& sim, UnitId unit);

/// What an attribute that is up to date would be without its `Min` and `Max`.
Number uncappedValue(Sim& sim, AttributeRef ref);

/// Call `settle` afterwards.
void setBase(Sim& sim, AttributeRef ref, Number base, Source source);

/// Whether anything but the attribute itself would have to know of a change.
GASLAB_INLINE bool isFollowed(const Sim& sim, const Attribute& state) {
  return state.watched || state.isHeard || sim.settings.numbersEvents || sim.host;
}

void refreshDirty(Sim& sim);
void settleDirty(Sim& sim, UnitId culprit);

/// Brings every attribute up to date. Whoever that kills was killed by `culprit`.
GASLAB_INLINE void settle(Sim& sim, UnitId culprit = {}) {
  if (!sim.dirty.empty() || !sim.dying.empty()) settleDirty(sim, culprit);
}

/// Evaluates an attribute's formula, bounds and held modifiers afresh into a trail, changing nothing.
void retraceInputs(Sim& sim, AttributeRef ref, Trail& trail);

}  // namespace gaslab::impl
