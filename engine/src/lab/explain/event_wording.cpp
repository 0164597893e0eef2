// Chooses each event's sentence, and fills it in.
#include <array>

#include "host/command.h"
#include "lab/explain/narrator.h"
#include "language/description/inserts.h"
#include "model/stand_ins.h"
#include "sim/abilities/timelines.h"
#include "sim/expr/verdict.h"

namespace gaslab::impl {

class EventWording {
 public:
  EventWording(const Narrator& narrator, EventRef event)
      : narrator_(narrator),
        sim_(narrator.sim_),
        event_(event),
        record_(narrator.trace_[event]),
        unit_(narrator_.nameOf_(record_.unit)),
        subject_(spokenName(narrator.subjectOf(record_))) {}

  Message message() const {
    if (record_.kind <= EventKind::Signal) return ofScripts();
    if (record_.kind <= EventKind::ClipEnd) return ofAbilities();
    if (record_.kind <= EventKind::ModifierSkipped) return ofEffects();
    if (record_.kind <= EventKind::Revive) return ofValues();
    return record_.kind <= EventKind::Error ? ofSpaceAndCues() : ofKits();
  }

 private:
  /// The log has just named the ability that a projectile or area belongs to, so `Shoot.Arrow` is `Arrow`.
  std::string spokenName(const std::string& name) const {
    const bool isInSpace = isBetween(record_.kind, EventKind::Projectile, EventKind::AreaEnd) ||
                           isBetween(record_.kind, EventKind::Missed, EventKind::Blocked);
    return isInSpace ? name.substr(name.rfind('.') + 1) : name;
  }

  /// Most sentences start from who it happened to, and what it concerns.
  template <class... More>
  Message with(Msg code, const More&... more) const {
    return say(code, unit_, subject_, more...);
  }

  std::string other() const { return narrator_.nameOf_(record_.other); }

  /// A piece that names the other party, unless there is none but the unit itself.
  std::string naming(Msg piece) const {
    return record_.other && record_.other != record_.unit ? say(piece, other()).text : "";
  }

  static Message pieceIf(bool wanted, Msg piece, Number number) { return wanted ? say(piece, number) : Message(); }

  std::string byOrigin(Msg piece) const {
    const About* origin = narrator_.originOf(record_);
    return origin ? say(piece, origin->name).text : "";
  }

  /// Who dealt a blow, and with what.
  std::string dealer() const {
    const About* origin = narrator_.originOf(record_);
    return origin ? say(Msg::Owned, other(), origin->name).text : other();
  }

  const TraceDetail* detail() const { return narrator_.trace_.detailOf(event_); }
  Message detailInWords() const { return {.text = detail()->text, .brief = detail()->brief}; }
  Message reasons() const { return reasonsOf(narrator_.nameOf_, detail()->checks); }

  /// A game's command that a script could have given is told as that would be.
  static std::optional<Verb> inScripts(host::Verb verb) {
    using enum host::Verb;
    static constexpr std::array kInOrder{Activate,     CancelAbility, EndAbility, ApplyEffect,
                                         RemoveEffect, AddTag,        RemoveTag};
    const auto found = std::ranges::find(kInOrder, verb);
    return found == kInOrder.end() ? std::nullopt : std::optional(static_cast<Verb>(found - kInOrder.begin()));
  }

  Message ofCommand() const {
    static constexpr std::array kCodes{Msg::LogCommandCast,      Msg::LogCommandCancel,  Msg::LogCommandEnd,
                                       Msg::LogCommandApply,     Msg::LogCommandRemove,  Msg::LogCommandAddTag,
                                       Msg::LogCommandRemoveTag, Msg::LogCommandActions, Msg::LogCommandRelease,
                                       Msg::LogCommandWalk,      Msg::LogCommandStop,    Msg::LogCommandControl};
    const auto called = static_cast<host::Verb>(record_.variant);
    const std::optional<Verb> verb = record_.b == kZero ? static_cast<Verb>(record_.variant) : inScripts(called);
    if (!verb) return with(subject_.empty() ? Msg::LogCall : Msg::LogCallWith, labelOf(called).first);
    const bool isAimed = verb == Verb::Cast || verb == Verb::Actions || verb == Verb::Release;
    return with(kCodes[static_cast<std::size_t>(*verb)],
                isAimed ? naming(Msg::PieceAt) : narrator_.nameOf_(record_.other ? record_.other : record_.unit));
  }

  Message ofTrigger() const {
    const About* owner = narrator_.ownerOfTrigger(record_.source);
    return owner ? with(Msg::LogTriggerOf, owner->name) : with(Msg::LogTrigger);
  }

  static Message noting(const StandIns& standIns, const Message& message) {
    const std::string names = standIns.names();
    return names.empty() ? message : say(Msg::WithStandIns, message, names);
  }

