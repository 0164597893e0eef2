#include "sim/attributes/aggregation.h"

#include "core/text.h"

namespace gaslab::impl {
namespace {

std::string withSign(Number term) { return (term < kZero ? " − " : " + ") + absolute(term).toString(); }

bool addsExcess(Aggregation rule, Operation product) {
  return isAdditiveProduct(product) || (rule == Aggregation::Summed && product != Operation::MultiplyCompound);
}

GASLAB_INLINE Number combined(Arithmetic& math, Aggregation rule, Operation operation, Number total, Number magnitude) {
  if (operation == Operation::Override) return magnitude;
  if (!isProduct(operation)) return math.add(total, magnitude);
  return addsExcess(rule, operation) ? math.add(total, magnitude - kOne) : math.multiply(total, magnitude);
}

/// Not for a sum, which has no instance.
const ModifierDef& definitionOf(const Sim& sim, const HeldModifier& held) {
  return sim.model[sim.world.effects[held.instance].def].modifiers[held.modifier];
}

class Aggregator {
 public:
  Aggregator(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown)
      : sim_(sim), state_(state), math_(math), breakdown_(breakdown), value_(state.base) {}

  Number run() {
    if (sim_.model.layersModifiers)
      applyByChannel();
    else if (isSequential())
      applyInTurn();
    else
      applyByKind();
    return clamped(state_, value_);
  }

  Number explain() {
    begin();
    const Number bounded = run();
    finish(bounded);
    return bounded;
  }

 private:
  template <class Visit>
  void forEachHeld(Visit visit) const {
    for (HeldId id = state_.firstHeld; id; id = sim_.world.heldModifiers[id].next) visit(sim_.world.heldModifiers[id]);
  }

  bool isSequential() const { return sim_.settings.aggregation == Aggregation::Sequential; }

  Number strength(const HeldModifier& held) const {
    const GroupKeeps keeps = definitionOf(sim_, held).groupKeeps;
    if (keeps != GroupKeeps::Strongest) return keeps == GroupKeeps::Highest ? held.magnitude : -held.magnitude;
    if (held.operation == Operation::Override) return absolute(held.magnitude - state_.base);
    return absolute(isProduct(held.operation) ? held.magnitude - kOne : held.magnitude);
  }

  /// The oldest of those that the group keeps.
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

  /// A short cut for one channel of our own operations, which are declared in the order that the formula takes them.
  void applyByKind() {
    std::array<Number, static_cast<std::size_t>(Operation::Override) + 1> totals;
    unsigned kinds = 0;
    forEachHeld([&](const HeldModifier& held) {
      if (!isInForce(held)) return;
      const auto kind = static_cast<unsigned>(held.operation);
      totals[kind] = (kinds >> kind & 1U) != 0
                         ? combined(math_, sim_.settings.aggregation, held.operation, totals[kind], held.magnitude)
                         : held.magnitude;
      kinds |= 1U << kind;
    });
    for (; kinds != 0; kinds &= kinds - 1) {
      const auto kind = static_cast<unsigned>(std::countr_zero(kinds));
      apply(static_cast<Operation>(kind), totals[kind]);
    }
  }

  GASLAB_NOINLINE void applyByChannel() {
    unsigned channels = 0;
    forEachHeld([&](const HeldModifier& held) { channels |= isInForce(held) ? 1U << channelOf(sim_, held) : 0; });
    for (const bool isPlain = channels == 1; channels != 0; channels &= channels - 1) {
      const int channel = std::countr_zero(channels);
      if (breakdown_ && !isPlain) breakdown_->steps.push_back({say(Msg::StepChannel, channel), value_});
      applyChannel(channel);
    }
  }

  /// Under `Sequential`, Unreal's operations still go by its formula, and ours then work on the result.
  bool goesInTurn(const HeldModifier& held) const { return isSequential() && !isUnreals(held.operation); }

