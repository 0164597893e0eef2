#pragma once

#include "sim/attributes/watches.h"
#include "sim/state/groups.h"

namespace gaslab::impl {

/// What an evaluation saw, for explaining it.
struct Trail {
  struct Comparison {
    Source source;
    ValueType type = ValueType::Number;
    Cell left;
    Cell right;
  };
  struct Read {
    AttributeRef attribute;
    Number value;
  };

  std::vector<Comparison> comparisons;
  std::vector<Read> reads;
};

/// Runs compiled expressions.
class Evaluator {
 public:
  Evaluator(Sim& simulation, const Context& view) : sim(simulation), context(view) {}

  Sim& sim;
  const Context& context;
  /// The attribute that is being worked out, which must hear of changes to whatever is read.
  AttributeRef dependent;
  /// The held modifier that is being worked out, by its index in `context.instance`.
  std::uint32_t heldModifier = kNoIndex;
  Trail* trail = nullptr;

  Cell run(const Expr& expr) {
    if (expr.isConstant()) return expr.constant;
    const Cell value = execute(expr.code);
    return expr.type == ValueType::Number ? Cell::of(value.number()) : value;
  }
  Fine runFinely(const Expr& expr) { return execute(expr.code).fine(); }

  // For the built-in functions.
  /// A unit, about to have this topic read.
  const Unit& observe(UnitId unit, Topic topic);
  void observeTime();
  /// Who lives, and where.
  void observeSpace();
  Number attribute(AttributeRef ref);
  Number baseOf(AttributeRef ref);
  /// Reports a run error if there is nobody.
  GASLAB_INLINE UnitId someone(Cell group) {
    const UnitId unit = firstOf(sim.world, group);
    if (!unit) reportNobody();
    return unit;
  }
  /// The stream for the operation that is running.
  Random& dice();
  /// Where that operation is written.
  Source source() const { return op_ ? op_->source : Source{}; }
  /// The type that the operation works on, if that may differ from one use to another.
  ValueType operandType() const { return op_->type; }
  /// The function that is being called.
  const FunctionSpec& function() const { return *op_->function; }

 private:
  Cell execute(std::span<const Op> code);
  /// Returns how many operations to skip.
  std::uint32_t perform(const Op& op);
  void call(const Op& op);
  void callOnUnit(const Op& op);
  void callScript(const Op& op);
  GASLAB_RARE void resolveName(const Op& op);
  GASLAB_RARE void adjust(const Op& op);
  /// Returns whether it has taken the place of the next operation.
  GASLAB_RARE bool recallRead(const Op& op);
  GASLAB_RARE void goThrough(const Op& op);
  void compareEqual(const Op& op);
  void interpolate(const Op& op);
  Cell variable(const Op& op);
  Cell snapshot(const Op& op);
  Cell ofUnit(const Op& op, UnitId unit);
  bool has(AttributeRef ref);
  GASLAB_RARE void reportNobody();
  GASLAB_RARE void reportLack(AttributeRef ref);
  std::optional<Number> frozenRead(AttributeRef ref, bool isBase);

  const Op* op_ = nullptr;
  /// Tells the rolls of one held modifier apart.
  std::uint64_t rollSite_ = 0;
  Random heldDice_;
};

GASLAB_INLINE Cell evaluate(Sim& sim, const Context& context, const Expr& expr) {
  return expr.isConstant() ? expr.constant : Evaluator(sim, context).run(expr);
}
GASLAB_INLINE Number numberOf(Sim& sim, const Context& context, const Expr& expr, Number ifAbsent = kZero) {
  return expr.given() ? evaluate(sim, context, expr).number() : ifAbsent;
}
/// For times that are added up, so that their rounding is not.
GASLAB_INLINE Fine fineOf(Sim& sim, const Context& context, const Expr& expr, Number ifAbsent = kZero) {
  if (!expr.given()) return {ifAbsent};
  return expr.isConstant() ? Fine{expr.constant.number(), expr.rest} : Evaluator(sim, context).runFinely(expr);
}

/// A condition that was left out holds.
GASLAB_INLINE bool holds(Sim& sim, const Context& context, const Expr& expr) {
  return !expr.given() || evaluate(sim, context, expr).condition();
}
GASLAB_INLINE UnitId unitOf(Sim& sim, const Context& context, const Expr& expr, UnitId ifAbsent = {}) {
  return expr.given() ? firstOf(sim.world, evaluate(sim, context, expr)) : ifAbsent;
}
GASLAB_INLINE Point pointOf(Sim& sim, const Context& context, const Expr& expr, Point ifAbsent = {}) {
  return expr.given() ? evaluate(sim, context, expr).point() : ifAbsent;
}

/// The definition of a kind that has a name, even one that is written in place; or else kNoIndex.
std::uint32_t findCalled(Sim& sim, const Context& context, TextId name, DefKind kind);

/// The index of the definition that a reference names, looking a computed name up; a run error if there is none.
/// An empty text names nothing, and is no error.
std::uint32_t resolveIndex(Sim& sim, const Context& context, const Reference& reference, DefKind kind);

template <class Def>
Id<Def> resolve(Sim& sim, const Context& context, const Ref<Def>& reference) {
  return reference.computed.given() ? Id<Def>{resolveIndex(sim, context, reference, kKindOf<Def>)} : reference.id();
}

}  // namespace gaslab::impl
