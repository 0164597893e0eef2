// What compiling one file leaves for the checks that need the whole project. It is kept until that file is redone.
#pragma once

#include <bitset>
#include <set>
#include <vector>

#include "language/notes.h"
#include "language/problems.h"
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

struct Facts {
  Problems problems;
  std::vector<TagMention> tags;
  std::vector<RefMention> references;
  std::vector<EffectId> effects;
  std::vector<SummonMention> summons;
  std::vector<WrittenValue> values;
  std::vector<HolderRead> reads;
  std::vector<KindHint> hints;
  std::vector<OwnDistance> distances;
  std::bitset<8> tallies;
  /// The other files that its definitions extend.
  std::set<std::size_t> borrowed;
  /// Null unless an editor asked for the load.
  std::shared_ptr<Notes> notes;
};

}  // namespace gaslab::impl
