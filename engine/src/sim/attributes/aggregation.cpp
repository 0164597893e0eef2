#include "sim/attributes/aggregation.h"

#include "core/text.h"

namespace gaslab::impl {
namespace {

std::string withSign(Number term) { return (term < kZero ? " − " : " + ") + absolute(term).toString(); }

class Aggregator {
 public:
  Aggregator(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown)
      : sim_(sim), state_(state), math_(math), breakdown_(breakdown), value_(state.base) {}

  Number run() {
    if (breakdown_) begin();
    if (sim_.settings.aggregation == Aggregation::Sequential)
      applyInTurn();
    else
      applyByKind();
    const Number bounded = clamped(state_, value_);
    if (breakdown_) finish(bounded);
    return bounded;
  }

 private:
  template <class Visit>
  void forEachHeld(Visit visit) const {
    for (HeldId id = state_.firstHeld; id; id = sim_.world.heldModifiers[id].next) visit(sim_.world.heldModifiers[id]);
  }

  Number strength(const HeldModifier& held) const {
    if (held.operation == Operation::Override) return absolute(held.magnitude - state_.base);
    return absolute(isProduct(held.operation) ? held.magnitude - kOne : held.magnitude);
  }

  /// The oldest of those furthest from doing nothing.
  const HeldModifier& strongestIn(TextId group) const {
    for (const HeldModifier* known : strongest_) {
      if (known->group == group) return *known;
    }
    const HeldModifier* strongest = nullptr;
    forEachHeld([&](const HeldModifier& held) {
      if (held.counts && held.group == group && (!strongest || strength(held) > strength(*strongest)))
        strongest = &held;
    });
    strongest_.push(strongest);
    return *strongest;
  }

  bool isInForce(const HeldModifier& held) const {
    return held.counts && (!held.group || &strongestIn(held.group) == &held);
  }

  GASLAB_INLINE void apply(Operation operation, Number magnitude) {
    value_ = modified(math_, value_, operation, magnitude);
    if (breakdown_) writeStep(operation, magnitude);
  }

  void applyInTurn() {
    forEachHeld([&](const HeldModifier& held) {
      if (isInForce(held)) apply(held.operation, held.magnitude);
    });
  }

  /// Operations are declared in the order that the formula takes them.
  void applyByKind() {
    std::array<Number, kChoices<Operation>.size()> totals;
    unsigned kinds = 0;
    forEachHeld([&](const HeldModifier& held) {
      if (!isInForce(held)) return;
      const auto kind = static_cast<unsigned>(held.operation);
      totals[kind] = (kinds >> kind & 1U) != 0 ? combine(held.operation, totals[kind], held.magnitude) : held.magnitude;
      kinds |= 1U << kind;
    });
    for (; kinds != 0; kinds &= kinds - 1) {
      const auto kind = static_cast<unsigned>(std::countr_zero(kinds));
      apply(static_cast<Operation>(kind), totals[kind]);
    }
  }

  Number combine(Operation operation, Number total, Number magnitude) {
    if (operation == Operation::Override) return magnitude;
    if (!isProduct(operation)) return math_.add(total, magnitude);
    if (sim_.settings.aggregation == Aggregation::Summed) return math_.add(total, magnitude - kOne);
    return math_.multiply(total, magnitude);
  }

  const std::string& effectName(const HeldModifier& held) const {
    return sim_.model[sim_.world.effects[held.instance].def].name;
  }

  std::optional<Message> whyIgnored(const HeldModifier& held, const HeldModifier* laterOverride) const {
    if (!held.counts) {
      const Effect& effect = sim_.world.effects[held.instance];
      const bool awaitsBeat = sim_.model[effect.def].periodMode == PeriodMode::Accumulate && effect.beats == 0;
      return say(awaitsBeat ? Msg::IgnoredNoBeat : Msg::IgnoredCondition);
    }
    if (!isInForce(held)) return say(Msg::IgnoredWeaker, effectName(strongestIn(held.group)), sim_.model[held.group]);
    if (laterOverride && laterOverride != &held) return say(Msg::IgnoredOverridden, effectName(*laterOverride));
    return std::nullopt;
  }

  GASLAB_RARE void begin() {
    const HeldModifier* winner = nullptr;
    forEachHeld([&](const HeldModifier& held) {
      winner = held.operation == Operation::Override && isInForce(held) ? &held : winner;
    });
    forEachHeld([&](const HeldModifier& held) {
      breakdown_->rows.push_back({held, whyIgnored(held, winner)});
      if (&held == winner && sim_.settings.aggregation == Aggregation::Sequential) winner = nullptr;
    });
    breakdown_->formula = value_.toString();
    breakdown_->steps.push_back({say(Msg::StepBase), value_});
  }

  GASLAB_RARE void writeStep(Operation operation, Number magnitude) {
    static constexpr std::array kSteps{Msg::StepAdd,    Msg::StepBonus,    Msg::StepMultiply,
                                       Msg::StepDivide, Msg::StepAddFinal, Msg::StepOverride};
    const Readout amount{magnitude, operation == Operation::Bonus || (breakdown_->isShare && !isProduct(operation))};
    breakdown_->steps.push_back({say(kSteps[static_cast<std::size_t>(operation)], amount), value_});
    std::string& formula = breakdown_->formula;
    const bool isSum = operation == Operation::Add || operation == Operation::AddFinal;
    if (endsInSum_ && !isSum) formula = '(' + formula + ')';
    endsInSum_ = isSum;
    if (isSum)
      formula += withSign(magnitude);
    else if (operation == Operation::Bonus)
      formula += " × (1" + withSign(magnitude) + ')';
    else if (operation == Operation::Override)
      formula = magnitude.toString();
    else
      formula += (operation == Operation::Multiply ? " × " : " ÷ ") + magnitude.toString();
  }

  GASLAB_RARE void finish(Number bounded) {
    std::string& formula = breakdown_->formula;
    if (bounded != value_) {
      const bool isMax = bounded == state_.max;
      breakdown_->steps.push_back(
          {say(isMax ? Msg::StepMax : Msg::StepMin, Readout{bounded, breakdown_->isShare}), bounded});
      formula = (isMax ? "min(" : "max(") + formula + ", " + bounded.toString() + ')';
    }
    if (formula != bounded.toString()) formula += " = " + bounded.toString();
  }

  const Sim& sim_;
  const Attribute& state_;
  Arithmetic& math_;
  Breakdown* breakdown_;
  Number value_;
  bool endsInSum_ = false;
  /// Of each group met so far, or a large group would be searched once for each of its members.
  mutable SmallVector<const HeldModifier*, 2> strongest_;
};

}  // namespace

Number stackedProduct(Arithmetic& math, Aggregation rule, Number magnitude, int stacks) {
  if (rule == Aggregation::Summed) return math.add(kOne, math.scale(magnitude - kOne, stacks, 1));
  return math.power(magnitude, Number::whole(stacks));
}

Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown) {
  return Aggregator(sim, state, math, breakdown).run();
}

}  // namespace gaslab::impl
