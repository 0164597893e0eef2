#include "sim/flow/events.h"

#include <ranges>
#include "core/vectors.h"
#include "sim/abilities/activation.h"
#include "sim/abilities/casts.h"
#include "sim/attributes/combat.h"
#include "sim/effects/effects.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"
#include "sim/limits.h"
#include "sim/state/groups.h"

namespace gaslab::impl {
namespace {

bool isInChain(const Sim& sim, Age owner, std::uint32_t trigger) {
  for (std::uint32_t link = sim.chain; link != kNoIndex; link = sim.world.links[link].parent) {
    if (sim.world.links[link].owner == owner && sim.world.links[link].trigger == trigger) return true;
  }
  return false;
}

std::uint32_t addLink(Sim& sim, Age owner, std::uint32_t trigger, std::uint32_t parent) {
  sim.world.links.push_back({owner, trigger, parent, parent == kNoIndex ? 1 : sim.world.links[parent].depth + 1});
  return static_cast<std::uint32_t>(sim.world.links.size() - 1);
}

/// Whether the cast behind the event is new to the trigger, which from then on remembers it.
bool answersCast(Sim& sim, const TriggerDef& trigger, const Context& context) {
  if (!context.event.cast) return true;
  const Cell cast = Cell::whole(static_cast<std::int64_t>(sim.world[context.event.cast].age));
  std::vector<Cell> answered =
      itemsOf(sim.world, ValueType::Numbers, variableValue(sim.world, context.frame, trigger.answered));
  if (contains(answered, cast)) return false;
  if (answered.size() == kMaxAnsweredCasts) answered.erase(answered.begin());
  answered.push_back(cast);
  assign(sim, context.frame, trigger.answered, makeList(sim.world, ValueType::Numbers, answered));
  return true;
}

/// Does the work as one more link of the chain, with a record that says which event led to it.
template <class Work>
GASLAB_INLINE void reply(Sim& sim, UnitId on, const EventInfo& event, Source source, ChainLink link, Work work) {
  const Scoped chain(sim.chain, addLink(sim, link.owner, link.trigger, sim.chain));
  if (sim.world.links[sim.chain].depth > kMaxChain) return sim.cutOffWith(Msg::ChainTooDeep, kMaxChain);
  const Scoped because(sim.cause, sim.note({.kind = EventKind::Trigger,
                                            .unit = on,
                                            .other = event.other,
                                            .subject = event.name.index,
                                            .source = source,
                                            .a = event.amount}));
  work();
}

/// `owner` identifies the trigger's effect instance or ability, however often it has been activated.
void fire(Sim& sim, UnitId on, const TriggerDef& trigger, const Context& context, Age owner, std::uint32_t index) {
  if (isInChain(sim, owner, index)) return;
  if (trigger.readyAt.given() &&
      variableValue(sim.world, context.frame, trigger.readyAt).deadline() > sim.present(sim.clockOf(on)))
    return;
  if (!holds(sim, context, trigger.condition) || (trigger.oncePerCast && !answersCast(sim, trigger, context))) return;
  if (trigger.readyAt.given()) {
    assign(sim, context.frame, trigger.readyAt,
           Cell::of(sim.after(numberOf(sim, context, trigger.cooldown), sim.clockOf(on))));
  }
  reply(sim, on, context.event, trigger.source, {owner, index},
        [&] { startSequence(sim, trigger.actions, context, {.owner = context.activity}); });
}

/// Like a trigger, an ability is not started by what it has itself led to; so two ripostes come to an end.
GASLAB_RARE void tellAbility(Sim& sim, UnitId on, const Listener& listener, const EventInfo& info) {
  const SlotId slot = slotAwaiting(sim, on, listener);
  if (!slot || isInChain(sim, listener.age, kNoIndex)) return;
  reply(sim, on, info, sim.model[sim.world[slot].ability].activatedAt, {listener.age, kNoIndex},
        [&] { activateBy(sim, slot, info); });
}

void tellEffect(Sim& sim, UnitId on, const Listener& listener, const EventInfo& info) {
  const Effect* effect = sim.world.effects.find(listener.instance);
  if (!effect || !effect->active) return;
  if (listener.kind == Listener::Kind::Shield) return absorb(sim, listener.instance, info);
  Context context = contextOf(sim, listener.instance);
  context.event = info;
  fire(sim, on, sim.model[effect->def].triggers[listener.trigger], context, effect->age, listener.trigger);
}

/// Whether the event is something that a cast did, and not a step of that cast's own life.
bool isDeed(const Sim& sim, const EventInfo& info) {
  return info.cast && sim.model[info.name].parent != sim.model[sim.model[Known::AbilityEnded]].parent;
}

/// Casts that overlap each hear their own deeds, or one hit would set off the same trigger in them all.
bool isDeedOfSibling(const Sim& sim, CastId id, const EventInfo& info) {
  const Cast& cast = sim.world.casts[id];
  return sim.model[cast.ability].overlaps() && isDeed(sim, info) && info.cast != id &&
         sim.world.casts[info.cast].slot == cast.slot;
}

/// The cast behind a unit's deed, if that is over and no newer cast of its ability is listening in its place.
CastId pastDoerOf(const Sim& sim, UnitId on, const EventInfo& info) {
  if (!isDeed(sim, info)) return {};
  const Cast& cast = sim.world.casts[info.cast];
  const AbilityDef& def = sim.model[cast.ability];
  if (def.triggers.empty() || def.passive || def.toggle || cast.unit != on || !sim.world[on].alive) return {};
  const AbilitySlot& slot = sim.world.slots[cast.slot];
  const bool isHeardAlready = def.overlaps() ? cast.active : static_cast<bool>(slot.active);
  return isHeardAlready || slot.grants.empty() ? CastId{} : info.cast;
}

void tellCast(Sim& sim, UnitId on, const Listener& listener, const EventInfo& info) {
  const Cast& cast = sim.world[listener.cast];
  if (!cast.active && pastDoerOf(sim, on, info) != listener.cast) return;
  if (isDeedOfSibling(sim, listener.cast, info)) return;
  Context context = contextOf(sim, listener.cast);
  context.isReply = true;
  // So that its actions may wait.
  if (!cast.active) context.activity = {};
  context.event = info;
  fire(sim, on, sim.model[cast.ability].triggers[listener.trigger], context, sim.world[cast.slot].age,
       listener.trigger);
}

std::pair<int, Age> rankOf(const Listener& listener) { return {-listener.priority, listener.age}; }

bool isSameHearer(const Listener& a, const Listener& b) {
  return a.age == b.age && a.trigger == b.trigger && a.kind == b.kind;
}

/// Puts it in its place among the hearers from `first` on.
void addHearer(Sim& sim, std::size_t first, const Listener& listener) {
  const auto rest = std::views::drop(sim.hearers, static_cast<std::ptrdiff_t>(first));
  sim.hearers.insert(std::ranges::upper_bound(rest, rankOf(listener), {}, rankOf), listener);
}

void gatherPastDoer(Sim& sim, std::size_t first, CastId doer, TagId event) {
  const Cast& cast = sim.world[doer];
  const std::vector<TriggerDef>& triggers = sim.model[cast.ability].triggers;
  for (std::uint32_t index = 0; index < triggers.size(); ++index) {
    if (std::ranges::none_of(triggers[index].events, [&](TagId each) { return sim.model.isUnder(event, each); }))
      continue;
    addHearer(sim, first, {Listener::Kind::AbilityTrigger, event, triggers[index].priority, cast.age, index, {}, doer});
  }
}

/// Gathers who hears an event onto `sim.hearers`, as what they do may change who is listening.
void gatherHearers(Sim& sim, UnitId on, const EventInfo& info, CastId only) {
  const std::size_t first = sim.hearers.size();
  if (info.name == sim.model[Known::AbilityRecast]) only = info.cast;
  const Listener* last = nullptr;
  for (const Listener& listener : sim.world[on].listeners) {
    if (!sim.model.isUnder(info.name, listener.event) || (only && listener.cast != only)) continue;
    // A trigger that lists two events hears once, even if both match.
    if (last && isSameHearer(*last, listener)) continue;
    sim.hearers.push_back(listener);
    last = &listener;
  }
  if (const CastId doer = pastDoerOf(sim, on, info)) gatherPastDoer(sim, first, doer, info.name);
}

/// What a hearer of a blow has just raised meets that very blow, if its turn is still to come. A trigger of the same
/// priority does not, or an effect that renews itself on being hit would never stop.
void gatherLatecomers(Sim& sim, UnitId on, TagId event, std::size_t next) {
  const Listener latest = sim.hearers[next - 1];
  sim.charge(sim.world[on].listeners.size());
  for (const Listener& listener : sim.world[on].listeners) {
    const bool isShield = listener.kind == Listener::Kind::Shield;
    const bool isToCome = isShield ? rankOf(listener) > rankOf(latest) : listener.priority < latest.priority;
    if (!isToCome || listener.kind == Listener::Kind::Waiter || !sim.model.isUnder(event, listener.event)) continue;
    const auto peers = std::ranges::equal_range(std::span(sim.hearers).subspan(next), rankOf(listener), {}, rankOf);
    if (std::ranges::none_of(peers, [&](const Listener& each) { return isSameHearer(each, listener); }))
      addHearer(sim, next, listener);
  }
}

}  // namespace

void enqueue(Sim& sim, UnitId on, const EventInfo& info) { sim.pending.push({info, on, sim.cause, sim.chain}); }

void dispatch(Sim& sim, UnitId on, EventInfo info, CastId only) {
  const std::size_t first = sim.hearers.size();
  gatherHearers(sim, on, info, only);
  sim.charge(sim.hearers.size() - first);
  for (std::size_t i = first; i < sim.hearers.size() && !sim.cutOff; ++i) {
    const Listener listener = sim.hearers[i];
    const std::uint32_t added = sim.listenersAdded;
    if (const Strike* strike = findStrike(sim, info.strike)) strike->showIn(info);
    if (listener.kind == Listener::Kind::Waiter)
      offerEvent(sim, listener, info);
    else if (listener.kind == Listener::Kind::AbilityTrigger)
      tellCast(sim, on, listener, info);
    else if (listener.kind == Listener::Kind::Activation)
      tellAbility(sim, on, listener, info);
    else
      tellEffect(sim, on, listener, info);
    if (info.strike != 0 && sim.listenersAdded != added) gatherLatecomers(sim, on, info.name, i + 1);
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
          .tags = withTags(sim, {}, tags),
          .cast = context.doer(),
          .origin = context.ability,
          .level = context.level,
          .thing = context.thing};
}

TagsId withTags(Sim& sim, TagsId to, const TagList& tags) {
  if (tags.empty()) return to;
  const TagsId id = newList(sim.world.tagLists);
  TagList& items = sim.world.tagLists[id].items;
  if (to) items = sim.world.tagLists[to].items;
  items.insert(items.end(), tags.begin(), tags.end());
  return id;
}

bool eventHasTag(const Sim& sim, const EventInfo& event, TagId tag) {
  const Model& model = sim.model;

  return model.isUnder(event.name, tag) || (event.ability && model.anyUnder(model[event.ability].assetTags, tag)) ||
         (event.effect && model.anyUnder(model[event.effect].assetTags, tag)) ||
         (event.damageType && model.isUnder(model[event.damageType].tag, tag)) ||
         (event.tags && model.anyUnder(sim.world.tagLists[event.tags].items, tag));
}

bool listensFor(const Sim& sim, UnitId unit, TagId event) {
  return std::ranges::any_of(sim.world[unit].listeners,
                             [&](const Listener& each) { return sim.model.isUnder(event, each.event); });
}

void listen(Sim& sim, UnitId unit, const Listener& listener) {
  std::vector<Listener>& listeners = sim.world[unit].listeners;
  listeners.insert(std::ranges::upper_bound(listeners, rankOf(listener), {}, rankOf), listener);
  ++sim.listenersAdded;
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
  for (; earlier != kNoIndex; earlier = sim.world.links[earlier].parent) {
    const ChainLink link = sim.world.links[earlier];
    if (!isInChain(sim, link.owner, link.trigger)) merged = addLink(sim, link.owner, link.trigger, merged);
  }
  return merged;
}

}  // namespace gaslab::impl
