// The types that fields of definitions and actions are made of. The schema loads each by its type.
#pragma once

#include <string>
#include <vector>

#include "core/state_fields.h"
#include "model/expr.h"
#include "model/tag_query.h"

namespace gaslab::impl {

/// A definition's name. In an action it may be an expression, which is looked up when the action runs.
struct Reference {
  std::uint32_t index = kNoIndex;
  Expr computed;
  Source source;

  bool given() const { return index != kNoIndex || computed.given(); }
};

template <class Def>
struct Ref : Reference {
  Id<Def> id() const { return {index}; }
};

/// One line of a map that people fill with names of their own.
template <class Key, class Value>
struct Entry {
  Key key{};
  Value value{};
  Source source;
};

template <class Key, class Value>
using Entries = std::vector<Entry<Key, Value>>;

/// A variable that an action assigns. It has the type of the action's `Value`, or else what its field
/// `keeps`; if the action was given a `Unit`, it is a unit variable, and has no scope.
struct Variable {
  ScopeId scope;
  std::uint32_t slot = kNoIndex;

  bool given() const { return slot != kNoIndex; }
  GASLAB_STATE((scope, slot), ())
};

/// How far an instruction has got: about to start, due for another turn, or left with only its `Duration` to wait.
enum class Stage : std::uint8_t { Begin, Again, Trail };

/// A program counter. With no instruction, the sequence is over.
struct Cursor {
  InstructionId at;
  Stage stage = Stage::Begin;

  GASLAB_STATE((at, stage), ())
};

/// Actions that run as a sequence of their own.
struct Routine {
  InstructionId start;

  bool given() const { return static_cast<bool>(start); }

  GASLAB_STATE((start), ())
};

/// Actions that run inside their action's sequence, which then goes on after that action.
struct Block {
  Cursor entry;
};

/// The same, but their action runs again after them.
struct LoopBlock : Block {};

/// Marks its action as somewhere to jump to.
struct LabelName {};

struct JumpTarget {
  InstructionId label;
  /// How many loops are around the label.
  std::uint32_t loops = 0;
};

/// The name of a `DamageTable` entry, replaced by what it holds.
struct DamageEntry {
  NumberExpr amount;
  DamageTypeId type;
  /// Whose entry it is, if anything in the project modifies one of that name.
  AbilityId ability;
  TextId name;
};

/// Lua, written in place.
struct InlineScript {
  ScriptId id;
};

/// Lua, in a file of the project.
struct ScriptFile {
  ScriptId id;
};

}  // namespace gaslab::impl
