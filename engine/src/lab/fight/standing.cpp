#include "lab/fight/standing.h"

#include "core/text.h"
#include "sim/effects/tags.h"

namespace gaslab::impl {
namespace {

bool isOwnDoing(const Effect& effect) { return effect.cast && effect.source == effect.holder; }

TagList tagsOfOwnDoing(const Sim& sim, const Unit& body) {
  TagList tags;
  const auto add = [&](const TagList& more) { tags.insert(tags.end(), more.begin(), more.end()); };
  for (const CastId id : body.casts) add(sim.model[sim.world.casts[id].ability].ownedTags);
  for (const InstanceId id : body.effects) {
    const Effect& effect = sim.world.effects[id];
    if (effect.active && isOwnDoing(effect)) add(sim.model[effect.def].grantedTags);
  }
  return tags;
}

/// The tags that are named by those of the rules that now bar the unit from something.
TagList barringTags(const Sim& sim, UnitId unit) {
  TagList tags;
  const auto consider = [&](const TagQuery& query) {
    if (!matches(sim, unit, query) || !matches(sim, unit, query, tagsOfOwnDoing(sim, sim.world[unit]))) return;
    for (const TagList* list : {&query.all, &query.any}) tags.insert(tags.end(), list->begin(), list->end());
  };
  consider(sim.model.rules.disablingTags);
  consider(sim.model.rules.immobileTags);
  for (const BlockingRule& rule : sim.model.rules.blockingTags) consider(rule.tags);
  return tags;
}

}  // namespace

std::vector<TextId> teamsIn(const WorldState& world, bool livingOnly) {
  std::vector<TextId> teams;
  for (const UnitId id : world.roster.oldestFirst) {
    const Unit& unit = world[id];
    if (unit.origin.scenario && (unit.alive || !livingOnly) && !contains(teams, unit.team)) teams.push_back(unit.team);
  }
  return teams;
}

bool isDecided(const WorldState& world) { return teamsIn(world, true).size() < 2 && teamsIn(world, false).size() > 1; }

std::vector<Disabler> disablersOf(const Sim& sim, UnitId unit) {
  const Unit& body = sim.world[unit];
  std::vector<Disabler> found;
  if (!body.alive) return found;
  const TagList barring = barringTags(sim, unit);
  const auto bars = [&](TagId tag) {
    return std::ranges::any_of(barring, [&](TagId wanted) { return sim.model.isUnder(tag, wanted); });
  };
  for (const InstanceId id : body.effects) {
    const Effect& effect = sim.world.effects[id];
    const EffectDef& def = sim.model[effect.def];
    const bool steers = !def.rotation.empty() && effect.source != unit;
    if (effect.active && !isOwnDoing(effect) && (steers || std::ranges::any_of(def.grantedTags, bars)))
      found.push_back({def.name, effect.source, effect.event});
  }
  for (const FixedTag& fixed : body.fixedTags) {
    if (bars(fixed.tag)) found.push_back({sim.model[fixed.tag].name, {}, fixed.event});
  }
  if (sim.rateOf(sim.clockOf(unit)) == kZero) found.push_back({say(Msg::LogClockStops, sim.nameOf(unit)).text});
  return found;
}

}  // namespace gaslab::impl
