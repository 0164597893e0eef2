#include "model/model.h"

#include "core/hash.h"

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
  return query.matches([&](TagId wanted) { return anyUnder(ability.assetTags, wanted); });
}

bool Model::matches(const TagQuery& query, const EffectDef& effect) const {
  return query.matches(
      [&](TagId wanted) { return anyUnder(effect.assetTags, wanted) || anyUnder(effect.grantedTags, wanted); });
}

TextId Model::internText(std::string_view text) {
  if (const TextId known = findText(text)) return known;
  return textIds_.edit()[std::string(text)] = texts.add({std::string(text), hashOfName(text), {}});
}

TagId Model::internTag(std::string_view name) {
  if (const TagId known = findTag(name)) return known;
  const std::size_t dot = name.rfind('.');
  const TagId parent = dot == std::string_view::npos ? TagId{} : internTag(name.substr(0, dot));
  const TagId id = tags.add({.name = std::string(name), .parent = parent, .key = hashOfName(name)});
  tagIds_.edit().emplace(name, id);
  return id;
}

TextId Model::findText(std::string_view text) const {
  const auto found = textIds_->find(std::string(text));
  return found == textIds_->end() ? TextId{} : found->second;
}

TagId Model::findTag(std::string_view name) const {
  const auto found = tagIds_->find(std::string(name));
  return found == tagIds_->end() ? TagId{} : found->second;
}

TagId Model::nearestTag(std::string_view name) const {
  TagId nearest;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    end = name.find('.', end + 1);
    const TagId longer = findTag(name.substr(0, end));
    if (!longer) break;
    nearest = longer;
  }
  return nearest;
}

void Model::addName(DefKind kind, std::string_view name, std::uint32_t index) {
  names_[static_cast<std::size_t>(kind)].edit()[internText(name)].push_back(index);
}

Lookup Model::find(DefKind kind, TextId name, AbilityId within) const {
  const auto& names = names_[static_cast<std::size_t>(kind)];
  const auto found = names->find(name);
  if (found == names->end()) return {};
  if (found->second.size() == 1) return {found->second.front(), {}};
  // The project's own is declared first, and then the abilities' in their order.
  const auto& defs = all(kind);
  const auto rankOf = [](AbilityId owner) { return owner ? owner.index + 1 : 0; };
  const auto rank = [&](std::uint32_t i) { return rankOf(defs[i]->owner); };
  for (const AbilityId owner : {within, AbilityId{}}) {
    const auto first = std::ranges::lower_bound(found->second, rankOf(owner), {}, rank);
    if (first != found->second.end() && defs[*first]->owner == owner) return {*first, {}};
  }
  Lookup ambiguous;
  std::ranges::transform(found->second, std::back_inserter(ambiguous.rivals),
                         [&](std::uint32_t i) { return defs[i]->name; });
  return ambiguous;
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
  const bool isFull = name.find('.') != std::string_view::npos;
  std::vector<std::uint32_t> candidates;
  for (std::uint32_t i = 0; i < attributes.size(); ++i) {
    const std::string& bare = attributes.items[i]->bareName;
    if (isFull ? name.ends_with(bare) && name == fullName(i) : name == bare) candidates.push_back(i);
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

SetId Model::findSet(std::string_view name) const { return findByName(sets, name); }

UnitVariableId Model::findUnitVariable(std::string_view name) const { return findByName(unitVariables, name); }

}  // namespace gaslab::impl
