#include "sim/effects/tags.h"

#include "core/vectors.h"
#include "sim/abilities/casts.h"
#include "sim/attributes/watches.h"
#include "sim/effects/effects.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"

namespace gaslab::impl {
namespace {

/// Returns how many grants of this very tag there are now.
GASLAB_INLINE int changeCount(Sim& sim, UnitId unit, Unit& body, TagId tag, int change) {
  std::uint64_t* const bits = &sim.world.tagBits[unit.index * sim.tagWords];
  const TagDef* const defs = sim.model.tags->data();
  auto& counts = body.tags;
  int exact = 0;
  for (TagId level = tag; level; level = defs[level.index].parent) {
    TagCount* count = std::ranges::find(counts, level, &TagCount::tag);
    const bool isNew = count == counts.end();
    if (isNew) count = &counts.push({level});
    if (level == tag) exact = count->exact += change;
    count->total += change;
    GASLAB_ASSERT(count->exact >= 0 && count->total >= count->exact);
    if (!isNew && count->total > 0) continue;
    bits[level.index / 64] ^= std::uint64_t{1} << (level.index % 64);
    if (!isNew) counts.eraseUnordered(count);
  }
  return exact;
}

/// Returns whether the tag came or went.
GASLAB_INLINE bool changeTag(Sim& sim, UnitId unit, TagId tag, int change, Source source) {
  Unit& body = sim.world[unit];
  const int count = changeCount(sim, unit, body, tag, change);
  touch(sim, body, Topic::Tags);
  const EventRef noted = sim.note({.kind = EventKind::Tag,
                                   .variant = change > 0,
                                   .unit = unit,
                                   .subject = tag.index,
                                   .source = source,
                                   .a = Number::whole(count)});
  if (count != (change > 0 ? 1 : 0)) return false;
  if (sim.hidesUnits) touchSpace(sim);
  const TagId event = change > 0 ? sim.model[tag].addedEvent : sim.model[tag].removedEvent;
  if (!isHeard(sim, event)) return true;
  const Scoped because(sim.cause, noted);
  enqueue(sim, unit, {.name = event, .other = unit});
  return true;
}

bool mentions(const Model& model, const TagQuery& query, TagId tag) {
  const auto covers = [&](TagId wanted) { return model.isUnder(tag, wanted); };
  return std::ranges::any_of(query.all, covers) || std::ranges::any_of(query.any, covers) ||
         std::ranges::any_of(query.none, covers);
}

void interrupt(Sim& sim, UnitId unit, TagId gained) {
  const auto setsOff = [&](const TagQuery& query) {
    const auto isGained = [&](TagId wanted, bool isExact) { return sim.model.answersTo(gained, wanted, isExact); };
    return mentions(sim.model, query, gained) && (!query.tree || query.tree->mentions(isGained)) &&
           matches(sim, unit, query);
  };
  if (sim.world[unit].move && setsOff(sim.model.rules.immobileTags)) stopOwnMove(sim, unit);
  cancelCasts(sim, unit, [&](const Cast& cast) {
    const AbilityDef& def = sim.model[cast.ability];
    const auto blocks = [&](const BlockingRule& rule) { return setsOff(rule.tags) && sim.model.covers(rule, def); };
    const Rules& rules = sim.model.rules;
    return setsOff(def.interruptedByTags) ||
           (canBeDisabled(def) && (setsOff(rules.disablingTags) || std::ranges::any_of(rules.blockingTags, blocks)));
  });
}

}  // namespace

int tagCount(const Unit& unit, TagId tag) {
  const TagCount* count = std::ranges::find(unit.tags, tag, &TagCount::tag);
  return count == unit.tags.end() ? 0 : count->total;
}

int exactTagCount(const Unit& unit, TagId tag) {
  const TagCount* count = std::ranges::find(unit.tags, tag, &TagCount::tag);
  return count == unit.tags.end() ? 0 : count->exact;
}

bool hasExactTagBesides(const Sim& sim, UnitId unit, TagId tag, std::span<const TagId> own) {
  return exactTagCount(sim.world[unit], tag) > std::ranges::count(own, tag);
}

bool hasTagBesides(const Sim& sim, UnitId unit, TagId tag, std::span<const TagId> own) {
  if (!hasTag(sim, unit, tag)) return false;
  return own.empty() || tagCount(sim.world[unit], tag) > std::ranges::count_if(own, [&, wanted = tag](TagId each) {
                          return sim.model.isUnder(each, wanted);
                        });
}

Gained addTags(Sim& sim, UnitId unit, std::span<const TagId> tags, Source source) {
  Gained gained = 0;
  for (std::size_t i = 0; i < tags.size(); ++i) {
    if (changeTag(sim, unit, tags[i], 1, source) && i < 64) gained |= Gained{1} << i;
  }
  return gained;
}

void removeTags(Sim& sim, UnitId unit, std::span<const TagId> tags, Source source) {
  for (const TagId tag : tags) changeTag(sim, unit, tag, -1, source);
}

void reactToTags(Sim& sim, UnitId unit, std::span<const TagId> added, Gained gained) {
  if (sim.world[unit].tagWatchers == 0) return;
  const Transition transition(sim);
  for (std::size_t i = 0; i < added.size(); ++i) {
    if (i >= 64 || (gained >> i & 1) != 0) interrupt(sim, unit, added[i]);
  }
  followTags(sim, unit);
}

void settleWithTags(Sim& sim, UnitId unit, std::span<const TagId> added, Gained gained, UnitId culprit) {
  const Transition transition(sim);
  settle(sim, culprit);
  reactToTags(sim, unit, added, gained);
}

void addFixedTag(Sim& sim, UnitId unit, TagId tag, Source source) {
  sim.world[unit].fixedTags.push_back({tag, sim.cause, source});
  if (sim.batch) sim.batch->changed(unit);
  reactToTags(sim, unit, {&tag, 1}, addTags(sim, unit, {&tag, 1}, source));
}

void removeFixedTag(Sim& sim, UnitId unit, TagId tag, Source source) {
  std::vector<FixedTag>& fixed = sim.world[unit].fixedTags;
  const auto found = std::ranges::find(fixed, tag, &FixedTag::tag);
  if (found == fixed.end()) return;
  fixed.erase(found);
  if (sim.batch) sim.batch->changed(unit);
  removeTags(sim, unit, {&tag, 1}, source);
  reactToTags(sim, unit);
}

std::vector<TagGrant> tagGrants(const Sim& sim, UnitId unit, const TagQuery* about) {
  const Model& model = sim.model;
  const Unit& body = sim.world[unit];
  std::vector<TagGrant> grants;
  const auto add = [&](TagId tag, GrantKind kind, const std::string& name, UnitId source, EventRef event,
                       Source place) {
    if (about && !mentions(model, *about, tag)) return;
    grants.push_back(
        {model[tag].name, kind, name, sim.listed(source).exposed(), event.exposed(), model.sources.place(place)});
  };
  for (const FixedTag& fixed : body.fixedTags) add(fixed.tag, GrantKind::Fixed, "", {}, fixed.event, fixed.source);
  if (body.present && !body.alive) add(model[Known::Dead], GrantKind::Death, "", {}, body.death, {});
  for (const InstanceId id : body.effects) {
    const Effect& effect = sim.world.effects[id];
    const EffectDef& def = model[effect.def];
    if (!effect.active) continue;
    for (const TagId tag : def.grantedTags)
      add(tag, GrantKind::Effect, def.name, effect.source, effect.event, def.source);
  }
  for (const CastId id : body.casts) {
    const Cast& cast = sim.world.casts[id];
    const AbilityDef& def = model[cast.ability];
    for (const TagId tag : def.ownedTags) add(tag, GrantKind::Ability, def.name, unit, cast.event, def.source);
  }
  sortBy(grants, &TagGrant::tag);
  return grants;
}

}  // namespace gaslab::impl
