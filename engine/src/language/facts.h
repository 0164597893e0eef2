// What compiling one file leaves for the checks that need the whole project. It is kept until that file is redone.
#pragma once

#include <bitset>
#include <set>
#include <vector>

#include "language/notes.h"
#include "language/problems.h"
#include "model/effect_def.h"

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

struct Facts {
  Problems problems;
  std::vector<TagMention> tags;
  std::vector<RefMention> references;
  std::vector<EffectId> effects;
  std::vector<SummonMention> summons;
  std::bitset<8> tallies;
  /// The other files that its definitions extend.
  std::set<std::size_t> borrowed;
  /// Null unless an editor asked for the load.
  std::shared_ptr<Notes> notes;
};

}  // namespace gaslab::impl
