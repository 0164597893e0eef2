// What a trace keeps only so that the arena can draw it: a past event has no world to ask.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// For the latest record of the trace.
void stageRecord(Sim& sim, const Note& note, TraceRecord& kept);
/// The variant for a note of damage with these tags.
std::uint8_t criticalMark(const Sim& sim, TagsId tags);

}  // namespace gaslab::impl
