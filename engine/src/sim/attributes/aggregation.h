// How modifiers combine.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// The working of one aggregation, written down as it is done.
struct Breakdown {
  struct Row {
    HeldModifier held;
    std::optional<Message> ignored;
  };

  std::vector<Row> rows;
  std::vector<ValueStep> steps;
  std::string formula;
  /// Whether the attribute reads as a percentage.
  bool isShare = false;
};

/// Whether its magnitude is a factor or a divisor, so that 1 changes nothing.
inline bool isProduct(Operation operation) {
  return operation == Operation::Multiply || operation == Operation::Divide || operation >= Operation::MultiplyAdditive;
}

/// Whether it is a product whose like always add what they exceed 1 by.
inline bool isAdditiveProduct(Operation operation) {
  return operation == Operation::MultiplyAdditive || operation == Operation::DivideAdditive;
}

Number stackedProduct(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude, int stacks);

/// What a modifier's magnitude comes to with this many stacks.
GASLAB_INLINE Number stacked(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude, int stacks) {
  if (stacks == 1 || operation == Operation::Override) return magnitude;
  return isProduct(operation) ? stackedProduct(math, rule, operation, magnitude, stacks)
                              : math.scale(magnitude, stacks, 1);
}

/// One modifier on one value, as instant modifiers and `Sequential` use it.
GASLAB_INLINE Number modified(Arithmetic& math, Number value, Operation operation, Number magnitude) {
  if (operation == Operation::Add) return math.add(value, magnitude);
  switch (operation) {
    case Operation::Add:
    case Operation::AddBase:
    case Operation::AddFinal: return math.add(value, magnitude);
    case Operation::Bonus: return math.multiply(value, math.add(kOne, magnitude));
    case Operation::Multiply:
    case Operation::MultiplyAdditive:
    case Operation::MultiplyCompound: return math.multiply(value, magnitude);
    // Unreal takes such a divisor for 1, and two of 0.5 are enough to make one.
    case Operation::DivideAdditive: return magnitude == kZero ? value : math.divide(value, magnitude);
    case Operation::Divide: return math.divide(value, magnitude);
    case Operation::Override: break;
  }
  return magnitude;
}

/// Modifiers gathered into the terms of the formula.
class Terms {
 public:
  void add(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude);

  /// Gives each term's operation and total, in the order that the formula takes them.
  template <class Visit>
  void forEach(Visit visit) const {
    for (const std::optional<Term>& term : terms_) {
      if (term) visit(term->operation, term->total);
    }
  }

 private:
  /// Where two operations share a term, it is counted as the first to come would be.
  struct Term {
    Operation operation = Operation::Add;
    Number total;
  };

  std::array<std::optional<Term>, 8> terms_;
};

int channelOf(const Sim& sim, const HeldModifier& held);

inline Number clamped(const Attribute& state, Number value) { return std::min(std::max(value, state.min), state.max); }

/// The current value, from the base and the held modifiers' latest magnitudes.
Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math);
Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown);

}  // namespace gaslab::impl
