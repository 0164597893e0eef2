// Raising events, and delivering them to triggers, shields and waiting sequences.
#pragma once

#include "sim/attributes/attributes.h"

namespace gaslab::impl {

/// An event that nothing in the project listens for need not be raised.
GASLAB_INLINE bool isHeard(const Sim& sim, TagId name) { return name && sim.model[name].heard; }

void enqueue(Sim& sim, UnitId on, const EventInfo& info);

GASLAB_INLINE void raise(Sim& sim, UnitId on, EventInfo info) {
  // Through a copy, so that the event is not even built unless it is heard.
  if (isHeard(sim, info.name)) enqueue(sim, on, EventInfo(info));
}

void deliverPending(Sim& sim, std::size_t from);

/// Runs an action, command, beat or expiry, and then delivers what it raised, ahead of anything raised before it.
template <class Work>
GASLAB_INLINE void thenDeliver(Sim& sim, Work work) {
  const std::size_t mark = sim.pending.size();
  work();
  settle(sim);
  if (sim.pending.size() > mark) deliverPending(sim, mark);
}

/// Delivers on the spot; to one cast alone, if that is given.
void dispatch(Sim& sim, UnitId on, EventInfo info, CastId only = {});

/// An event with the effect or ability of this context behind it.
EventInfo eventFrom(Sim& sim, const Context& context, TagId name, const TagList& tags = {});
/// A list with these tags added to those of `to`.
TagsId withTags(Sim& sim, TagsId to, const TagList& tags);
bool eventHasTag(const Sim& sim, const EventInfo& event, TagId tag);

bool listensFor(const Sim& sim, UnitId unit, TagId event);
void listen(Sim& sim, UnitId unit, const Listener& listener);
/// `owner` gives what the listeners have in common.
void listenWith(Sim& sim, UnitId unit, const std::vector<TriggerDef>& triggers, Listener owner);

/// The chain of triggers behind both the present moment and `earlier`.
std::uint32_t mergedChain(Sim& sim, std::uint32_t earlier);

}  // namespace gaslab::impl
