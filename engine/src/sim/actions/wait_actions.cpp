#include "sim/abilities/release.h"
#include "sim/actions/categories.h"
#include "sim/flow/sequences.h"

namespace gaslab::impl {

namespace {

/// Its `Duration` does all the work, as any action's would.
struct PlainWait {
  static Field& describeWait(Record& record, ActionSpec& spec, std::string_view name, std::string_view help) {
    record.name = name;
    record.help = help;
    spec.waits = true;
    return spec.common.declared("Duration").bold();
  }
  void run(Act& /*act*/) const {}
};

struct Wait : PlainWait {
  static void describe(ActionSchema<Wait>& s) { describeWait(s, s.spec, "Wait", "Lets time pass.").required(); }
};

struct WaitCastPoint : PlainWait {
  static void describe(ActionSchema<WaitCastPoint>& s) {
    describeWait(s, s.spec, "WaitCastPoint", "Waits for the wind-up.").byDefault("$CAST_POINT");
  }
};

struct WaitRecoverTime : PlainWait {
  static void describe(ActionSchema<WaitRecoverTime>& s) {
    describeWait(s, s.spec, "WaitRecoverTime", "Waits for the follow-through.").byDefault("$RECOVER_TIME");
  }
};

struct TimedWait {
  SpanExpr timeout;
  Block onTimeout;

  template <class Action>
  static void describeTimeout(ActionSchema<Action>& s) {
    s.field("Timeout", &TimedWait::timeout, "The longest that it waits.").of(Quantity::Time).byDefault("Infinite");
    s.field("OnTimeout", &TimedWait::onTimeout, "Runs if time is up first. The sequence then goes on.");
    s.needs("OnTimeout", {"Timeout"});
    s.spec.waits = true;
  }

  /// Returns whether time is up, having gone on to `OnTimeout` if so.
  bool timesOut(Act& act) const {
    if (!act.again) act.sequence.deadline = act.after(timeout);
    if (act.sequence.deadline > act.present()) return false;
    act.enter(onTimeout);
    return true;
  }
};

struct WaitEvent : TimedWait {
  TagList events;
  Condition condition;

  static void describe(ActionSchema<WaitEvent>& s) {
    s.about("WaitEvent", "Waits for an event on the owner or holder. `$OTHER` and `$AMOUNT` are then that event's.");
    s.field("Event", &WaitEvent::events, "The event's name, or a parent of it.").bold().required().use(TagUse::Listens);
    s.field("Condition", &WaitEvent::condition, "Only an event for which this holds will do.");
    describeTimeout(s);
  }

  void run(Act& act) const {
    if (act.heard) return hear(act);
    if (!act.again && hearsEarlyRelease(act)) return;
    if (timesOut(act)) return stopListening(act.sim, act.id);
    startListening(act.sim, act.id, events);
    act.comeBack();
    act.sleepUntil(act.sequence.deadline);
  }

  /// A tap is often over before the wind-up is.
  bool hearsEarlyRelease(Act& act) const {
    const std::optional<EventInfo> release = takeEarlyRelease(act.sim, act.context.cast, events);
    if (!release) return false;
    Context seen = act.context;
    seen.event = *release;
    if (!holds(act.sim, seen, condition)) return false;
    act.sequence.context.event = *release;
    return true;
  }

  void hear(Act& act) const {
    Context seen = act.context;
    seen.event = *act.heard;
    if (!holds(act.sim, seen, condition)) {
      // Its timer is still set.
      act.comeBack();
      act.sequence.waiting = true;
      return;
    }
    stopListening(act.sim, act.id);
    act.sequence.wakeAt = kNoDeadline;
    act.sequence.context.event = *act.heard;
  }
};

struct WaitUntil : TimedWait {
  Condition condition;

  static void describe(ActionSchema<WaitUntil>& s) {
    s.about("WaitUntil", "Waits for a condition.");
    s.field("Condition", &WaitUntil::condition, "Tested at once, and then on every tick.").bold().required();
    describeTimeout(s);
  }

  void run(Act& act) const {
    if (act.test(condition) || timesOut(act)) return;
    act.comeBackAt(act.present() + (act.sim.phase < Phase::Sequences ? 0 : 1));
  }
};

}  // namespace

void addWaitActions(Registry& registry) {
  registry.addActions<Wait, WaitCastPoint, WaitRecoverTime, WaitEvent, WaitUntil>("Waiting");
}

}  // namespace gaslab::impl
