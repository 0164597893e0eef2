// A unit's tags: counted, and with a bit each for testing.
#pragma once

#include <span>

#include "sim/sim.h"

namespace gaslab::impl {

inline bool hasTag(const Sim& sim, UnitId unit, TagId tag) {
  return tag && (sim.world.tagBits[unit.index * sim.tagWords + tag.index / 64] >> (tag.index % 64) & 1) != 0;
}

/// Grants of the tag and of all those under it.
int tagCount(const Unit& unit, TagId tag);

/// Grants of the tag itself.
int exactTagCount(const Unit& unit, TagId tag);

/// Tests a unit as if it did not have one grant of each of `own`.
bool hasTagBesides(const Sim& sim, UnitId unit, TagId tag, std::span<const TagId> own);
bool hasExactTagBesides(const Sim& sim, UnitId unit, TagId tag, std::span<const TagId> own);

/// What a query asks of a unit.
inline auto tagTestOf(const Sim& sim, UnitId unit, std::span<const TagId> own) {
  return [&sim, unit, own](TagId tag, bool isExact) {
    return isExact ? hasExactTagBesides(sim, unit, tag, own) : hasTagBesides(sim, unit, tag, own);
  };
}

inline bool matches(const Sim& sim, UnitId unit, const TagQuery& query, std::span<const TagId> own = {}) {
  return query.given() && query.matches(tagTestOf(sim, unit, own));
}

/// Which of a list's tags a unit did not have before. Only a list's first 64 are told apart; the rest count as gained.
using Gained = std::uint64_t;

/// Nothing reacts to these until `reactToTags` is called, so that one effect's tags all change at once.
Gained addTags(Sim& sim, UnitId unit, std::span<const TagId> tags, Source source);
void removeTags(Sim& sim, UnitId unit, std::span<const TagId> tags, Source source);

/// Interrupts casts and moves for the tags gained, and then removes, activates and deactivates effects.
void reactToTags(Sim& sim, UnitId unit, std::span<const TagId> added = {}, Gained gained = 0);

/// Settles the attributes first. Whoever that kills was killed by `culprit`.
void settleWithTags(Sim& sim, UnitId unit, std::span<const TagId> added = {}, Gained gained = 0, UnitId culprit = {});

void addFixedTag(Sim& sim, UnitId unit, TagId tag, Source source);
void removeFixedTag(Sim& sim, UnitId unit, TagId tag, Source source);

/// Every reason that a unit has for each of its tags, sorted by tag; or only those that a query mentions.
std::vector<TagGrant> tagGrants(const Sim& sim, UnitId unit, const TagQuery* about = nullptr);

}  // namespace gaslab::impl
