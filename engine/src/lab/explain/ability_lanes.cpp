// The part of LaneBuilder that fills in abilities' lanes.
#include "core/text.h"
#include "lab/explain/lane_builder.h"
#include "lab/explain/narrator.h"
#include "sim/abilities/timelines.h"

namespace gaslab::impl {

void LaneBuilder::readAction() {
  const TraceRecord& action = record();
  if (!action.of) return;
  const InstructionId at = action.about<Instruction>();
  const ActionSpec& spec = *sim_.model[at].spec;
  Track& track = trackOf(LaneKind::Ability, trace_[action.of]);
  if (action.variant == 1)
    open(track, BarKind::Action, actionName(sim_.model, at));
  else if (!spec.isControl && !spec.isPresentation)
    track.mark(MarkKind::Action, action.tick, id());
}

Tick LaneBuilder::endOfCooldown(const Track& track) const {
  const Number rate = cooling_.at(track.unit.index).rate;
  if (track.cooldownLeft <= kZero) return track.cooldownSince;
  if (rate == kZero || track.cooldownLeft >= Number::whole(kNever)) return kNever;
  return laterBy(track.cooldownSince, std::min(kNever, countOf(Arithmetic{}.ceil(track.cooldownLeft / rate))));
}

/// A bar for as long as the rate is not 1. The unit's running cooldowns stretch or shrink to suit.
void LaneBuilder::readClock() {
  const TraceRecord& change = record();
  Cooling& cooling = cooling_[change.unit.index];
  const Number before = std::exchange(cooling.rate, change.b);
  for (Track* track : cooling.tracks) {
    Bar& bar = track->data.bars[*track->cooldown];
    if (bar.to <= change.tick) continue;
    if (track->cooldownLeft < Number::whole(kNever))
      track->cooldownLeft = track->cooldownLeft - scaled(before, change.tick - track->cooldownSince, 1);
    track->cooldownSince = change.tick;
    bar.to = endOfCooldown(*track);
  }
  Track& track = trackOf(LaneKind::Clock, change);
  if (track.counted) track.close(*std::exchange(track.counted, std::nullopt), change.tick);
  if (change.a == kOne && change.b == kOne) return;
  const Msg label = change.a == change.b ? Msg::ClockRate : Msg::ClockRates;
  track.counted = track.open(BarKind::Clock, change.tick, id(), 1,
                             say(change.a == kZero ? Msg::ClockStopped : label, change.a, change.b).text);
}

void LaneBuilder::readCooldown(Track& track) {
  const TraceRecord& change = record();
  std::vector<Track*>& cooling = cooling_[change.unit.index].tracks;
  if (!change.of && !contains(cooling, &track)) cooling.push_back(&track);
  track.cooldownLeft = Number::whole(sim_.settings.rate.span(change.a));
  track.cooldownSince = change.tick;
  const Tick end = endOfCooldown(track);
  Bar* running = track.cooldown ? &track.data.bars[*track.cooldown] : nullptr;
  if (running && running->to <= change.tick) running = nullptr;
  if (running) running->to = change.of ? change.tick : end;
  if (running && !change.of) return;

  // A cooldown effect can be shortened or removed without a word to its ability, so the bar ends when it does.
  track.cooldown = track.place(BarKind::Cooldown, change.tick, change.of ? kNever : end, id());
  if (change.of) effectCooldowns_.emplace(change.of.index, OpenBar{&track, *track.cooldown});
}

void LaneBuilder::readCharges(Track& track) {
  const TraceRecord& change = record();
  const int count = countOf(change.a);
  if (!track.counted) {
    // The first record is of spending one, so until then there was one more.
    const EventRef since = track.granted ? EventRef::at(track.data.bars[*track.granted].event) : spawnOf(change.unit);
    track.counted = track.open(BarKind::Charges, trace_[since].tick, static_cast<EventId>(since.index), count + 1);
  }
  track.counted = track.cut(*track.counted, change.tick, BarKind::Charges, id(), count);
}

void LaneBuilder::readGrant(Track& track) {
  const TraceRecord& change = record();
  if (change.kind == EventKind::AbilityGranted) {
    track.granted = track.place(BarKind::Granted, change.tick, kNever, id());
  } else if (track.granted) {
    track.data.bars[*track.granted].to = change.tick;
  } else {
    // It was the unit's own from the start.
    track.granted = track.place(BarKind::Granted, trace_[spawnOf(change.unit)].tick, change.tick, id());
  }
}

void LaneBuilder::readClip(Track& track) {
  const TraceRecord& start = record();
  const ClipDef& clip = sim_.model[start.about<AbilityDef>()].timeline->clips[countOf(start.a)];
  if (clip.isMark())
    track.mark(MarkKind::Action, start.tick, id());
  else
    open(track, BarKind::Clip, labelOf(sim_.model, clip));
}

void LaneBuilder::readAbility() {
  const TraceRecord& change = record();
  Track& track = trackOf(LaneKind::Ability, change);
  switch (change.kind) {
    case EventKind::Cast: return open(track, BarKind::Cast);
    case EventKind::CastFailed: return track.mark(MarkKind::Failed, change.tick, id());
    case EventKind::Recast: return track.mark(MarkKind::Recast, change.tick, id());
    case EventKind::CastCancelled: track.mark(MarkKind::Cancelled, change.tick, id()); return close();
    case EventKind::Cooldown: return readCooldown(track);
    case EventKind::Charges: return readCharges(track);
    case EventKind::AbilityGranted:
    case EventKind::AbilityRemoved: return readGrant(track);
    case EventKind::ClipStart: return readClip(track);
    default: return close();
  }
}

}  // namespace gaslab::impl
