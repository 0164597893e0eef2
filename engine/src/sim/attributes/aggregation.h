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

inline bool isProduct(Operation operation) {
  return operation == Operation::Multiply || operation == Operation::Divide;
}

Number stackedProduct(Arithmetic& math, Aggregation rule, Number magnitude, int stacks);

/// What a modifier's magnitude comes to with this many stacks.
GASLAB_INLINE Number stacked(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude, int stacks) {
  if (stacks == 1 || operation == Operation::Override) return magnitude;
  return isProduct(operation) ? stackedProduct(math, rule, magnitude, stacks) : math.scale(magnitude, stacks, 1);
}

/// One modifier on one value, as instant modifiers and `Sequential` use it.
GASLAB_INLINE Number modified(Arithmetic& math, Number value, Operation operation, Number magnitude) {
  if (operation == Operation::Add) return math.add(value, magnitude);
  switch (operation) {
    case Operation::Add:
    case Operation::AddFinal: return math.add(value, magnitude);
    case Operation::Bonus: return math.multiply(value, math.add(kOne, magnitude));
    case Operation::Multiply: return math.multiply(value, magnitude);
    case Operation::Divide: return math.divide(value, magnitude);
    case Operation::Override: break;
  }
  return magnitude;
}

inline Number clamped(const Attribute& state, Number value) { return std::min(std::max(value, state.min), state.max); }

/// The current value, from the base and the held modifiers' latest magnitudes.
Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown = nullptr);

}  // namespace gaslab::impl
