#include "model/defs/ability.h"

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

namespace {

void describePrice(Schema<AbilityDef>& s) {
  using A = AbilityDef;
  s.special("Cost", "map of attributes to numbers, or an effect", "Amounts times `COST_SCALE`, or an instant effect.");
  s.special("Cooldown", "number or effect",
            "Seconds, or an effect whose granted tags mean that it is cooling down. Times `COOLDOWN_SCALE`.");
  s.field("CooldownTime", &A::cooldown, "Seconds, in place of the cooldown effect's duration.").of(Quantity::Time);
  s.field("Charges", &A::charges, "Uses, which come back one `Cooldown` at a time.").of(Quantity::Count);
  s.field("Commit", &A::commit,
          "When it pays and cools down. `OnEnd` pays at once; `Manual` leaves both to `CommitAbility`.")
      .byDefault("OnActivate");
  s.needs("CooldownTime", {"Cooldown"});
}

void describeChecks(Schema<AbilityDef>& s) {
  using A = AbilityDef;
  s.field("AssetTags", &A::assetTags, "What it is.").use(TagUse::Labels);
  s.field("ActivationOwnedTags", &A::ownedTags, "What its owner has while it is active.").use(TagUse::Grants);
  s.field("ActivationRequiredTags", &A::requiredTags, "Its owner needs all of these to cast it.");
  s.field("ActivationBlockedTags", &A::blockedTags, "Its owner cannot cast it with any of these.");
  s.field("CancelAbilityWithTags", &A::cancelsWithTags,
          "Casting it cancels the owner's abilities with these asset tags.")
      .use(TagUse::TestsLabels);
  s.field("BlockAbilityWithTags", &A::blocksWithTags, "While it is active, those with these asset tags cannot be cast.")
      .use(TagUse::TestsLabels);
  s.field("TargetRequiredTags", &A::targetRequiredTags, "Its target needs all of these.");
  s.field("TargetBlockedTags", &A::targetBlockedTags, "Its target may have none of these.");
  s.field("Range", &A::range, "How far away its target or point may be.").of(Quantity::Length);
  s.field("Condition", &A::condition, "It can be cast only if this holds.");
  s.field("Buffer", &A::buffer,
          "A command that only a cooldown or a cast holds up waits for it, for this many seconds at most.")
      .of(Quantity::Time);
  s.field("InterruptedByTags", &A::interruptedByTags, "It is cancelled when its owner gains one of these.");
}

void describeLife(Schema<AbilityDef>& s) {
  using A = AbilityDef;
  s.field("Passive", &A::passive, "It is cast when granted and on revival, and stays active.");
  s.field("ActivatedBy", &A::activatedBy,
          "An event on its owner that casts it at `$OTHER`, with all its checks. Its fields and actions can read the "
          "event.")
      .use(TagUse::Listens);
  s.field("Instancing", &A::instancing, "`PerExecution` lets several casts run at once, each with its own `Variables`.")
      .byDefault("PerActor");
  s.field("WhileOwned", &A::whileOwned,
          "An effect that its owner holds for as long as it has the ability, at its level.")
      .use(RefUse::Holds);
  s.field("ManualEnd", &A::manualEnd, "It stays active until something ends it.");
  s.field("Toggle", &A::toggle, "It stays active; casting it again ends it, for free.");
  s.field("Recastable", &A::recastable, "Casting it while it is active raises `Event.Ability.Recast`, for free.");
  s.field("IgnoresDisabling", &A::ignoresDisabling, "It works while its owner is disabled.");
  s.field("Hidden", &A::hidden, "Hotbars and the arena leave it out: for one that other abilities cast.");
  s.field("NetExecutionPolicy", &A::netExecution,
          "In a scenario with a `Network`: whether the client casts it at once, or waits to hear from the server.")
      .byDefault("LocalPredicted");
}

}  // namespace

void DamageRow::describe(Schema<DamageRow>& s) {
  s.about("Damage table entry", "Damage that `ApplyAbilityDamage` deals.");
  s.field("Type", &DamageRow::type, "Its damage type.").byDefault("PURE");
  s.special("Levels", "number", "Its amount, usually a list by level.").bold().required();
}

void AbilityDef::describe(Schema<AbilityDef>& s) {
  using A = AbilityDef;
  s.about("Ability", "Something that a unit casts. A file with these fields at its top level is one ability.");
  s.special("Extends", "ability", "Another ability, whose fields this one replaces one by one.");
  s.field(
      "Targeting", &A::targeting,
      "What it is aimed at when no target is given: the nearest enemy (the default), the nearest other ally, the "
      "nearest enemy's place, or its owner (the default for passives and toggles). Once `Enemy`, `Ally` or `Self` is "
      "written, a cast at anyone else fails.");
  describePrice(s);
  describeChecks(s);
  describeLife(s);
  s.special("DataTable", "map of names to values", "Named values, usually by level.");
  s.special("DamageTable", "map of names to damage table entries", "Named damage; `Ability` is the default entry.");
  s.special("Variables", "map of names to values", "Starting values, kept from cast to cast.");
  s.field("MainActions", &A::mainActions, "What a cast does.");
  s.special("SubActions", "map of names to actions", "Sequences for `StartSubActions`.");
  s.field("Timeline", &A::timeline, "What a cast does, frame by frame.");
  s.field("OnEnd", &A::onEnd, "Runs when it ends or is cancelled.");
  s.field("OnCancel", &A::onCancel, "Runs before `OnEnd`, if it was cancelled.");
  s.special("Modifiers", "map of names to effects", "Its own effects, which see its tables and variables.")
      .also("Effects");
  s.special("Projectiles", "map of names to projectiles", "Its own projectiles.");
  s.special("Areas", "map of names to areas", "Its own areas.");
  s.field("Triggers", &A::triggers, "They listen while it is active.");
  describeAbout(s);
}

}  // namespace gaslab::impl