  Message ofAction() const {
    const Instruction& instruction = sim_.model[record_.about<Instruction>()];
    const ActionDef* own = actionCalledBy(sim_.model, instruction);
    Msg code = Msg::LogAction;
    if (own && own->isGames) code = own->supplied ? Msg::LogGamesAction : Msg::LogStandIn;
    return noting(StandIns(sim_.model).in(instruction), with(code, byOrigin(Msg::PieceIn)));
  }

  Message ofLanding(const Message& message) const {
    return noting(StandIns(sim_.model).in(sim_.model[record_.about<EffectDef>()]), message);
  }

  Message ofScripts() const {
    switch (record_.kind) {
      case EventKind::Spawn: return record_.other ? say(Msg::LogSummon, unit_, other()) : say(Msg::LogSpawn, unit_);
      case EventKind::Despawn: return say(Msg::LogDespawn, unit_);
      case EventKind::Command: return ofCommand();
      case EventKind::Rotation: return with(Msg::LogRotation, record_.a);
      case EventKind::Action: return ofAction();
      case EventKind::ActionEnd: return with(Msg::LogActionEnd, byOrigin(Msg::PieceIn));
      case EventKind::Trigger: return ofTrigger();
      default:
        return with(Msg::LogSignal, naming(Msg::PieceFrom), pieceIf(record_.a != kZero, Msg::PieceAmount, record_.a));
    }
  }

  Message ofCooldown() const {
    const bool hasCharges = sim_.model[record_.about<AbilityDef>()].charges.given();
    if (record_.a == kLargest) return with(Msg::LogCooldownEndless);
    if (record_.a == kZero) return with(Msg::LogCooldownCleared);
    return with(hasCharges ? Msg::LogRecharge : Msg::LogCooldown, record_.a);
  }

  Message ofClip() const {
    const ClipDef& clip = sim_.model[record_.about<AbilityDef>()].timeline->clips[countOf(record_.a)];
    const Msg start = clip.isMark() ? Msg::LogMark : Msg::LogClipStart;
    return with(record_.kind == EventKind::ClipEnd ? Msg::LogClipEnd : start, labelOf(sim_.model, clip));
  }

  Message ofAbilities() const {
    switch (record_.kind) {
      case EventKind::Cast:
        if (sim_.model[record_.about<AbilityDef>()].passive) return with(Msg::LogPassive);
        return with(record_.variant == 1 ? Msg::LogCastCopy : Msg::LogCast, naming(Msg::PieceAt),
                    pieceIf(record_.a != kOne, Msg::PieceLevel, record_.a));
      case EventKind::CastFailed:
        return with(Msg::LogCastFailed, wordFor(static_cast<Result>(record_.variant)), reasons());
      case EventKind::Recast: return with(Msg::LogRecast, naming(Msg::PieceAt));
      case EventKind::CastEnded: return with(Msg::LogCastEnded);
      case EventKind::CastCancelled: return with(Msg::LogCastCancelled, byOther());
      case EventKind::Cooldown: return ofCooldown();
      case EventKind::Charges: return with(Msg::LogCharges, record_.a);
      case EventKind::AbilityGranted: return with(Msg::LogAbilityGranted, byOrigin(Msg::PieceFrom));
      case EventKind::AbilityRemoved: return with(Msg::LogAbilityRemoved);
      default: return ofClip();
    }
  }

  /// What cut a cast or an effect short, unless it did so itself.
  std::string byOther() const {
    if (record_.cause && narrator_.trace_[record_.cause].kind == EventKind::Death) return say(Msg::PieceByDeath).text;
    const About* origin = narrator_.originOf(record_);
    const bool isUsedUp = record_.cause && narrator_.trace_[record_.cause].kind == EventKind::Absorb;
    if (isUsedUp) return say(Msg::PieceUsedUp).text;
    return origin && origin->name != subject_ ? say(Msg::PieceBy, origin->name).text : "";
  }

  Message ofEffects() const {
    const Message time = pieceIf(record_.a != kLargest, Msg::PieceFor, record_.a);
    switch (record_.kind) {
      case EventKind::EffectExecuted: return ofLanding(with(Msg::LogEffectExecuted, naming(Msg::PieceFrom)));
      case EventKind::EffectAdded: return ofLanding(with(Msg::LogEffectAdded, naming(Msg::PieceFrom), time));
      case EventKind::EffectRefused: return with(Msg::LogEffectRefused, naming(Msg::PieceFrom), reasons());
      case EventKind::EffectStacks:
        return with(record_.variant ? Msg::LogEffectStacksRefreshed : Msg::LogEffectStacks, record_.a);
      case EventKind::EffectRefreshed:
        return record_.a == kLargest ? with(Msg::LogEffectReapplied) : with(Msg::LogEffectRefreshed, record_.a);
      case EventKind::EffectOverflow: return with(Msg::LogEffectOverflow, record_.a);
      case EventKind::EffectActivated: return with(Msg::LogEffectActivated);
      case EventKind::EffectDeactivated: return with(Msg::LogEffectDeactivated, reasons());
      case EventKind::EffectBeat:
        return with(Msg::LogEffectBeat, pieceIf(record_.a != kOne, Msg::PieceStacks, record_.a));
      case EventKind::EffectExpired: return with(Msg::LogEffectExpired);
      case EventKind::EffectRemoved: return with(Msg::LogEffectRemoved, byOther());
      default: return with(Msg::LogModifierSkipped, byOrigin(Msg::PieceFrom));
    }
  }

