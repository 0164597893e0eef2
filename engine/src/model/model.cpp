#include "model/model.h"

#include "core/hash.h"
#include "core/vectors.h"

namespace gaslab::impl {
namespace {

/// The one candidate that the first fruitful test accepts.
template <class NameOf, class... Tests>
Lookup pickInSteps(const std::vector<std::uint32_t>& candidates, NameOf nameOf, Tests... tests) {
  std::vector<std::uint32_t> hits;
  const auto step = [&](auto test) {
    if (hits.empty()) std::ranges::copy_if(candidates, std::back_inserter(hits), test);
  };
  (step(tests), ...);
  if (hits.size() == 1) return {hits.front(), {}};
  Lookup lookup;
  std::ranges::transform(hits, std::back_inserter(lookup.rivals), nameOf);
  return lookup;
}

template <class Subject, class Item>
Id<Subject> findByName(const Table<Item, Subject>& table, std::string_view name) {
  const auto found = std::ranges::find_if(table.items, [&](const Item& item) { return item->name == name; });
  return found == table.items.end() ? Id<Subject>{} : Id<Subject>::at(found - table.items.begin());
}

}  // namespace

std::uint64_t hashOfName(std::string_view name) {
  Hasher hasher;
  hasher.add(name);
  return hasher.value();
}

Model::Model(const Registry& actionsAndFunctions) : registry(&actionsAndFunctions) {
  internText("");
  for (std::size_t i = 0; i < kKnownTags.size(); ++i) knownTags[i] = internTag(kKnownTags[i].name);
}

bool Model::matches(const TagQuery& query, const AbilityDef& ability) const {
  return query.matches([&](TagId wanted, bool isExact) { return carries(ability.assetTags, wanted, isExact); });
}

bool Model::matches(const TagQuery& query, const EffectDef& effect) const {
  return query.matches([&](TagId wanted, bool isExact) {
    return carries(effect.assetTags, wanted, isExact) || carries(effect.grantedTags, wanted, isExact);
  });
}

bool Model::covers(const BlockingRule& rule, const AbilityDef& ability) const {
  const auto isMeant = [&](TagId wanted, bool isExact) {
    return carries(ability.assetTags, wanted, isExact) || (*this)[wanted].name == ability.name;
  };
  return (!rule.only.given() || rule.only.matches(isMeant)) && !rule.except.matches(isMeant);
}

const ActionSpec* Model::builtInAction(std::string_view name) const {
  const ActionSpec* spec = registry->findAction(name);
  if (spec && spec->extension && find(DefKind::Action, spec->name()).found()) return nullptr;
  return spec && (spec->yields || spec->extension) && find(DefKind::Action, name).found() ? nullptr : spec;
}

TextId Model::findText(std::string_view text) const {
  const TextId* found = textIds_.find(text);
  return found ? *found : TextId{};
}

TagId Model::findTag(std::string_view name) const {
  const TagId* found = tagIds_.find(name);
  return found ? *found : TagId{};
}

std::span<const Namesake> Model::namesakesUnnoted(DefKind kind, std::string_view name) const {
  const auto* found = names_.find(name);
  return found ? (*found)[static_cast<std::size_t>(kind)] : std::span<const Namesake>();
}

std::span<const Namesake> Model::namesakes(DefKind kind, std::string_view name) const {
  if (footprint) footprint->sought.push_back(keyOfName(kind, name));
  return namesakesUnnoted(kind, name);
}

std::vector<std::string> Model::rivalsAmong(DefKind kind, std::span<const Namesake> namesakes) const {
  std::vector<const About*> defs;
  for (const Namesake& each : namesakes) defs.push_back(at(kind, each.index));
  sortBy(defs, [&](const About* def) { return def->owner ? (*this)[def->owner].source : def->source; });
  std::vector<std::string> names;
  std::ranges::transform(defs, std::back_inserter(names), &About::name);
  return names;
}

Lookup Model::find(DefKind kind, std::string_view name, AbilityId within) const {
  const std::span<const Namesake> all = namesakesUnnoted(kind, name);
  const auto own = std::ranges::lower_bound(all, within.index + 1, {}, &Namesake::owner);
  if (within && own != all.end() && own->owner == within.index + 1) return {own->index, {}};
  if (footprint) footprint->sought.push_back(keyOfName(kind, name));
  if (all.empty()) return {};
  return all.size() == 1 || all[0].owner == 0 ? Lookup{all[0].index, {}} : Lookup{kNoIndex, rivalsAmong(kind, all)};
}

std::vector<std::string> Model::namesOf(DefKind kind, AbilityId within) const {
  std::vector<std::string> names;
  for (const auto& def : all(kind)) {
    if (def->inPlace) continue;
    const bool isOwn = within && def->owner == within;
    names.push_back(isOwn ? def->name.substr((*this)[within].name.size() + 1) : def->name);
  }
  return names;
}

Lookup Model::findAttribute(std::string_view name, SetId within) const {
  const auto fullName = [&](std::uint32_t i) {
    const AttributeDef& def = *attributes.items[i];
    return (*this)[def.set].name + '.' + def.bareName;
  };
  const std::size_t dot = name.rfind('.');
  std::vector<std::uint32_t> candidates;
  for (auto [each, end] = attributesByBareName_->equal_range(name.substr(dot + 1)); each != end; ++each) {
    if (dot == std::string_view::npos || name == fullName(each->second)) candidates.push_back(each->second);
  }
  return pickInSteps(
      candidates, fullName, [&](std::uint32_t i) { return attributes.items[i]->set == within; },
      [&](std::uint32_t i) { return !attributes.items[i]->fromPrelude; }, [](std::uint32_t) { return true; });
}

std::vector<std::string> Model::attributeNames() const {
  std::vector<std::string> names;
  names.reserve(attributes.size());
  for (const auto& def : attributes.items) names.push_back(def->name);
  return names;
}

Variable Model::findVariable(ScopeId scope, std::string_view name) const {
  for (; scope; scope = scopes[scope]->parent) {
    const auto& slots = scopes[scope]->variableSlots;
    if (const auto found = slots.find(name); found != slots.end())
      return {scope, static_cast<std::uint32_t>(found->second)};
  }
  return {};
}

bool Model::hasTableEntry(ScopeId scope, std::string_view name) const {
  while (scope && !scopes[scope]->findData(name)) scope = scopes[scope]->parent;
  return static_cast<bool>(scope);
}

std::optional<std::size_t> Model::findTable(std::string_view name) const {
  const auto found = std::ranges::find_if(tables, [&](const auto& table) { return table->name == name; });
  return found == tables.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - tables.begin()));
}

SetId Model::findSet(std::string_view name) const { return findByName(sets, name); }

UnitVariableId Model::findUnitVariable(std::string_view name) const { return findByName(unitVariables, name); }

}  // namespace gaslab::impl
