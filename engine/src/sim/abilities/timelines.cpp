#include "sim/abilities/timelines.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/effects/stacking.h"
#include "sim/flow/cues.h"
#include "sim/flow/events.h"
#include "sim/flow/sequences.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

const ClipDef& clipDef(const Sim& sim, const Cast& cast, std::size_t index) {
  return sim.model[cast.ability].timeline->clips[index];
}

EventRef noteClip(Sim& sim, EventKind kind, const Cast& cast, std::size_t index, EventRef of) {
  return sim.note({.kind = kind,
                   .unit = cast.unit,
                   .subject = cast.ability.index,
                   .of = of,
                   .source = clipDef(sim, cast, index).source,
                   .a = Number::whole(static_cast<std::int64_t>(index))});
}

void release(Sim& sim, const Context& context, const ClipDef& def) {
  UnitList caught(sim);
  if (!def.catcher.aim)
    search(sim, context, def.catcher, def.catcher.source, caught);
  else if (const UnitId unit = *def.catcher.aim == CatcherAim::Self ? context.self : context.target)
    caught.push_back(unit);
  for (const UnitId unit : caught) {
    if (isUntargetable(sim, context.self, unit)) continue;
    for (const Ref<EffectDef>& effect : def.effects)
      applyEffect(sim, Application::from(context, effect.id(), unit, effect.source));
  }
}

void openClip(Sim& sim, CastId id, std::size_t index) {
  Cast& cast = sim.world[id];
  Clip& clip = cast.clips[index];
  const ClipDef& def = clipDef(sim, cast, index);
  const Context context = contextOf(sim, id);
  sim.step(def.source);
  clip.open = !def.isMark();
  clip.event = noteClip(sim, EventKind::ClipStart, cast, index, cast.event);
  const Scoped because(sim.cause, clip.event);
  playCues(sim, context, def.cues, cast.unit, def.isMark() ? nullptr : &clip.cues);
  if (def.kind == TrackKind::ReleaseEffect) release(sim, context, def);
  if (def.kind == TrackKind::Buff) {
    clip.held = holdEffect(sim, context, def.buff.id(), cast.unit, def.source);
    // The effect itself may have cancelled the cast, before there was anything to release.
    if (!clip.open) releaseHold(sim, std::exchange(clip.held, {}));
  }
  startSequence(sim, def.onStart, context, {.owner = cast.frame});
}

void closeClip(Sim& sim, CastId id, std::size_t index) {
  Cast& cast = sim.world[id];
  Clip& clip = cast.clips[index];
  if (!std::exchange(clip.open, false)) return;
  const Scoped because(sim.cause, noteClip(sim, EventKind::ClipEnd, cast, index, clip.event));
  for (const EventRef cue : clip.cues) stopCue(sim, cue);
  releaseHold(sim, std::exchange(clip.held, {}));
  startSequence(sim, clipDef(sim, cast, index).onEnd, contextOf(sim, id),
                {.owner = cast.active ? cast.frame : FrameId{}});
}

Deadline nextMoment(const Sim& sim, const Cast& cast, Deadline now) {
  Deadline next = cast.timelineEnd;
  for (std::size_t i = 0; i < cast.clips.size(); ++i) {
    const Clip& clip = cast.clips[i];
    if (clip.from > now) next = std::min(next, clip.from);
    if (clip.open) next = std::min(next, clipDef(sim, cast, i).onTick.given() ? now + 1 : clip.to);
  }
  return next;
}

void playMoment(Sim& sim, CastId id, Deadline now) {
  Cast& cast = sim.world[id];
  const Scoped because(sim.cause, cast.event);
  for (std::size_t i = 0; i < cast.clips.size() && cast.active; ++i) {
    if (cast.clips[i].to == now) thenDeliver(sim, [&] { closeClip(sim, id, i); });
  }
  for (std::size_t i = 0; i < cast.clips.size() && cast.active; ++i) {
    const Clip& clip = cast.clips[i];
    const ClipDef& def = clipDef(sim, cast, i);
    if (clip.from == now && (def.isMark() || clip.to > clip.from)) thenDeliver(sim, [&] { openClip(sim, id, i); });
    const Scoped inClip(sim.cause, clip.event);
    if (clip.open && def.onTick.given()) startSequence(sim, def.onTick, contextOf(sim, id), {.owner = cast.frame});
  }
  if (!cast.active) return;
  cast.inTimeline = now < cast.timelineEnd;
  if (!cast.inTimeline) return endIfDone(sim, id);
  cast.timelineNext = nextMoment(sim, cast, now);
  const ClockRef clock = sim.clockOf(cast.unit);
  if (cast.timelineNext > sim.present(clock))
    sim.setTimer(TimerKind::Timeline, cast.timelineNext, cast.timelineAge, id, clock);
}

}  // namespace

void startTimeline(Sim& sim, CastId id) {
  Cast& cast = sim.world[id];
  const TimelineDef& timeline = *sim.model[cast.ability].timeline;
  const Context context = contextOf(sim, id);
  const ClockRef clock = sim.clockOf(cast.unit);
  const Deadline end = sim.after(numberOf(sim, context, timeline.length, kLargest), clock);
  cast.timelineEnd = timeline.length.given() ? end : sim.present(clock);
  for (const ClipDef& def : timeline.clips) {
    const Deadline from = sim.after(numberOf(sim, context, def.from), clock);
    const Deadline to = def.isMark() ? from : std::min(end, sim.after(numberOf(sim, context, def.to), clock));
    if (from > end) sim.fail(def.source, Msg::ClipPastEnd);
    cast.clips.push_back({from, to});
    if (!timeline.length.given()) cast.timelineEnd = std::max(cast.timelineEnd, to);
  }
  cast.inTimeline = true;
  cast.timelineAge = sim.newAge();
  playMoment(sim, id, sim.present(clock));
}

void onTimelineTimer(Sim& sim, CastId id) {
  const Cast* cast = sim.world.casts.find(id);
  // A fast clock passes several moments in one tick.
  while (cast && cast->inTimeline && cast->timelineNext <= sim.present(sim.clockOf(cast->unit)))
    playMoment(sim, id, cast->timelineNext);
}

void closeClips(Sim& sim, CastId id) {
  for (std::size_t i = 0; i < sim.world[id].clips.size(); ++i) closeClip(sim, id, i);
}

std::string labelOf(const Model& model, const ClipDef& clip) {
  std::vector<std::string> names;
  if (clip.buff.given()) names.push_back(model[clip.buff.id()].name);
  for (const Ref<EffectDef>& effect : clip.effects) names.push_back(model[effect.id()].name);
  for (const NameExpr& cue : clip.cues) names.push_back(model.sources.excerpt(cue.source));
  return names.empty() ? std::string(wordFor(clip.kind)) : joined(names);
}

}  // namespace gaslab::impl
