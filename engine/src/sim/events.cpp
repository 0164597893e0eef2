#include "sim/events.h"

#include "sim/casts.h"
#include "sim/combat.h"
#include "sim/effects.h"
#include "sim/frames.h"
#include "sim/sequences.h"

namespace gaslab::impl {
namespace {

bool isInChain(const Sim& sim, Age owner, std::uint32_t trigger) {
  for (std::uint32_t link = sim.chain; link != kNoIndex; link = sim.links[link].parent) {
    if (sim.links[link].owner == owner && sim.links[link].trigger == trigger) return true;
  }
  return false;
}

std::uint32_t addLink(Sim& sim, Age owner, std::uint32_t trigger, std::uint32_t parent) {
  sim.links.push_back({owner, trigger, parent, parent == kNoIndex ? 1 : sim.links[parent].depth + 1});
  return static_cast<std::uint32_t>(sim.links.size() - 1);
}

/// `owner` identifies the trigger's effect instance or ability, however often it has been activated.
void fire(Sim& sim, UnitId on, const TriggerDef& trigger, const Context& context, Age owner, std::uint32_t index) {
  if (isInChain(sim, owner, index)) return;
  if (trigger.readyAt.given() && variableValue(sim.world, context.frame, trigger.readyAt).first > sim.now()) return;
  if (!holds(sim, context, trigger.condition)) return;
  if (trigger.readyAt.given()) {
    assign(sim, context.frame, trigger.readyAt, {sim.after(numberOf(sim, context, trigger.cooldown))});
  }
  const Scoped chain(sim.chain, addLink(sim, owner, index, sim.chain));
  if (sim.links[sim.chain].depth > kMaxChain) return sim.cutOffWith(Msg::ChainTooDeep, kMaxChain);
  const Scoped because(sim.cause, sim.note({.kind = EventKind::Trigger,
                                            .unit = on,
                                            .other = context.event.other,
                                            .subject = context.event.name.index,
                                            .source = trigger.source,
                                            .a = context.event.amount}));
  startSequence(sim, trigger.actions, context, {.owner = context.activity});
}

void tellEffect(Sim& sim, UnitId on, const Listener& listener, const EventInfo& info) {
  const Effect* effect = sim.world.effects.find(listener.instance);
  if (!effect || !effect->active) return;
  if (listener.kind == Listener::Kind::Shield) return absorb(sim, listener.instance, info);
  Context context = contextOf(sim, listener.instance);
  context.event = info;
  fire(sim, on, sim.model[effect->def].triggers[listener.trigger], context, effect->age, listener.trigger);
}

void tellCast(Sim& sim, UnitId on, const Listener& listener, const EventInfo& info) {
  const Cast& cast = sim.world[listener.cast];
  if (!cast.active) return;
  Context context = contextOf(sim, listener.cast);
  context.event = info;
  fire(sim, on, sim.model[cast.ability].triggers[listener.trigger], context, sim.world[cast.slot].age,
       listener.trigger);
}

/// Gathers who hears an event onto `sim.hearers`, as what they do may change who is listening.
void gatherHearers(Sim& sim, UnitId on, const EventInfo& info) {
  const bool isRecast = info.name == sim.model[Known::AbilityRecast] && info.cast;
  const Listener* last = nullptr;
  for (const Listener& listener : sim.world[on].listeners) {
    if (!sim.model.isUnder(info.name, listener.event) || (isRecast && listener.cast != info.cast)) continue;
    // A trigger that lists two events hears once, even if both match.
    if (last && last->age == listener.age && last->trigger == listener.trigger && last->kind == listener.kind) continue;
    sim.hearers.push_back(listener);
    last = &listener;
  }
}

}  // namespace

void enqueue(Sim& sim, UnitId on, const EventInfo& info) { sim.pending.push({info, on, sim.cause, sim.chain}); }

void dispatch(Sim& sim, UnitId on, EventInfo info) {
  const std::size_t first = sim.hearers.size();
  gatherHearers(sim, on, info);
  const std::size_t end = sim.hearers.size();
  sim.charge(end - first);
  for (std::size_t i = first; i < end && !sim.cutOff; ++i) {
    const Listener listener = sim.hearers[i];
    if (const Strike* strike = findStrike(sim, info.strike)) {
      info.amount = strike->amount;
      info.tags = strike->tags;
    }
    if (listener.kind == Listener::Kind::Waiter)
      offerEvent(sim, listener, info);
    else if (listener.kind == Listener::Kind::AbilityTrigger)
      tellCast(sim, on, listener, info);
    else
      tellEffect(sim, on, listener, info);
  }
  sim.hearers.resize(first);
}

void deliverPending(Sim& sim, std::size_t from) {
  const Nested nested(sim, {});
  while (from < sim.pending.size()) {
    // What a listener raises outside any action of its own comes after this batch, in order.
    for (std::size_t i = from; i < sim.pending.size(); ++i) {
      const PendingEvent event = sim.pending[i];
      const Scoped because(sim.cause, event.cause);
      const Scoped chain(sim.chain, event.chain);
      if (event.info.name)
        dispatch(sim, event.on, event.info);
      else
        cleanUpAfterDeath(sim, event.on);
    }
    sim.pending.truncate(from);
    settle(sim);
  }
}

EventInfo eventFrom(Sim& sim, const Context& context, TagId name, const TagList& tags) {
  return {.name = name,
          .ability = context.effect ? AbilityId{} : context.ability,
          .effect = context.effect,
          .tags = withTags(sim, {}, tags)};
}

ListId withTags(Sim& sim, ListId to, const TagList& tags) {
  if (tags.empty()) return to;
  const ListId id = newList(sim.world);
  std::vector<std::uint32_t>& items = sim.world.lists[id].items;
  if (to) items = sim.world.lists[to].items;
  for (const TagId tag : tags) items.push_back(tag.index);
  return id;
}

bool eventHasTag(const Sim& sim, const EventInfo& event, TagId tag) {
  const Model& model = sim.model;
  const auto isUnder = [&](std::uint32_t index) { return model.isUnder(TagId{index}, tag); };
  return model.isUnder(event.name, tag) || (event.ability && model.anyUnder(model[event.ability].assetTags, tag)) ||
         (event.effect && model.anyUnder(model[event.effect].assetTags, tag)) ||
         (event.damageType && model.isUnder(model[event.damageType].tag, tag)) ||
         (event.tags && std::ranges::any_of(sim.world.lists[event.tags].items, isUnder));
}

void listen(Sim& sim, UnitId unit, const Listener& listener) {
  std::vector<Listener>& listeners = sim.world[unit].listeners;
  const auto rank = [](const Listener& each) { return std::pair(-each.priority, each.age); };
  listeners.insert(std::ranges::upper_bound(listeners, rank(listener), {}, rank), listener);
}

void listenWith(Sim& sim, UnitId unit, const std::vector<TriggerDef>& triggers, Listener owner) {
  for (owner.trigger = 0; owner.trigger < triggers.size(); ++owner.trigger) {
    owner.priority = triggers[owner.trigger].priority;
    for (const TagId event : triggers[owner.trigger].events) {
      owner.event = event;
      listen(sim, unit, owner);
    }
  }
}

std::uint32_t mergedChain(Sim& sim, std::uint32_t earlier) {
  std::uint32_t merged = sim.chain;
  for (; earlier != kNoIndex; earlier = sim.links[earlier].parent) {
    const ChainLink link = sim.links[earlier];
    if (!isInChain(sim, link.owner, link.trigger)) merged = addLink(sim, link.owner, link.trigger, merged);
  }
  return merged;
}

}  // namespace gaslab::impl
