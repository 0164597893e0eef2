// Applying an effect: whether it lands, and what it becomes.
#pragma once

#include <bit>
#include <span>

#include "sim/flow/events.h"

namespace gaslab::impl {

struct Application {
  Application(EffectId what, UnitId from, UnitId to, Number atLevel, Source written, FrameId around = {},
              CastId by = {})
      : effect(what), source(from), target(to), level(atLevel), place(written), frame(around), cast(by) {}

  EffectId effect;
  UnitId source;
  UnitId target;
  Number level;
  /// Where it is applied from.
  Source place;
  FrameId frame;
  CastId cast;
  std::span<const CallerValue> callers;
  /// Prepared earlier, by the effect whose `PeriodExecution` this is.
  PayloadId payload;
  /// For an instant effect: that effect's stack count.
  int stacks = 1;
  /// In place of its own.
  std::optional<Fine> duration;
  Number durationScale = kOne;
  /// By a clip, an area or an aura, which will release it.
  bool held = false;
  /// As in a Context.
  bool isReply = false;
  /// It was given a level, and did not just take that of whatever applies it.
  bool hasOwnLevel = false;

  static Application from(const Context& context, EffectId effect, UnitId target, Source place) {
    Application application{effect, context.self, target, context.level, place, context.frame, context.cast};
    application.isReply = context.isReply;
    return application;
  }
};

/// In one word, which compilers return in a register.
class Outcome {
 public:
  static Outcome refused() { return Outcome(kRefused); }
  explicit Outcome(InstanceId instance = {}) : word_(std::bit_cast<std::uint64_t>(instance)) {}

  bool landed() const { return std::bit_cast<InstanceId>(word_) != kRefused; }
  /// The one that it added or joined, which may have gone again already.
  InstanceId instance() const { return landed() ? std::bit_cast<InstanceId>(word_) : InstanceId{}; }

 private:
  static constexpr InstanceId kRefused{kNoIndex, 1};

  std::uint64_t word_;
};

Outcome applyEffect(Sim& sim, const Application& application);

/// Returns the instance to release later; nothing if it was refused.
InstanceId holdEffect(Sim& sim, const Context& context, EffectId effect, UnitId target, Source place);

/// What the effect's expressions would see, with no frame or payload of its own.
Context contextOf(const Sim& sim, const Application& application);
void refuse(Sim& sim, const Application& application, std::vector<Check> reasons);

GASLAB_INLINE void raiseApplied(Sim& sim, const Application& application) {
  raise(sim, application.target,
        {.name = sim.model[Known::EffectApplied], .other = application.source, .effect = application.effect});
}

// Whether an effect lands.

/// On such a unit, an effect with no requirements always does.
inline bool isOpen(const Unit& target) { return target.alive && target.immunities == 0; }

/// Refuses the application if not.
bool passesChecks(Sim& sim, const Application& application, const Context& context, const EffectDef& def);

}  // namespace gaslab::impl