  void applyChannel(int channel) {
    const auto isDue = [&](const HeldModifier& held) { return channelOf(sim_, held) == channel && isInForce(held); };
    Terms terms;
    forEachHeld([&](const HeldModifier& held) {
      if (!goesInTurn(held) && isDue(held)) terms.add(math_, sim_.settings.aggregation, held.operation, held.magnitude);
    });
    terms.forEach([&](Operation operation, Number total) { apply(operation, total); });
    forEachHeld([&](const HeldModifier& held) {
      if (goesInTurn(held) && isDue(held)) apply(held.operation, held.magnitude);
    });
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
    if (!isInForce(held)) {
      static constexpr std::array kByKeeping{Msg::IgnoredWeaker, Msg::IgnoredNotHighest, Msg::IgnoredNotLowest};
      return say(kByKeeping[static_cast<std::size_t>(definitionOf(sim_, held).groupKeeps)],
                 effectName(strongestIn(held.group)), sim_.model[held.group]);
    }
    if (laterOverride && laterOverride != &held) return say(Msg::IgnoredOverridden, effectName(*laterOverride));
    return std::nullopt;
  }

  GASLAB_RARE void begin() {
    const HeldModifier* winner = nullptr;
    forEachHeld([&](const HeldModifier& held) {
      const bool overrides = held.operation == Operation::Override && isInForce(held);
      if (overrides && (!winner || channelOf(sim_, held) >= channelOf(sim_, *winner))) winner = &held;
    });
    bool isNewer = false;
    forEachHeld([&](const HeldModifier& held) {
      const int ahead = winner ? channelOf(sim_, held) - channelOf(sim_, *winner) : 0;
      const bool comesAfter = ahead > 0 || (ahead == 0 && isNewer && goesInTurn(held));
      breakdown_->rows.push_back({held, whyIgnored(held, comesAfter ? nullptr : winner)});
      isNewer = isNewer || &held == winner;
    });
    breakdown_->formula = value_.toString();
    breakdown_->steps.push_back({say(Msg::StepBase), value_});
  }

  GASLAB_RARE void writeStep(Operation operation, Number magnitude) {
    static constexpr std::array kSteps{Msg::StepAdd,
                                       Msg::StepBonus,
                                       Msg::StepMultiply,
                                       Msg::StepDivide,
                                       Msg::StepAddFinal,
                                       Msg::StepOverride,
                                       Msg::StepAdd,
                                       Msg::StepMultiplyAdditive,
                                       Msg::StepDivideAdditive,
                                       Msg::StepMultiplyCompound};
    static_assert(kSteps.size() == kChoices<Operation>.size());
    if (operation == Operation::DivideAdditive && magnitude == kZero)
      return breakdown_->steps.push_back({say(Msg::StepNoDivisor), value_});
    const Readout amount{magnitude, operation == Operation::Bonus || (breakdown_->isShare && !isProduct(operation))};
    breakdown_->steps.push_back({say(kSteps[static_cast<std::size_t>(operation)], amount), value_});
    std::string& formula = breakdown_->formula;
    const bool isSum =
        operation == Operation::Add || operation == Operation::AddBase || operation == Operation::AddFinal;
    const bool divides = operation == Operation::Divide || operation == Operation::DivideAdditive;
    if (endsInSum_ && !isSum) formula = '(' + formula + ')';
    endsInSum_ = isSum;
    if (isSum)
      formula += withSign(magnitude);
    else if (operation == Operation::Bonus)
      formula += " × (1" + withSign(magnitude) + ')';
    else if (operation == Operation::Override)
      formula = magnitude.toString();
    else
      formula += (divides ? " ÷ " : " × ") + magnitude.toString();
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

void Terms::add(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude) {
  // `AddBase` shares the term of `Add`, and `MultiplyAdditive` that of `Bonus`.
  static constexpr std::array<std::uint8_t, 10> kTermOf{0, 1, 2, 3, 6, 7, 0, 1, 4, 5};
  static_assert(kTermOf.size() == kChoices<Operation>.size());
  std::optional<Term>& term = terms_[kTermOf[static_cast<std::size_t>(operation)]];
  term = term ? Term{term->operation, combined(math, rule, operation, term->total, magnitude)}
              : Term{operation, magnitude};
}

int channelOf(const Sim& sim, const HeldModifier& held) { return held.instance ? definitionOf(sim, held).channel : 0; }

Number stackedProduct(Arithmetic& math, Aggregation rule, Operation operation, Number magnitude, int stacks) {
  if (addsExcess(rule, operation)) return math.add(kOne, math.scale(magnitude - kOne, stacks, 1));
  return math.power(magnitude, Number::whole(stacks));
}

Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math) {
  return Aggregator(sim, state, math, nullptr).run();
}

Number aggregate(const Sim& sim, const Attribute& state, Arithmetic& math, Breakdown* breakdown) {
  return Aggregator(sim, state, math, breakdown).explain();
}

}  // namespace gaslab::impl
