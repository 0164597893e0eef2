#include "lab/live_trace.h"

#include "lab/retelling.h"

namespace gaslab::impl {

void retellAfresh(Sim& sim, const std::vector<EventRef>& playing) {
  std::map<EventRef, Note> cues;
  for (const EventRef start : playing) {
    const TraceRecord& cue = (*sim.trace)[start];
    const UnitId unit = sim.world.unitListedAs(cue.unit);
    if (!unit) continue;
    cues[start] = {
        .kind = EventKind::CueStart, .unit = unit, .other = sim.world.unitListedAs(cue.other), .subject = cue.subject};
  }
  *sim.trace = {};
  retell(sim, cues);
}

}  // namespace gaslab::impl