  Message ofAttribute() const {
    const Reading before = narrator_.trace_.before(record_);
    const bool isShare = isPercentage(sim_.model, record_.about<AttributeDef>());
    const Readout now{record_.b, isShare};
    if (before.current == record_.b)
      return with(Msg::LogBase, Readout{before.base, isShare}, Readout{record_.a, isShare}, now);
    return with(record_.b < before.current ? Msg::LogAttributeFalls : Msg::LogAttributeRises,
                Readout{before.current, isShare}, now);
  }

  Message ofTag() const {
    const bool isGained = record_.variant == 1;
    if (record_.a == (isGained ? kOne : kZero)) return with(isGained ? Msg::LogTagGained : Msg::LogTagLost);
    return with(Msg::LogTagCount, record_.a);
  }

  Message ofValues() const {
    const Message raw = pieceIf(record_.a != record_.b, Msg::PieceRaw, record_.b);
    switch (record_.kind) {
      case EventKind::Attribute: return ofAttribute();
      case EventKind::Tag: return ofTag();
      case EventKind::Damage:
        return detail() ? say(Msg::LogDamageParts, unit_, detailInWords(), record_.a, dealer(), raw)
                        : with(Msg::LogDamage, record_.a, dealer(), raw);
      case EventKind::Absorb: return with(Msg::LogAbsorb, record_.a, record_.b);
      case EventKind::Heal: return say(Msg::LogHeal, unit_, record_.a, dealer(), raw);
      case EventKind::Death: return say(Msg::LogDeath, unit_, naming(Msg::PieceKilledBy));
      default: return say(Msg::LogRevive, unit_, byOrigin(Msg::PieceBy));
    }
  }

  Message ofMove() const {
    const Message goal = wordsFor(sim_, ValueType::Point, Cell::of(Point{record_.a, record_.b}));
    return record_.other == record_.unit ? say(Msg::LogMove, unit_, goal) : say(Msg::LogPushed, unit_, goal, other());
  }

  Message parameters() const { return detail() ? say(Msg::PieceAside, detailInWords()) : Message(); }

  Message ofSpaceAndCues() const {
    switch (record_.kind) {
      case EventKind::Search: return say(Msg::LogSearch, unit_, detail()->text);
      case EventKind::Projectile: return with(Msg::LogProjectile, naming(Msg::PieceAt));
      case EventKind::ProjectileHit: return with(Msg::LogProjectileHit, other());
      case EventKind::ProjectileEnd: return with(Msg::LogProjectileEnd);
      case EventKind::Area: return with(Msg::LogArea);
      case EventKind::AreaEnter: return with(Msg::LogAreaEnter);
      case EventKind::AreaExit: return with(Msg::LogAreaExit);
      case EventKind::AreaBeat: return with(Msg::LogAreaBeat);
      case EventKind::AreaEnd: return with(Msg::LogAreaEnd);
      case EventKind::Move: return ofMove();
      case EventKind::Cue: return with(Msg::LogCue, parameters());
      case EventKind::CueStart: return with(Msg::LogCueStart, parameters());
      case EventKind::CueEnd: return with(Msg::LogCueEnd);
      default: break;
    }
    return say(static_cast<Severity>(record_.variant) == Severity::Error ? Msg::LogError : Msg::LogWarning,
               detailInWords());
  }

  Message ofKits() const {
    const bool isShot = record_.subject != kNoIndex;
    switch (record_.kind) {
      case EventKind::Buffered: return with(Msg::LogBuffered, record_.a);
      case EventKind::Missed:
        if (record_.variant == 1) return say(Msg::LogUnmoved, unit_, dealer());
        return say(Msg::LogMissed, unit_, isShot ? say(Msg::Owned, other(), subject_).text : dealer());
      case EventKind::Redirect: return with(Msg::LogRedirect, naming(Msg::PieceAt));
      case EventKind::Blocked: return say(Msg::LogBlocked, isShot ? say(Msg::Owned, unit_, subject_).text : unit_);
      case EventKind::Wall: return say(Msg::LogWall, unit_, byOrigin(Msg::PieceIn));
      case EventKind::WallEnd: return say(Msg::LogWallEnd, unit_);
      case EventKind::Shield: return with(Msg::LogShield, record_.b);
      default: break;
    }
    if (record_.a == kZero) return say(Msg::LogClockStops, unit_);
    return say(record_.a == record_.b ? Msg::LogClock : Msg::LogClocks, unit_, record_.a, record_.b);
  }

  const Narrator& narrator_;
  const Sim& sim_;
  EventRef event_;
  const TraceRecord& record_;
  std::string unit_;
  std::string subject_;
};

Message Narrator::messageOf(EventRef event) const { return EventWording(*this, event).message(); }

}  // namespace gaslab::impl
