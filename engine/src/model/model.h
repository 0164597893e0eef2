#pragma once

#include <bitset>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>

#include "core/shared.h"
#include "model/defs/foundations.h"
#include "model/defs/scenario.h"
#include "model/defs/scope.h"
#include "model/defs/table.h"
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

/// What compiling one file put into a model and asked of it, so that the file can be taken out or found again.
struct Footprint {
  /// Other files may have these too.
  std::vector<TextId> texts;
  std::vector<TagId> tags;

  std::vector<ScopeId> scopes;
  std::vector<InstructionId> code;
  std::vector<ScriptId> scripts;
  struct Defined {
    const About* def = nullptr;
    DefKind kind = DefKind::Effect;
    /// Which part of `Model::all` it is in.
    std::uint8_t part = 0;
  };
  std::vector<Defined> definitions;
  /// By `keyOfName`: the names that it looked for, found or not, but for those of its abilities' own things.
  std::vector<std::uint64_t> sought;
};

/// A definition that answers to a name. Those of one name are kept in this order.
struct Namesake {
  /// 0 for the project's own, and else one more than its ability's id.
  std::uint32_t owner = 0;
  std::uint32_t index = kNoIndex;

  auto operator<=>(const Namesake&) const = default;
};

/// A compiled project: immutable once loaded. Its large parts are shared, so a copy is a cheap start for the next load.
/// An id lasts through reloads for as long as its name does, so ids say nothing of order: `all` has that.
struct Model {
  explicit Model(const Registry& actionsAndFunctions);

  const Registry* registry;
  Sources sources;
  std::string description;
  Rules rules;
  AttributeId costScale, cooldownScale, moveSpeed;

  SharedTable<InternedText> texts;
  /// One that nothing mentions any more has no name.
  CopyOnWrite<std::vector<TagDef>> tags;
  std::array<TagId, kKnownTags.size()> knownTags;
  Table<std::shared_ptr<AttributeSetDef>, AttributeSetDef> sets;
  Table<std::shared_ptr<AttributeDef>, AttributeDef> attributes;
  Table<std::shared_ptr<UnitVariableDef>, UnitVariableDef> unitVariables;
  std::vector<std::shared_ptr<TableDef>> tables;
  SharedTable<ScopeDef> scopes;
  SharedTable<Instruction> code;
  SharedTable<ScriptDef> scripts;
  std::array<SharedTable<About>, kDefKinds> definitions;
  /// By attribute.
  std::vector<AttributeKind> attributeKinds;
  std::bitset<8> tallies;
  std::vector<std::shared_ptr<EveryUnitDef>> everyUnit;
  /// The `Stat` of every entry of `ModifyAbilities`, as it is written.
  std::set<std::string, std::less<>> modifiedStats;
  /// Whether a variable that all files share has its type from how one of them uses it.
  bool hasOpenTypes = false;
  /// By key.
  std::vector<MemoryDef> memories;
  /// Whether any unit's clock can run at a rate of its own.
  bool hasClocks = false;
  /// Whether anything listens for projectiles by name. A trigger on every `Event` does not have them announced.
  bool hearsProjectiles = false;
  /// Likewise for the effects that a unit gives.
  bool hearsGifts = false;
  /// Whether any effect has a `PaidWith`.
  bool redirectsCosts = false;
  /// Whether any modifier has a `Channel`, or an operation of Unreal's.
  bool layersModifiers = false;
  /// Whether anything listens for kills, so that it matters which cast made one.
  bool hearsOwnKills = false;
  /// Only while it is being compiled: that of the file whose turn it is.
  Footprint* footprint = nullptr;

  template <class Def>
  const Def& operator[](Id<Def> id) const {
    return static_cast<const Def&>(*at(kKindOf<Def>, id.index));
  }
  const TagDef& operator[](TagId id) const { return (*tags)[id.index]; }
  const std::string& operator[](TextId id) const { return texts[id]->text; }
  const AttributeSetDef& operator[](SetId id) const { return *sets[id]; }
  const AttributeDef& operator[](AttributeId id) const { return *attributes[id]; }
  const UnitVariableDef& operator[](UnitVariableId id) const { return *unitVariables[id]; }
  const ScopeDef& operator[](ScopeId id) const { return *scopes[id]; }
  const Instruction& operator[](InstructionId id) const { return *code[id]; }
  const ScriptDef& operator[](ScriptId id) const { return *scripts[id]; }
  const VariableDef& operator[](Variable variable) const { return scopes[variable.scope]->variables[variable.slot]; }
  TagId operator[](Known tag) const { return knownTags[static_cast<std::size_t>(tag)]; }

  /// Null for a hole.
  About* at(DefKind kind, std::uint32_t index) const { return definitions[static_cast<std::size_t>(kind)][{index}]; }
  /// As they are written: the project's own, then those of abilities, then those in place.
  const std::vector<const About*>& all(DefKind kind) const { return listed_[static_cast<std::size_t>(kind)]; }
  /// Stands for an id in hashes and saves, as ids depend on how a project was loaded. It is 0 for nothing.
  template <class Def>
  std::uint64_t keyOf(Id<Def> id) const {
    return id ? (*this)[id].key : 0;
  }
  /// A game may name a team that the project does not. Its id is then beyond the texts, and made from that name.
  std::uint64_t keyOf(TextId id) const { return id.index < texts.size() ? texts[id]->hash : id.index; }
  /// Their order is that of the text.
  static std::uint64_t keyOf(AttributeId id) { return id.index; }

