// Presentation. It reads the world, rolls from a stream of its own, and writes only to the trace.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

struct CueRequest {
  TextId name;
  UnitId unit;
  Source source;
  bool durational = false;
  const Entries<TextId, AnyExpr>* parameters = nullptr;
};

struct CueParameter {
  TextId name;
  ValueType type = ValueType::Unknown;
  Cell value;
};

/// Returns what `stopCue` needs, for a durational cue that a trace is keeping.
EventRef playCue(Sim& sim, const Context& context, const CueRequest& request);
void stopCue(Sim& sim, EventRef cue);

void playEach(Sim& sim, const Context& context, const CueList& cues, UnitId unit, std::vector<EventRef>* started);

/// Plays each on `unit`. If `started` is given they are durational, and are appended to it.
GASLAB_INLINE void playCues(Sim& sim, const Context& context, const CueList& cues, UnitId unit,
                            std::vector<EventRef>* started = nullptr) {
  if (!cues.empty()) playEach(sim, context, cues, unit, started);
}

}  // namespace gaslab::impl
