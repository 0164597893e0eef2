#include "core/vectors.h"
#include "language/check/checks.h"
#include "language/check/project_checks.h"

namespace gaslab::impl {
namespace {

/// Each once, for as long as anything asks about it.
std::vector<MemoryDef> memoriesOf(AllFacts facts) {
  std::vector<MemoryDef> all;
  for (const Facts& file : facts) all.insert(all.end(), file.memories.begin(), file.memories.end());
  sortBy(all, [](const MemoryDef& each) { return std::pair(each.key, -each.seconds); });
  all.erase(std::ranges::unique(all, {}, &MemoryDef::key).begin(), all.end());
  return all;
}

}  // namespace

void link(Model& model, AllFacts facts) {
  std::vector<TagDef>& tags = model.tags.edit();
  for (TagDef& tag : tags) tag.heard = false;
  model.tallies.reset();
  model.hearsProjectiles = model.redirectsCosts = model.layersModifiers = false;
  model.hasClocks = model.rules.clock || model.rules.cooldownClock;
  const TagId ofProjectiles = model[model[Known::ProjectileArriving]].parent;
  for (const Facts& file : facts) {
    model.tallies |= file.tallies;
    model.redirectsCosts = model.redirectsCosts || file.redirectsCosts;
    model.layersModifiers = model.layersModifiers || file.layersModifiers;
    model.hasClocks = model.hasClocks || file.hasTimedAreas;
    for (const TagMention& mention : file.tags) {
      if (mention.use != TagUse::Listens) continue;
      tags[mention.tag.index].heard = true;
      model.hearsProjectiles =
          model.hearsProjectiles || mention.tag == ofProjectiles || model[mention.tag].parent == ofProjectiles;
    }
  }
  // The two are raised together.
  model.hearsGifts = model[model[Known::EffectGiven]].heard;
  if (model.hearsGifts) tags[model[Known::EffectApplied].index].heard = true;
  // A tag's event is its parent's, unless that one is exact and the project names the next one down.
  const auto eventFor = [&](const TagDef& tag, Known root, TagId TagDef::* event) {
    const TagId above = tag.parent ? model[tag.parent].*event : model[root];
    const std::size_t exact = model[model[root]].name.size() + (tag.parent ? 1 + model[tag.parent].name.size() : 0);
    const TagId own =
        model[above].name.size() == exact ? model.findTag(model[model[root]].name + '.' + tag.name) : above;
    return own ? own : above;
  };
  // A parent is always interned before its children.
  for (TagDef& tag : tags) {
    tag.heard = tag.heard || (tag.parent && model[tag.parent].heard);
    tag.addedEvent = eventFor(tag, Known::TagAdded, &TagDef::addedEvent);
    tag.removedEvent = eventFor(tag, Known::TagRemoved, &TagDef::removedEvent);
  }
  model.memories = memoriesOf(facts);
  model.attributeKinds = attributeKindsOf(model, facts);
  model.hearsOwnKills = model[model[Known::Kill]].heard;
}

}  // namespace gaslab::impl