  /// Visits every id of one kind that is in use.
  template <class Subject, class Visit>
  void forEachId(Visit visit) const {
    const auto each = [&](std::size_t count, auto isUsed) {
      for (Id<Subject> id{0}; id.index < count; ++id.index) {
        if (isUsed(id)) visit(id);
      }
    };
    const auto eachIn = [&](const auto& table) {
      each(table.size(), [&](Id<Subject> id) { return table[{id.index}] != nullptr; });
    };
    if constexpr (std::is_same_v<Subject, InternedText>)
      eachIn(texts);
    else if constexpr (std::is_same_v<Subject, TagDef>)
      each(tags->size(), [&](TagId id) { return !(*this)[id].name.empty(); });
    else if constexpr (std::is_same_v<Subject, AttributeDef>)
      eachIn(attributes);
    else if constexpr (std::is_same_v<Subject, AttributeSetDef>)
      eachIn(sets);
    else if constexpr (std::is_same_v<Subject, ScopeDef>)
      eachIn(scopes);
    else if constexpr (std::is_same_v<Subject, Instruction>)
      eachIn(code);
    else
      eachIn(definitions[static_cast<std::size_t>(kKindOf<Subject>)]);
  }

  bool keeps(Tally tally) const { return tallies[static_cast<std::size_t>(tally)]; }

  /// Whether holding `tag` satisfies a test for `wanted`.
  bool isUnder(TagId tag, TagId wanted) const {
    while (tag && tag != wanted) tag = (*this)[tag].parent;
    return static_cast<bool>(tag);
  }
  bool anyUnder(const TagList& list, TagId wanted) const {
    return std::ranges::any_of(list, [&](TagId tag) { return isUnder(tag, wanted); });
  }
  /// As a query tests a tag.
  bool answersTo(TagId tag, TagId wanted, bool isExact) const { return isExact ? tag == wanted : isUnder(tag, wanted); }
  bool carries(const TagList& list, TagId wanted, bool isExact) const {
    return std::ranges::any_of(list, [&](TagId tag) { return answersTo(tag, wanted, isExact); });
  }
  /// To listen for every `Event` is not to wait for a release.
  bool meansRelease(TagId event) const {
    const TagId released = (*this)[Known::InputReleased];
    return event == released || event == (*this)[released].parent;
  }
  /// Tests an ability's asset tags, or an effect's asset and granted tags.
  bool matches(const TagQuery& query, const AbilityDef& ability) const;
  bool matches(const TagQuery& query, const EffectDef& effect) const;

  /// Whether a rule is about this ability.
  bool covers(const BlockingRule& rule, const AbilityDef& ability) const;
  /// Null if the project's own of that name is meant, or there is none.
  const ActionSpec* builtInAction(std::string_view name) const;

  TextId internText(std::string_view text);
  /// Adds its parents too.
  TagId internTag(std::string_view name);
  TextId findText(std::string_view text) const;
  TagId findTag(std::string_view name) const;

  ScopeId add(ScopeDef scope);
  InstructionId add(Instruction instruction);
  ScriptId add(ScriptDef script);
  AttributeId add(AttributeDef attribute);
  /// It has its name and owner. One with no index is given the next.
  void define(DefKind kind, const std::shared_ptr<About>& def);
  /// Puts a changed copy in a definition's place.
  void replace(DefKind kind, const std::shared_ptr<About>& def);
  /// Takes out what one file added, but for its texts and tags.
  void remove(const Footprint& file);
  /// Takes out the texts and tags of `gone` that none of `files` has.
  void sweep(std::span<const Footprint* const> gone, std::span<const Footprint* const> files);
  /// Puts `all` in the order of these.
  void list(std::span<const Footprint* const> files);
  /// Whether there are more holes than a whole load costs to close.
  bool isWorn() const;

  std::span<const Namesake> namesakes(DefKind kind, std::string_view name) const;
  /// An ability's own comes first, then the project's, and then another ability's if only one has that name.
  Lookup find(DefKind kind, std::string_view name, AbilityId within = {}) const;
  std::vector<std::string> namesOf(DefKind kind, AbilityId within = {}) const;

  /// A bare name is sought in `within`, then in the project's sets, then in the prelude's.
  Lookup findAttribute(std::string_view name, SetId within = {}) const;
  std::vector<std::string> attributeNames() const;
  /// Looks outward from a scope.
  Variable findVariable(ScopeId scope, std::string_view name) const;
  bool hasTableEntry(ScopeId scope, std::string_view name) const;
  std::optional<std::size_t> findTable(std::string_view name) const;
  SetId findSet(std::string_view name) const;
  UnitVariableId findUnitVariable(std::string_view name) const;

 private:
  std::span<const Namesake> namesakesUnnoted(DefKind kind, std::string_view name) const;
  std::vector<std::string> rivalsAmong(DefKind kind, std::span<const Namesake> namesakes) const;
  void setCue(TextId name, Id<CueDef> cue);

  SharedIndex<TextId> textIds_;
  SharedIndex<TagId> tagIds_;
  SharedIndex<std::array<std::vector<Namesake>, kDefKinds>> names_;
  CopyOnWrite<std::multimap<std::string, std::uint32_t, std::less<>>> attributesByBareName_;
  std::array<std::vector<const About*>, kDefKinds> listed_;
};

std::uint64_t hashOfName(std::string_view name);
inline std::uint64_t keyOfName(DefKind kind, std::string_view name) {
  return hashOfName(name) + static_cast<std::uint64_t>(kind);
}
/// Its full name and, for an ability's own, its bare one. One that is written in place has none.
std::vector<std::string_view> namesFor(const Model& model, const About& def);

}  // namespace gaslab::impl
