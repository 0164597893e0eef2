#pragma once

#include "model/describe.h"

namespace gaslab::impl {

struct TriggerDef {
  Source source;
  TagList events;
  Condition condition;
  NumberExpr cooldown;
  int priority = 0;
  Routine actions;
  /// Holds the tick from which it may fire again.
  Variable readyAt;

  static void describe(Schema<TriggerDef>& s) {
    constexpr int kPriorityBound = 1'000'000;
    using T = TriggerDef;
    s.about("Trigger", "Actions that run when an event is raised on an ability's owner or an effect's holder.");
    s.field("Event", &T::events, "The event's name, or a parent of it.").required().use(TagUse::Listens);
    s.field("Condition", &T::condition, "It fires only if this holds.");
    s.field("Cooldown", &T::cooldown, "Seconds before it can fire again.").of(Quantity::Time);
    s.field("Priority", &T::priority, "The highest hears first; then the oldest.")
        .byDefault("0")
        .between(-kPriorityBound, kPriorityBound);
    s.field("Actions", &T::actions, "What it does.").required();
  }
};

}  // namespace gaslab::impl
