#include "model/timeline_def.h"

namespace gaslab::impl {

template <TrackKind Kind>
void ClipOf<Kind>::describe(Schema<ClipOf>& s) {
  if constexpr (Kind < TrackKind::DurationalCue) {
    s.about(wordFor(Kind), "A mark on a timeline.");
    s.field("At", &ClipDef::from, "When, from the start of the cast.").of(Quantity::Time).byDefault("0");
  } else {
    s.about(wordFor(Kind), "A clip on a timeline.");
    s.field("From", &ClipDef::from, "When it starts.").of(Quantity::Time).byDefault("0");
    s.field("To", &ClipDef::to, "When it ends; it does not cover this tick.").of(Quantity::Time).required();
  }
  if constexpr (Kind == TrackKind::InstantCue) {
    s.field("Cues", &ClipDef::cues, "Played on the owner.").also("Cue").required();
  } else if constexpr (Kind == TrackKind::ReleaseEffect) {
    s.field("Catcher", &ClipDef::catcher, "Who gets the effects.").byDefault("Target");
    s.field("Effects", &ClipDef::effects, "Applied to each unit caught.").also("Effect").required();
  } else if constexpr (Kind == TrackKind::InstantTask) {
    s.field("Actions", &ClipDef::onStart, "What to run.").required();
  } else if constexpr (Kind == TrackKind::DurationalCue) {
    s.field("Cue", &ClipDef::cues, "Played on the owner for as long as the clip.").also("Cues").required();
  } else if constexpr (Kind == TrackKind::Buff) {
    s.field("Effect", &ClipDef::buff, "Held on the owner for exactly the clip.").required().use(RefUse::Holds);
  } else {
    s.field("OnStart", &ClipDef::onStart, "Runs when the clip starts.");
    s.field("OnTick", &ClipDef::onTick, "Runs on each tick that it covers, the first included.");
    s.field("OnEnd", &ClipDef::onEnd, "Runs when it ends, or is closed early.");
  }
}

void Catcher::describe(Schema<Catcher>& s) {
  s.about("Catcher", "`Self`, `Target`, or a search.");
  s.field("Unit", &Catcher::aim, "The owner, or the cast's target.").bold();
  describeSearch(s);
  s.atMostOneOf({"Unit", "Circle", "Box", "Cone"});
  for (const std::string_view field : {"Team", "Where", "Dead", "Exclude", "Sort", "MaxCount"})
    s.atMostOneOf({"Unit", field});
}

void TrackDef::describe(Schema<TrackDef>& s) {
  s.about("Track", "One of six kinds, with a list of its marks or clips.");
  s.field("InstantCue", &TrackDef::instantCues, "Plays cues.");
  s.field("ReleaseEffect", &TrackDef::releases, "Applies effects to whoever is caught.");
  s.field("InstantTask", &TrackDef::instantTasks, "Runs actions.");
  s.field("DurationalCue", &TrackDef::durationalCues, "Plays a cue for a while.");
  s.field("Buff", &TrackDef::buffs, "Holds an effect on the owner.");
  s.field("OngoingTask", &TrackDef::ongoingTasks, "Runs actions on every tick for a while.");
  s.exactlyOneOf({kChoices<TrackKind>.begin(), kChoices<TrackKind>.end()});
}

void TimelineDef::describe(Schema<TimelineDef>& s) {
  s.about("Timeline", "What an ability does, frame by frame. On one tick, clips end first; then tracks run in order.");
  s.field("Length", &TimelineDef::length, "How long it lasts; by default, until its last mark or clip.")
      .of(Quantity::Time);
  s.field("Tracks", &TimelineDef::tracks, "Its tracks.");
}

void TimelineDef::flattenTracks() {
  const auto take = [this](const auto&... lists) { (clips.insert(clips.end(), lists.begin(), lists.end()), ...); };
  for (const TrackDef& track : tracks) {
    take(track.instantCues, track.releases, track.instantTasks, track.durationalCues, track.buffs, track.ongoingTasks);
  }
  tracks.clear();
}

}  // namespace gaslab::impl
