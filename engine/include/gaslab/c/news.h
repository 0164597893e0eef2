// What a world tells its game, which polls for it.
#pragma once

#include "gaslab/c/values.h"

GASLAB_BEGIN_C

/// What an event is about. A game hears none of commands, rotations, actions, triggers, clips, skipped modifiers,
/// searches or errors, and hears of attributes, tags and cues as other kinds of news.
typedef int32_t gaslab_EventKind;
enum {
  GASLAB_EVENT_SPAWN,
  GASLAB_EVENT_DESPAWN,
  GASLAB_EVENT_COMMAND,
  GASLAB_EVENT_ROTATION,
  GASLAB_EVENT_ACTION,
  GASLAB_EVENT_ACTION_END,
  GASLAB_EVENT_TRIGGER,
  GASLAB_EVENT_SIGNAL,
  GASLAB_EVENT_CAST,
  GASLAB_EVENT_CAST_FAILED,
  GASLAB_EVENT_RECAST,
  GASLAB_EVENT_CAST_ENDED,
  GASLAB_EVENT_CAST_CANCELLED,
  GASLAB_EVENT_COOLDOWN,
  GASLAB_EVENT_CHARGES,
  GASLAB_EVENT_ABILITY_GRANTED,
  GASLAB_EVENT_ABILITY_REMOVED,
  GASLAB_EVENT_CLIP_START,
  GASLAB_EVENT_CLIP_END,
  GASLAB_EVENT_EFFECT_EXECUTED,
  GASLAB_EVENT_EFFECT_ADDED,
  GASLAB_EVENT_EFFECT_REFUSED,
  GASLAB_EVENT_EFFECT_STACKS,
  GASLAB_EVENT_EFFECT_REFRESHED,
  GASLAB_EVENT_EFFECT_OVERFLOW,
  GASLAB_EVENT_EFFECT_ACTIVATED,
  GASLAB_EVENT_EFFECT_DEACTIVATED,
  GASLAB_EVENT_EFFECT_BEAT,
  GASLAB_EVENT_EFFECT_EXPIRED,
  GASLAB_EVENT_EFFECT_REMOVED,
  GASLAB_EVENT_MODIFIER_SKIPPED,
  GASLAB_EVENT_ATTRIBUTE,
  GASLAB_EVENT_TAG,
  GASLAB_EVENT_DAMAGE,
  GASLAB_EVENT_ABSORB,
  GASLAB_EVENT_HEAL,
  GASLAB_EVENT_DEATH,
  GASLAB_EVENT_REVIVE,
  GASLAB_EVENT_SEARCH,
  GASLAB_EVENT_PROJECTILE,
  GASLAB_EVENT_PROJECTILE_HIT,
  GASLAB_EVENT_PROJECTILE_END,
  GASLAB_EVENT_AREA,
  GASLAB_EVENT_AREA_ENTER,
  GASLAB_EVENT_AREA_EXIT,
  GASLAB_EVENT_AREA_BEAT,
  GASLAB_EVENT_AREA_END,
  GASLAB_EVENT_MOVE,
  GASLAB_EVENT_CUE,
  GASLAB_EVENT_CUE_START,
  GASLAB_EVENT_CUE_END,
  GASLAB_EVENT_ERROR,
  GASLAB_EVENT_BUFFERED,
  GASLAB_EVENT_MISSED,
  GASLAB_EVENT_REDIRECT,
  GASLAB_EVENT_BLOCKED,
  GASLAB_EVENT_WALL,
  GASLAB_EVENT_WALL_END,
  GASLAB_EVENT_CLOCK,
  GASLAB_EVENT_SHIELD,
};

/// A line of the sandbox's log. A signal is an event that `SendEvent` sent.
typedef struct gaslab_Event {
  gaslab_EventKind kind;
  int32_t tick;
  /// Who it happened to: the caster of a cast, the holder of an effect, the victim of damage.
  gaslab_UnitId unit;
  /// The other party, if there is one: a cast's target, an effect's or damage's source.
  gaslab_UnitId other;
  /// The ability, effect, damage type, projectile, area or signal.
  gaslab_Name subject;
  /// Of damage, healing or a signal; a cast's level; an effect's or cooldown's seconds; stacks or charges.
  gaslab_Number amount;
  /// The ability behind damage, healing or a death, even through an effect. It may be empty.
  gaslab_Name ability;
  /// That effect. It may be empty.
  gaslab_Name effect;
  bool critical;
} gaslab_Event;

/// Whether a cue plays once, or starts or ends.
typedef int32_t gaslab_CuePhase;
enum { GASLAB_CUE_INSTANT, GASLAB_CUE_START, GASLAB_CUE_END };

/// Something to show or to sound.
typedef struct gaslab_Cue {
  gaslab_CuePhase phase;
  int32_t tick;
  gaslab_Name name;
  /// Whom it plays on.
  gaslab_UnitId unit;
  gaslab_UnitId source;
  /// Pairs an end with its start. 0 for an instant one.
  uint64_t serial;
  /// Those of the cue's definition, and over them those of the action.
  const gaslab_Value* parameters;
  size_t parameterCount;
} gaslab_Cue;

/// One grant of a tag came or went.
typedef struct gaslab_TagChange {
  gaslab_UnitId unit;
  gaslab_TagId tag;
  gaslab_Name name;
  bool added;
  /// Grants of this very tag now: it is new at 1 if it was added, and gone at 0.
  int32_t count;
} gaslab_TagChange;

/// An attribute's base or current value changed.
typedef struct gaslab_AttributeChange {
  gaslab_UnitId unit;
  gaslab_AttributeId attribute;
  gaslab_Name name;
  gaslab_Number baseBefore;
  gaslab_Number base;
  gaslab_Number currentBefore;
  gaslab_Number current;
} gaslab_AttributeChange;

/// Kinds of news, as bits.
typedef int32_t gaslab_NewsKinds;
enum {
  GASLAB_NEWS_NONE = 0,
  GASLAB_NEWS_EVENT = 1,
  GASLAB_NEWS_CUE = 2,
  GASLAB_NEWS_TAG = 4,
  GASLAB_NEWS_ATTRIBUTE = 8,
  GASLAB_NEWS_ALL = 15,
};

/// One thing that happened. Only the field of its kind is filled in; the others are all zeros.
typedef struct gaslab_News {
  gaslab_NewsKinds kind;
  gaslab_Event event;
  gaslab_Cue cue;
  gaslab_TagChange tag;
  gaslab_AttributeChange attribute;
} gaslab_News;

/// Chooses the kinds of news that it keeps from now on, until they are polled. At first it keeps none, which costs
/// nothing. The choice is no part of a snapshot or a save, and changes no hash.
GASLAB_API gaslab_Status gaslab_listen(gaslab_Context* context, gaslab_World world, gaslab_NewsKinds kinds);
/// Takes the oldest news, whose kind is GASLAB_NEWS_NONE if there is no more. The world may be asked and commanded
/// between polls. News from before a restore or a load stays, and a tick that is played again is heard again.
GASLAB_API gaslab_Status gaslab_poll(gaslab_Context* context, gaslab_World world, gaslab_News* news);
/// The cues that were heard to start, and that have not ended: what to show after a restore or a load.
GASLAB_API gaslab_Status gaslab_lastingCues(gaslab_Context* context, gaslab_World world, gaslab_Cue* buffer,
                                            size_t capacity, size_t* count);

GASLAB_END_C
