#include "sim/staging.h"

#include "core/text.h"

namespace gaslab::impl {
namespace {

bool areWithinArmsReach(const Unit& one, const Unit& other) {
  constexpr Number kReach{3'500'000};
  return isWithin(one.position, other.position, kReach + one.radius + other.radius);
}

Number plannedSeconds(const Sim& sim, const Move& move) {
  if (move.ticks > 0) return sim.settings.rate.seconds(move.ticks);
  if (move.leg.speed > kZero) return Arithmetic().divide(move.leg.length, move.leg.speed);
  return move.leader ? kLargest : kZero;
}

}  // namespace

void stageRecord(Sim& sim, const Note& note, TraceRecord& kept) {
  if (note.kind == EventKind::Damage && note.other && areWithinArmsReach(sim.world[note.unit], sim.world[note.other]))
    kept.variant |= kCloseBlow;
  if (note.kind != EventKind::Move) return;
  const Move& move = sim.world.moves[sim.world[note.unit].move];
  TraceDetail& detail = sim.trace->addDetail();
  detail.shape = Shape{.x = move.leg.from.x, .y = move.leg.from.y};
  detail.seconds = plannedSeconds(sim, move);
}

std::uint8_t criticalMark(const Sim& sim, TagsId tags) {
  const bool isCritical =
      sim.settings.numbersEvents && tags && contains(sim.world.tagLists[tags].items, sim.model.findTag("Critical"));
  return isCritical ? kCriticalBlow : 0;
}

}  // namespace gaslab::impl
