#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "core/copy_on_write.h"
#include "model/defs/foundations.h"
#include "model/defs/scenario.h"
#include "model/defs/scope.h"
#include "model/registry.h"

namespace gaslab::impl {

struct InternedText {
  std::string text;
  std::uint64_t hash = 0;
  /// The cue that is declared with this name.
  Id<CueDef> cue;
};

/// What a name turned out to mean.
struct Lookup {
  std::uint32_t index = kNoIndex;
  /// If it could mean several things, their full names.
  std::vector<std::string> rivals;

  bool found() const { return index != kNoIndex; }
};

/// A compiled project: immutable once loaded. Its large parts are shared, so a copy is a cheap start for the next load.
struct Model {
  explicit Model(const Registry& actionsAndFunctions);

  const Registry* registry;
  Sources sources;
  std::string description;
  Rules rules;
  AttributeId costScale, cooldownScale, moveSpeed;

  Table<InternedText> texts;
  Table<TagDef> tags;
  std::array<TagId, kKnownTags.size()> knownTags;
  Table<std::shared_ptr<AttributeSetDef>, AttributeSetDef> sets;
  Table<std::shared_ptr<AttributeDef>, AttributeDef> attributes;
  Table<std::shared_ptr<UnitVariableDef>, UnitVariableDef> unitVariables;
  Table<std::shared_ptr<ScopeDef>, ScopeDef> scopes;
  Table<std::shared_ptr<Instruction>, Instruction> code;
  Table<std::shared_ptr<ScriptDef>, ScriptDef> scripts;
  std::array<std::vector<std::shared_ptr<About>>, kDefKinds> definitions;
  /// By attribute.
  std::vector<AttributeKind> attributeKinds;
  std::bitset<8> tallies;
  /// Whether anything listens for kills, so that it matters which cast made one.
  bool hearsOwnKills = false;

  template <class Def>
  const Def& operator[](Id<Def> id) const {
    return static_cast<const Def&>(*all(kKindOf<Def>)[id.index]);
  }
  const TagDef& operator[](TagId id) const { return tags[id]; }
  const std::string& operator[](TextId id) const { return texts[id].text; }
  const AttributeSetDef& operator[](SetId id) const { return *sets[id]; }
  const AttributeDef& operator[](AttributeId id) const { return *attributes[id]; }
  const UnitVariableDef& operator[](UnitVariableId id) const { return *unitVariables[id]; }
  const ScopeDef& operator[](ScopeId id) const { return *scopes[id]; }
  const Instruction& operator[](InstructionId id) const { return *code[id]; }
  const ScriptDef& operator[](ScriptId id) const { return *scripts[id]; }
  const VariableDef& operator[](Variable variable) const { return scopes[variable.scope]->variables[variable.slot]; }
  TagId operator[](Known tag) const { return knownTags[static_cast<std::size_t>(tag)]; }

  const std::vector<std::shared_ptr<About>>& all(DefKind kind) const {
    return definitions[static_cast<std::size_t>(kind)];
  }
  /// Stands for an id in hashes and saves, as ids depend on how a project was loaded. It is 0 for nothing.
  template <class Def>
  std::uint64_t keyOf(Id<Def> id) const {
    return id ? (*this)[id].key : 0;
  }
  /// A game may name a team that the project does not. Its id is then beyond the texts, and made from that name.
  std::uint64_t keyOf(TextId id) const { return id.index < texts.size() ? texts[id].hash : id.index; }
  /// Their order is that of the text.
  static std::uint64_t keyOf(AttributeId id) { return id.index; }

  /// Visits every id of one kind that is in use.
  template <class Subject, class Visit>
  void forEachId(Visit visit) const {
    const auto each = [&](const auto& table) {
      for (Id<Subject> id{0}; id.index < table.size(); ++id.index) visit(id);
    };
    if constexpr (std::is_same_v<Subject, InternedText>)
      each(texts);
    else if constexpr (std::is_same_v<Subject, TagDef>)
      each(tags);
    else if constexpr (std::is_same_v<Subject, AttributeDef>)
      each(attributes);
    else if constexpr (std::is_same_v<Subject, AttributeSetDef>)
      each(sets);
    else if constexpr (std::is_same_v<Subject, ScopeDef>)
      each(scopes);
    else if constexpr (std::is_same_v<Subject, Instruction>)
      each(code);
    else
      each(all(kKindOf<Subject>));
  }

  bool keeps(Tally tally) const { return tallies[static_cast<std::size_t>(tally)]; }

  /// Whether holding `tag` satisfies a test for `wanted`.
  bool isUnder(TagId tag, TagId wanted) const {
    while (tag && tag != wanted) tag = tags[tag].parent;
    return static_cast<bool>(tag);
  }
  bool anyUnder(const TagList& list, TagId wanted) const {
    return std::ranges::any_of(list, [&](TagId tag) { return isUnder(tag, wanted); });
  }
  /// Tests an ability's asset tags, or an effect's asset and granted tags.
  bool matches(const TagQuery& query, const AbilityDef& ability) const;
  bool matches(const TagQuery& query, const EffectDef& effect) const;

  TextId internText(std::string_view text);
  /// Adds its parents too.
  TagId internTag(std::string_view name);
  TextId findText(std::string_view text) const;
  TagId findTag(std::string_view name) const;
  /// The tag or, failing that, its closest parent that the project mentions: no test can tell the two apart.
  TagId nearestTag(std::string_view name) const;

  /// Makes a definition answer to a name.
  void addName(DefKind kind, std::string_view name, std::uint32_t index);
  /// An ability's own comes first, then the project's, and then another ability's if only one has that name.
  Lookup find(DefKind kind, TextId name, AbilityId within = {}) const;
  Lookup find(DefKind kind, std::string_view name, AbilityId within = {}) const {
    return find(kind, findText(name), within);
  }
  std::vector<std::string> namesOf(DefKind kind, AbilityId within = {}) const;

  /// A bare name is sought in `within`, then in the project's sets, then in the prelude's.
  Lookup findAttribute(std::string_view name, SetId within = {}) const;
  std::vector<std::string> attributeNames() const;
  /// Looks outward from a scope.
  Variable findVariable(ScopeId scope, std::string_view name) const;
  bool hasTableEntry(ScopeId scope, std::string_view name) const;
  SetId findSet(std::string_view name) const;
  UnitVariableId findUnitVariable(std::string_view name) const;

 private:
  // These are only ever searched, so their order reaches nothing.
  CopyOnWrite<std::unordered_map<std::string, TextId>> textIds_;
  CopyOnWrite<std::unordered_map<std::string, TagId>> tagIds_;
  std::array<CopyOnWrite<std::map<TextId, std::vector<std::uint32_t>>>, kDefKinds> names_;
};

std::uint64_t hashOfName(std::string_view name);

}  // namespace gaslab::impl
