#pragma once

#include "sim/expr/evaluator.h"

namespace gaslab::impl {

/// One run of one action: what it can see, and how it steers its sequence.
class Act {
 public:
  Sim& sim;
  SequenceId id;
  Sequence& sequence;
  const Instruction& instruction;
  /// Where the instruction is; nothing for one that a script made up.
  InstructionId at;
  /// The sequence's, with `$TARGET` rebound if the action is aimed.
  const Context& context;
  /// Whom an aimed action is running for.
  UnitId unit;
  /// It is back from a loop's turn, or from a wait.
  bool again = false;
  /// For a sequence that is listening: the event that woke it.
  const EventInfo* heard = nullptr;
  /// Added up over its units, for `$RESULT`.
  Number result;

  Source source() const { return instruction.source; }
  GASLAB_INLINE Cell value(const Expr& expr) const { return evaluate(sim, context, expr); }
  GASLAB_INLINE Number number(const Expr& expr, Number ifAbsent = kZero) const {
    return numberOf(sim, context, expr, ifAbsent);
  }
  GASLAB_INLINE int count(const Expr& expr, int ifAbsent) const {
    return expr.given() ? countOf(number(expr)) : ifAbsent;
  }
  GASLAB_INLINE bool test(const Expr& expr) const { return holds(sim, context, expr); }
  UnitId who(const Expr& expr, UnitId ifAbsent = {}) const { return unitOf(sim, context, expr, ifAbsent); }
  Point where(const Expr& expr, Point ifAbsent) const { return pointOf(sim, context, expr, ifAbsent); }
  /// A point, or where a unit is; nothing for nobody.
  std::optional<Point> placeOf(const Expr& aim) const {
    if (aim.type == ValueType::Point) return value(aim).point();
    const UnitId there = who(aim);
    return there ? std::optional(sim.world[there].position) : std::nullopt;
  }
  template <class Def>
  Id<Def> named(const Ref<Def>& reference) const {
    return resolve(sim, context, reference);
  }

  /// One of the items, each as likely as its weight says; null if none has any.
  template <class Item, class WeightOf>
  const Item* pickByWeight(const std::vector<Item>& items, WeightOf weightOf) const {
    std::vector<Number> ends;
    ends.reserve(items.size());
    Number total;
    for (const Item& item : items) ends.push_back(total = total + std::max(kZero, weightOf(item)));
    if (total == kZero) return nullptr;
    return &items[static_cast<std::size_t>(std::ranges::upper_bound(ends, sim.dice->between(kZero, total)) -
                                           ends.begin())];
  }

  /// In the variable if one is given, and otherwise as `$SKILL_TARGET`.
  void keepFinds(Variable variable, Cell units) const;
  /// Keeps what it has made in the variable, if one is given, and may tie it to its cast or effect.
  void keep(Variable variable, ThingId thing, bool untilEnd) const;
  /// Whether a unit can be hit. If not, that is noted.
  GASLAB_INLINE bool reaches(UnitId victim) const { return !sim.hidesUnits || !misses(victim); }
  GASLAB_RARE bool misses(UnitId victim) const;

  /// On its sequence's clock.
  Deadline present() const { return sim.present(sequence.clock); }
  Deadline after(const Expr& seconds) const { return sim.after(number(seconds), sequence.clock); }
  /// One that was left out does nothing.
  void enter(const Block& block) const {
    if (block.entry.at) sequence.cursor = block.entry;
  }
  /// It runs again, with `again` set, in place of going on.
  void comeBack() const { sequence.cursor = {at, Stage::Again}; }
  /// The same, among the sequences of a tick, which may be this one if their turn is still to come.
  void comeBackAt(Deadline when) const;
  /// Does nothing for a tick that is not in the future.
  void sleepUntil(Deadline when) const;
};

}  // namespace gaslab::impl
