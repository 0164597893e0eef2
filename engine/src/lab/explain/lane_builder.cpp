#include "lab/explain/lane_builder.h"

#include <algorithm>
#include <tuple>

#include "core/vectors.h"

namespace gaslab::impl {

LaneSet lanesOf(const Sim& sim, const Trace& trace) { return LaneBuilder(sim, trace).build(); }

LaneBuilder::Track& LaneBuilder::trackOf(LaneKind kind, const TraceRecord& record) {
  constexpr std::uint64_t kKinds = 8;
  const std::uint64_t key = (record.unit.index * kKinds + static_cast<std::uint64_t>(kind)) << 32 | record.subject;
  Track*& track = tracksByKey_[key];
  if (!track) {
    track = &tracks_.emplace_back();
    track->unit = record.unit;
    track->kind = kind;
    track->subject = record.subject;
  }
  return *track;
}

void LaneBuilder::open(Track& track, BarKind kind, std::string_view label) {
  openBars_[event_.index] = {&track, track.open(kind, record().tick, id(), 1, label)};
}

void LaneBuilder::close() {
  const auto found = openBars_.find(record().of.index);
  if (found == openBars_.end()) return;
  found->second.track->close(found->second.bar, record().tick);
  openBars_.erase(found);
}

void LaneBuilder::readInstance(OpenBar& instance) {
  const TraceRecord& change = record();
  Track& track = *instance.track;
  const Bar bar = track.data.bars[instance.bar];
  const auto mark = [&](MarkKind kind) { track.mark(kind, change.tick, id(), bar.row); };
  switch (change.kind) {
    case EventKind::EffectStacks: {
      // An inactive bar keeps the event that says why it is.
      const EventId event = bar.kind == BarKind::Inactive || bar.from == change.tick ? bar.event : id();
      instance.bar = track.cut(instance.bar, change.tick, bar.kind, event, countOf(change.a));
      if (change.variant == 1) mark(MarkKind::Refresh);
      break;
    }
    case EventKind::EffectActivated:
      instance.bar = track.cut(instance.bar, change.tick, BarKind::Effect, id(), bar.count);
      break;
    case EventKind::EffectDeactivated:
      instance.bar = track.cut(instance.bar, change.tick, BarKind::Inactive, id(), bar.count);
      break;
    case EventKind::EffectRefreshed: mark(MarkKind::Refresh); break;
    case EventKind::EffectOverflow: mark(MarkKind::Overflow); break;
    default: mark(MarkKind::Beat); break;
  }
}

void LaneBuilder::readEffect() {
  const TraceRecord& change = record();
  switch (change.kind) {
    case EventKind::EffectExecuted: return trackOf(LaneKind::Effect, change).mark(MarkKind::Instant, change.tick, id());
    case EventKind::EffectRefused: return trackOf(LaneKind::Effect, change).mark(MarkKind::Refused, change.tick, id());
    case EventKind::EffectAdded: return open(trackOf(LaneKind::Effect, change), BarKind::Effect);
    case EventKind::EffectExpired:
    case EventKind::EffectRemoved: break;
    default:
      if (const auto found = openBars_.find(change.of.index); found != openBars_.end()) readInstance(found->second);
      return;
  }
  close();
  const auto [first, last] = effectCooldowns_.equal_range(change.of.index);
  for (auto cooldown = first; cooldown != last; ++cooldown) {
    Tick& end = cooldown->second.track->data.bars[cooldown->second.bar].to;
    end = std::min(end, change.tick);
  }
  effectCooldowns_.erase(first, last);
}

void LaneBuilder::readTag() {
  const TraceRecord& change = record();
  Track& track = trackOf(LaneKind::Tag, change);
  const int count = countOf(change.a);
  if (!track.counted)
    track.counted = track.open(BarKind::Tag, change.tick, id(), count);
  else if (count > 0)
    track.counted = track.cut(*track.counted, change.tick, BarKind::Tag, id(), count);
  else
    track.close(*std::exchange(track.counted, std::nullopt), change.tick);
}

void LaneBuilder::readAttribute() {
  const TraceRecord& change = record();
  std::vector<SeriesPoint>& points = trackOf(LaneKind::Attribute, change).data.points;
  if (points.empty()) {
    const EventRef spawn = spawnOf(change.unit);
    const Reading start = trace_.before(change);
    points.push_back({trace_[spawn].tick, start.base, start.current, static_cast<EventId>(spawn.index)});
  }
  points.push_back({change.tick, change.a, change.b, id()});
}

void LaneBuilder::read() {
  const TraceRecord& change = record();
  if (!change.unit || isAboutHidden(sim_.model, change)) return;
  if (change.kind >= EventKind::Cast && change.kind <= EventKind::ClipEnd) return readAbility();
  if (change.kind >= EventKind::EffectExecuted && change.kind <= EventKind::EffectRemoved) return readEffect();
  switch (change.kind) {
    case EventKind::Absorb: return readEffect();
    case EventKind::Action: return readAction();
    case EventKind::Tag: return readTag();
    case EventKind::Attribute: return readAttribute();
    case EventKind::Cue: return trackOf(LaneKind::Cue, change).mark(MarkKind::Cue, change.tick, id());
    case EventKind::CueStart: return open(trackOf(LaneKind::Cue, change), BarKind::Cue);
    case EventKind::Buffered: return trackOf(LaneKind::Ability, change).mark(MarkKind::Buffered, change.tick, id());
    case EventKind::Clock: return readClock();
    case EventKind::Wall:
      if (change.subject != kNoIndex) open(trackOf(LaneKind::Ability, change), BarKind::Wall, say(Msg::LaneWall).text);
      return;
    case EventKind::WallEnd:
    case EventKind::ActionEnd:
    case EventKind::CueEnd: return close();
    case EventKind::Despawn: despawns_[change.unit.index] = change.tick; return;
    default: return;
  }
}

Lane LaneBuilder::headingOf(const Track& track) const {
  const Model& model = sim_.model;
  Lane lane{.unit = static_cast<UnitIndex>(track.unit.index), .kind = track.kind};
  lane.passive = track.kind == LaneKind::Ability && model[AbilityId{track.subject}].passive;
  const About* about = nullptr;
  switch (track.kind) {
    case LaneKind::Ability: about = &model[AbilityId{track.subject}]; break;
    case LaneKind::Effect: about = &model[EffectId{track.subject}]; break;
    case LaneKind::Attribute: about = &model[AttributeId{track.subject}]; break;
    case LaneKind::Tag:
      lane.name = model[TagId{track.subject}].name;
      about = model[TagId{track.subject}].declaration.get();
      break;
    case LaneKind::Clock: lane.name = say(Msg::LaneClock).text; break;
    case LaneKind::Prediction: break;
    case LaneKind::Cue:
      lane.name = model[TextId{track.subject}];
      if (const Id<CueDef> declared = model.texts[TextId{track.subject}]->cue) about = &model[declared];
      break;
  }
  if (!about) return lane;
  if (lane.name.empty()) lane.name = about->name;
  lane.look = about->look();
  lane.place = model.sources.place(about->source);
  return lane;
}

LaneSet LaneBuilder::build() {
  for (event_ = {0}; event_.index < trace_.records.size(); ++event_.index) read();

  std::vector<Track*> order;
  order.reserve(tracks_.size());
  for (Track& track : tracks_) order.push_back(&track);
  // Attributes keep the order that they were declared in; the rest, that of their first events.
  sortBy(order, [](const Track* track) {
    return std::tuple(track->unit, track->kind, track->kind == LaneKind::Attribute ? track->subject : 0);
  });

  LaneSet set;
  for (Track* track : order) {
    const auto despawn = despawns_.find(track->unit.index);
    set.lanes.push_back(headingOf(*track));
    set.lanes.back().rows = track->finish(despawn == despawns_.end() ? sim_.now() + 1 : despawn->second);
    set.data.push_back(std::move(track->data));
  }
  return set;
}

}  // namespace gaslab::impl
