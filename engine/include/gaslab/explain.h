// The engine's answers to "why?". They come from the code that makes the decision or computes the value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/event.h"
#include "gaslab/fields.h"

namespace gaslab {

enum class GrantKind { Fixed, Effect, Ability, Death };
GASLAB_WORDS(GrantKind, "fixed", "effect", "ability", "death")

/// One reason that a unit holds a tag.
struct TagGrant {
  std::string tag;
  GrantKind kind = GrantKind::Fixed;
  /// The effect or ability; empty for the other kinds.
  std::string name;
  /// Who applied that effect or cast that ability.
  std::optional<UnitIndex> source;
  std::optional<EventId> event;
  std::optional<Place> place;

  GASLAB_FIELDS(tag, kind, name, source, event, place)
};

/// One test that a cast or an effect had to pass, with its values.
struct Check {
  bool passed = false;
  Message message;
  std::optional<Place> place;
  /// Who granted the tags in the way.
  std::vector<TagGrant> grants;

  GASLAB_FIELDS(passed, message, place, grants)
};

/// The last four are Unreal's.
enum class Operation : std::uint8_t {
  Add,
  Bonus,
  Multiply,
  Divide,
  AddFinal,
  Override,
  AddBase,
  MultiplyAdditive,
  DivideAdditive,
  MultiplyCompound
};
GASLAB_WORDS(Operation, "Add", "Bonus", "Multiply", "Divide", "AddFinal", "Override", "AddBase", "MultiplyAdditive",
             "DivideAdditive", "MultiplyCompound")

std::string_view nameOf(Operation operation);

struct ModifierRow {
  std::string effect;
  std::optional<UnitIndex> source;
  Operation operation = Operation::Add;
  /// With its stacks already counted in.
  Number magnitude;
  int stacks = 1;
  /// Why it does not count; absent if it does.
  std::optional<Message> ignored;
  std::optional<EventId> event;
  std::optional<Place> place;
  int channel = 0;

  GASLAB_FIELDS(effect, source, operation, magnitude, stacks, ignored, event, place, channel)
};

/// One step of the arithmetic. The last one's result is the current value.
struct ValueStep {
  Message message;
  Number result;

  GASLAB_FIELDS(message, result)
};

struct BaseChange {
  Tick tick = 0;
  Number before;
  Number after;
  /// What caused it.
  Message message;
  EventId event = 0;
  std::optional<Place> place;

  GASLAB_FIELDS(tick, before, after, message, event, place)
};

/// An attribute that the value's formula, bounds or modifiers read.
struct ValueInput {
  UnitIndex unit = 0;
  std::string attribute;
  Number value;

  GASLAB_FIELDS(unit, attribute, value)
};

struct ValueExplanation {
  UnitIndex unit = 0;
  std::string attribute;
  Tick tick = 0;
  Number base;
  Number current;
  /// The `Formula` that gives the base, as written; empty without one.
  std::string baseFormula;
  /// The aggregation with the real numbers.
  std::string formula;
  /// Oldest first.
  std::vector<ModifierRow> rows;
  std::vector<ValueStep> steps;
  std::vector<ValueInput> inputs;
  /// The latest changes to the base, oldest first.
  std::vector<BaseChange> changes;
  /// How many came before those.
  int earlierChanges = 0;
  std::optional<Place> place;

  GASLAB_FIELDS(unit, attribute, tick, base, current, baseFormula, formula, rows, steps, inputs, changes,
                earlierChanges, place)
};

struct EventExplanation {
  /// The event, then its cause, and so on back to a command, a rotation or a spawn.
  std::vector<TraceEvent> chain;
  /// For a failed cast, a refusal or a deactivation; and for a cast, each of its numbers that an effect modified.
  std::vector<Check> checks;

  GASLAB_FIELDS(chain, checks)
};

/// `Loss` and `Gain` are the changes of health that are neither damage nor healing, such as a modifier's or a cost's.
enum class RecapKind : std::uint8_t { Damage, Loss, Healing, Gain, Disabled, Cancelled, Failed, Missed };
GASLAB_WORDS(RecapKind, "damage", "loss", "healing", "gain", "disabled", "cancelled", "failed", "missed")

/// All that one unit's one ability or effect did to a life, or how often one of its own went to waste.
struct RecapLine {
  RecapKind kind = RecapKind::Damage;
  /// Who did it; for a summon's deed, its summoner. Absent for a wasted cast.
  std::optional<UnitIndex> source;
  /// The ability, effect or tag. Empty for what a command did.
  std::string name;
  /// The result of casts that failed.
  std::string reason;
  int count = 0;
  /// Health, without what was absorbed or in excess; or seconds, for `disabled`.
  Number amount;
  /// Of all the health that was lost, for `damage` and `loss`.
  Number share;
  /// What shields took of this damage.
  Number absorbed;
  /// The latest 100, oldest first.
  std::vector<EventId> events;

  GASLAB_FIELDS(kind, source, name, reason, count, amount, share, absorbed, events)
};

/// One life of a unit, counted as a batch's measures are.
struct Recap {
  UnitIndex unit = 0;
  /// When it appeared or was revived, and when it died or was asked about.
  Tick from = 0, to = 0;
  /// Absent if it has not died.
  std::optional<EventId> death;
  Number damageTaken, absorbed, healed;
  /// In seconds. Time under several causes counts once here, and in the line of each.
  Number timeDisabled;
  /// By kind, and then the largest first.
  std::vector<RecapLine> lines;

  GASLAB_FIELDS(unit, from, to, death, damageTaken, absorbed, healed, timeDisabled, lines)
};

}  // namespace gaslab
