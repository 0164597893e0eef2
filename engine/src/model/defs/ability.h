#pragma once

#include "gaslab/state.h"
#include "model/defs/effect.h"

namespace gaslab::impl {

enum class CatcherAim : std::uint8_t { Self, Target };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<CatcherAim>{"Self", "Target"};

struct Catcher : Search {
  Source source;
  /// Absent: it searches.
  std::optional<CatcherAim> aim;

  static void describe(Schema<Catcher>& s);
};

enum class TrackKind : std::uint8_t { InstantCue, ReleaseEffect, InstantTask, DurationalCue, Buff, OngoingTask };
template <>
inline constexpr std::array<std::string_view, 6> kChoices<TrackKind>{"InstantCue",    "ReleaseEffect", "InstantTask",
                                                                     "DurationalCue", "Buff",          "OngoingTask"};

/// A mark or a clip of any kind of track. A mark has only a `from`.
struct ClipDef {
  Source source;
  TrackKind kind = TrackKind::InstantCue;
  NumberExpr from;
  NumberExpr to;
  CueList cues;
  Catcher catcher;
  std::vector<Ref<EffectDef>> effects;
  Ref<EffectDef> buff;
  Routine onStart, onTick, onEnd;

  bool isMark() const { return kind < TrackKind::DurationalCue; }
};

template <TrackKind Kind>
struct ClipOf : ClipDef {
  ClipOf() { kind = Kind; }
  static void describe(Schema<ClipOf>& s);
};

struct TrackDef {
  std::vector<ClipOf<TrackKind::InstantCue>> instantCues;
  std::vector<ClipOf<TrackKind::ReleaseEffect>> releases;
  std::vector<ClipOf<TrackKind::InstantTask>> instantTasks;
  std::vector<ClipOf<TrackKind::DurationalCue>> durationalCues;
  std::vector<ClipOf<TrackKind::Buff>> buffs;
  std::vector<ClipOf<TrackKind::OngoingTask>> ongoingTasks;

  static void describe(Schema<TrackDef>& s);
};

struct TimelineDef {
  Source source;
  NumberExpr length;
  std::vector<TrackDef> tracks;
  /// Those of all tracks, in written order.
  std::vector<ClipDef> clips;

  void flattenTracks();
  static void describe(Schema<TimelineDef>& s);
};

template <>
inline constexpr std::array<std::string_view, 4> kChoices<Targeting> = kWordsOfTargeting;

enum class Commit : std::uint8_t { OnActivate, OnEnd, Manual };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<Commit>{"OnActivate", "OnEnd", "Manual"};

enum class Instancing : std::uint8_t { PerActor, PerExecution };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<Instancing>{"PerActor", "PerExecution"};

enum class NetExecution : std::uint8_t { LocalPredicted, ServerOnly };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<NetExecution>{"LocalPredicted", "ServerOnly"};

/// What a cast returns; and, with Refused, what a command may expect of an application.
enum class Result : std::uint8_t {
  Success,
  FailHasActivated,
  FailTagRequirement,
  FailCost,
  FailCooldown,
  FailOtherReason,
  /// The command waits, as its ability's `Buffer` lets it.
  Buffered,
  Refused,
};
template <>
inline constexpr std::array<std::string_view, 8> kChoices<Result>{"Success",  "FailHasActivated", "FailTagRequirement",
                                                                  "FailCost", "FailCooldown",     "FailOtherReason",
                                                                  "Buffered", "Refused"};

/// One of an ability's `SubActions`.
struct BranchDef : About {
  Routine actions;
};

/// The form of a `DamageTable` entry.
struct DamageRow {
  Ref<DamageTypeDef> type;

  static void describe(Schema<DamageRow>& s);
};

struct AbilityDef : About {
  Targeting targeting = Targeting::Enemy;
  /// `Targeting` is written, so no other unit may be aimed at.
  bool insistsOnTargeting = false;

  AttributeAmounts cost;
  Ref<EffectDef> costEffect;
  /// `Cooldown` or `CooldownTime`.
  NumberExpr cooldown;
  Ref<EffectDef> cooldownEffect;
  NumberExpr charges;
  Commit commit = Commit::OnActivate;

  TagList assetTags, ownedTags;
  TagQuery requiredTags, blockedTags, cancelsWithTags, blocksWithTags;
  TagQuery targetRequiredTags, targetBlockedTags, interruptedByTags;
  NumberExpr range;
  Condition condition;
  NumberExpr buffer;
  Ref<EffectDef> whileOwned;

  TagList activatedBy;
  /// Where that is written.
  Source activatedAt;

  Instancing instancing = Instancing::PerActor;
  bool passive = false;
  bool manualEnd = false;
  bool toggle = false;
  bool recastable = false;
  bool ignoresDisabling = false;
  bool hidden = false;
  NetExecution netExecution = NetExecution::LocalPredicted;

  Routine mainActions, onEnd, onCancel;
  std::optional<TimelineDef> timeline;
  std::vector<TriggerDef> triggers;

  /// Its declared variables, which last from cast to cast; and inside that, its tables and each cast's variables.
  ScopeId keptScope;
  ScopeId castScope;

  /// Whether any of its own actions does, so that a batch has a row for it even when that comes to nothing.
  bool damages = false;
  bool heals = false;
  /// It applies effects or calls actions, which may do either.
  bool delegates = false;
  /// One of its own actions revives its target, who may therefore be dead.
  bool revives = false;
  /// Something written in it listens for its release.
  bool hearsRelease = false;

  /// Casting it would do nothing: all that it has is its `WhileOwned`.
  bool isOnlyHeld = false;

  bool staysActive() const { return passive || manualEnd || toggle; }
  /// Several of its casts may run at once.
  bool overlaps() const { return instancing == Instancing::PerExecution; }
  /// It works with no command.
  bool isAutomatic() const { return passive || isOnlyHeld || !activatedBy.empty(); }
  bool hasButton() const { return !isAutomatic() && !hidden; }
  bool showsCasts() const { return !passive && !hidden; }
  static void describe(Schema<AbilityDef>& s);
};

}  // namespace gaslab::impl
