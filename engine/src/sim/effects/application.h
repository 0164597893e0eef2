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
  /// For an instant effect: that effect's stack count. For a lasting one with `StacksAtOnce`: how many it brings.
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
  /// It is an ability's cooldown, and runs on that clock.
  bool isCooldown = false;
  /// As in a Context.
  std::int32_t beat = Number::kScale;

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

/// How many times to apply it for `Stacks: count`. With `StacksAtOnce`, it is made to bring them all.
inline int applicationsFor(const Sim& sim, Application& application, int count) {
  if (count <= 1 || !sim.model[application.effect].stacking.stacksAtOnce) return count;
  application.stacks = count;
  return 1;
}

/// Returns the instance to release later; nothing if it was refused.
InstanceId holdEffect(Sim& sim, const Context& context, EffectId effect, UnitId target, Source place,
                      std::span<const CallerValue> callers = {});

/// What the effect's expressions would see, with no frame or payload of its own.
Context contextOf(const Sim& sim, const Application& application);
/// A duration, as the rules' `DurationScales` leave it.
Fine scaledByRules(Sim& sim, const Context& context, const EffectDef& def, Fine seconds);
void refuse(Sim& sim, const Application& application, std::vector<Check> reasons);

GASLAB_RARE void enqueueAbout(Sim& sim, Known name, const Application& application);

GASLAB_INLINE void raiseApplied(Sim& sim, const Application& application) {
  if (isHeard(sim, sim.model[Known::EffectApplied])) enqueueAbout(sim, Known::EffectApplied, application);
}

inline bool followsOwnDuration(const Application& application, const EffectDef& def) {
  return def.follows(Followed::Duration) && !application.duration && application.durationScale == kOne;
}

// Whether an effect lands.

/// On such a unit, an effect with no requirements always does.
inline bool isOpen(const Unit& target) { return target.alive && target.immunities == 0; }

/// Refuses the application if not.
bool passesChecks(Sim& sim, const Application& application, const Context& context, const EffectDef& def);

}  // namespace gaslab::impl
