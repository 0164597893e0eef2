// How an action is declared, and the instruction that each use of it becomes.
#pragma once

#include <memory>

#include "model/describe.h"

namespace gaslab::impl {

class Act;
struct ModifierDef;
struct Search;

/// What the loader must know of an action besides its fields.
enum class ActionRole : std::uint8_t { Plain, OpensLoop, ClosesLoop };

struct ActionSpec {
  /// Its own fields, which load into the struct that `create` makes.
  Record fields;
  /// Those that every action takes, which load into the Instruction.
  Record common;
  std::vector<std::string_view> aliases;
  std::string_view category;
  std::shared_ptr<void> (*create)() = nullptr;
  void (*run)(const void* arguments, Act& act) = nullptr;

  ActionRole role = ActionRole::Plain;
  /// It runs once for each unit of its `Target`.
  bool isAimed = false;
  bool waits = false;
  /// It starts other sequences, which may wait.
  bool branches = false;
  /// It only plays cues.
  bool isPresentation = false;
  /// It sets `$RESULT`.
  bool hasResult = false;
  /// It only steers its sequence, so a timeline has nothing to show for it.
  bool isControl = false;
  /// The field to suggest when someone writes `Duration` to say how long the thing that it makes should last.
  std::string_view lifetimeField;
  /// Without a `Target` in a damage trigger, it is almost surely aimed at the wrong unit.
  bool wantsTargetInTrigger = false;
  /// A project's or a game's own action of this name is meant in its place.
  bool yields = false;
  /// It works only on damage or healing that is under way.
  bool changesStrike = false;
  /// Fields that mean nothing unless its effect is a lasting one.
  std::vector<std::string_view> lastingFields;
  /// The modifier among its arguments, so that the loader can check it like any other.
  const ModifierDef& (*modifier)(const void* arguments) = nullptr;
  /// The search among its arguments, so that the arena can show its shape beforehand.
  const Search& (*search)(const void* arguments) = nullptr;
  /// For one that a game registered: its definition.
  const void* extension = nullptr;

  std::string_view name() const { return fields.name; }
  bool answersTo(std::string_view word) const;
};

struct Instruction {
  const ActionSpec* spec = nullptr;
  std::shared_ptr<void> arguments;
  Cursor next;
  /// For one that opens a loop: the actions up to its `LoopEnd`.
  Cursor loopBody;
  Source source;
  /// Unlike its id, the same however the project was loaded.
  std::uint64_t key = 0;
  /// Whether `$TARGET` means each unit of `target` in its other fields.
  bool rebindsTarget = true;
  /// Whether `target` is plain `$TARGET`, as for most, which is not worth starting the evaluator for.
  bool aimsAtTarget = false;
  /// Whether it has a `When` or an `UnlockLevel`.
  bool isGuarded = false;
  UnitsExpr target;
  Condition when;
  NumberExpr unlockLevel;
  NumberExpr duration;

  /// Sets the three flags, once its expressions are compiled.
  void derive() {
    rebindsTarget = !target.is("SELF") && !target.is("SOURCE");
    aimsAtTarget = target.is("TARGET");
    isGuarded = when.given() || unlockLevel.given();
  }
  static void describe(Schema<Instruction>& s);
};

/// The arguments of a use of one of the project's own actions.
struct ActionCall {
  Id<ActionDef> action;
  /// By parameter; one that is not given takes its default.
  std::vector<AnyExpr> arguments;
};

/// What an action's `describe` fills in.
template <class Action>
struct ActionSchema : Schema<Action> {
  ActionSpec spec{.common = recordOf<Instruction>()};

  void also(std::string_view alias) { spec.aliases.push_back(alias); }

  /// Gives it a `Target`, and returns that field.
  Field& aimed(std::string_view defaultTarget = "$TARGET") {
    spec.isAimed = true;
    Field& target = spec.common.special("Target", "", "Who. Given a group, it runs once for each unit.");
    target.offset = offsetIn<Instruction>(&Instruction::target);
    describeType<UnitsExpr>(target);
    return target.byDefault(defaultTarget);
  }
};

}  // namespace gaslab::impl
