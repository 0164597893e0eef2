#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "gaslab/event.h"
#include "gaslab/explain.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// Gives the name of a recording's unit, or that of nobody.
using UnitNames = std::function<std::string(ListedId)>;
/// For units that the world has not forgotten.
UnitNames unitNames(const Sim& sim);

/// Turns the trace's records into events that people can read.
class Narrator {
 public:
  Narrator(const Sim& sim, const Trace& trace, const ScenarioDef* scenario, UnitNames names)
      : sim_(sim), model_(sim.model), trace_(trace), scenario_(scenario), nameOf_(std::move(names)) {}

  const Trace& trace() const { return trace_; }

  TraceEvent tell(EventRef event) const;
  EventExplanation explain(EventRef event) const;
  EventIndex find(const EventFilter& filter) const;
  Message messageOf(EventRef event) const;
  /// The ability or effect whose doing an event is, going by its causes; null for a command's.
  const About* originOf(const TraceRecord& record) const;

 private:
  friend class EventWording;

  std::string subjectOf(const TraceRecord& record) const;
  /// Null if several definitions share that trigger.
  const About* ownerOfTrigger(Source trigger) const;

  const Sim& sim_;
  const Model& model_;
  const Trace& trace_;
  const ScenarioDef* scenario_;
  UnitNames nameOf_;
  /// Filled when it is first needed.
  mutable std::map<Source, const About*> triggerOwners_;
};

/// A built-in action's name, or that of the project's own.
std::string_view actionName(const Model& model, InstructionId id);

/// The checks that failed, on one line, each with who granted the tags in its way.
Message reasonsOf(const UnitNames& nameOf, const std::vector<Check>& checks);

}  // namespace gaslab::impl
