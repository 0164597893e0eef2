// What compiling one file leaves for the checks that need the whole project. It is kept until that file is redone.
#pragma once

#include <bitset>
#include <deque>
#include <set>
#include <vector>

#include "language/notes.h"
#include "language/parsed_file.h"
#include "model/defs/effect.h"
#include "model/defs/foundations.h"

namespace gaslab::impl {

struct TagMention {
  TagId tag;
  TagUse use = TagUse::TestsUnit;
  Source source;
  /// It is a string in a script, which may be put to any use or none.
  bool isGuess = false;
};

struct RefMention {
  /// Nothing for a name that is computed.
  std::uint32_t index = kNoIndex;
  RefUse use = RefUse::Plain;
  Source source;
};

struct SummonMention {
  /// Nothing for a name that is computed.
  PresetId preset;
  /// Among its instruction's arguments, which the model keeps.
  const AttributeAmounts* attributes = nullptr;
};

/// What keeps a number until it is read: a variable, an action's parameter or a key of `SetByCaller`.
struct Holder {
  ScopeId scope;
  std::uint32_t slot = kNoIndex;
  TextId key;

  explicit operator bool() const { return slot != kNoIndex || key; }
  auto operator<=>(const Holder&) const = default;
};

/// What a number is for.
struct Role {
  Quantity quantity = Quantity::Unknown;
  AttributeId attribute;
  /// If there is one, the number is for whatever reads that.
  Holder into;

  bool isTime() const { return quantity == Quantity::Time || quantity == Quantity::Shift; }
  bool isScaling() const { return quantity == Quantity::Bonus || quantity == Quantity::Factor; }
  bool isKnown() const { return quantity != Quantity::Unknown || into; }
  auto operator<=>(const Role&) const = default;
};

/// Every mention has one with no role. It has another where it is a field's whole value.
struct HolderRead {
  Holder holder;
  Source source;
  Role role;
};

/// A number as it is written, which is a field's value at some level or in some branch.
struct WrittenLiteral {
  Number value;
  /// With its sign, if that stands beside it.
  Source source;
  bool isPercentage = false;
  bool inTicks = false;
  /// It stands in a table or a calculation, which other fields may read.
  bool isShared = false;
  /// If it is one of `80/120/160`, the second of those.
  Source divisor;
};

struct WrittenValue {
  Role role;
  Source source;
  /// Without those in brackets, which are meant as they are.
  std::vector<WrittenLiteral> literals;
  bool hasBrackets = false;
  std::vector<HolderRead> reads;
};

/// What an expression shows of an attribute: `chance($X)` that it is a share, and `100 + $X` that it is not.
struct KindHint {
  AttributeId attribute;
  AttributeKind kind = AttributeKind::Unknown;
};

/// `$SELF.distance($TARGET)`, in a test of whether to cast an ability.
struct OwnDistance {
  AbilityId ability;
  Source distance;
  /// If it is compared with something: that comparison, and one that counts enemies instead.
  Source comparison;
  std::string instead;
};

/// A named definition as it is written.
struct Declaration {
  DefKind kind = DefKind::Effect;
  /// `Ability.Name` for an ability's own.
  std::string name;
  Pair written;
  std::size_t file = 0;
  /// Among the model's definitions of its kind.
  std::uint32_t index = 0;
  const Declaration* owner = nullptr;
  std::vector<const Declaration*> locals;
};

/// An entry under `Tags`.
struct TagDeclaration {
  TagId tag;
  Source key;
  std::shared_ptr<const About> note;
  bool isLeaf = false;
  bool hasFields = false;
};

struct Facts {
  Problems problems;
  /// Those found before its definitions were finished. While any file has such an error, only these are shown.
  Problems earlyProblems;
  std::deque<Declaration> declarations;
  std::vector<TagDeclaration> declaredTags;
  Footprint footprint;
  /// Towards the limit of a load.
  std::int64_t work = 0;
  std::vector<TagMention> tags;
  std::vector<RefMention> references;
  std::vector<EffectId> effects;
  std::vector<SummonMention> summons;
  std::vector<WrittenValue> values;
  /// The numbers that say how many, and so stay whole when they are scaled.
  std::vector<Source> counts;
  std::vector<HolderRead> reads;
  std::vector<KindHint> hints;
  std::vector<OwnDistance> distances;
  std::bitset<8> tallies;
  std::vector<MemoryDef> memories;
  bool hasTimedAreas = false;
  bool redirectsCosts = false;
  bool layersModifiers = false;
  /// The other files that its definitions extend or run.
  std::set<std::size_t> borrowed;
  /// Null unless an editor asked for the load.
  std::shared_ptr<Notes> notes;
};

/// A file's facts, which each later load shares until it redoes that file.
struct SharedFacts {
  std::shared_ptr<Facts> facts;

  operator const Facts&() const { return *facts; }  // NOLINT(google-explicit-constructor): loops take it for them.
  const Facts* operator->() const { return facts.get(); }
};

/// By file.
using AllFacts = std::span<const SharedFacts>;

}  // namespace gaslab::impl
