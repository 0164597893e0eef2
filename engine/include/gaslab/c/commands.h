// Commanding a world. A command takes effect at once, with all that it sets off. Its units must be present. Its
// `result` may be NULL.
#pragma once

#include "gaslab/c/views.h"

GASLAB_BEGIN_C

/// With no target and no point, a cast is aimed as its ability's `Targeting` says.
typedef struct gaslab_CastDef {
  gaslab_UnitId target;
  bool hasPoint;
  gaslab_Point point;
  /// Values for the ability's variables.
  const gaslab_Value* arguments;
  size_t argumentCount;
} gaslab_CastDef;

/// An effect to apply.
typedef struct gaslab_EffectDef {
  gaslab_EffectId effect;
  /// By default its target; a prepared effect must have one.
  gaslab_UnitId source;
  bool hasLevel;
  /// By default the source's.
  gaslab_Number level;
  bool hasDuration;
  /// In place of the effect's own `Duration`.
  gaslab_Number duration;
  /// How many times it is applied; by default, once.
  int32_t stacks;
  /// Numbers for its `setByCaller`.
  const gaslab_Value* setByCaller;
  size_t setByCallerCount;
} gaslab_EffectDef;

/// It stops no `Move` that is under way, and no wall stops it.
GASLAB_API gaslab_Status gaslab_setPosition(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                            gaslab_Point position);
GASLAB_API gaslab_Status gaslab_setFacing(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_Number degrees);
/// As a script's `Walk`: at its `MOVE_SPEED`, whenever it can, and with its rotation set aside until it is there.
GASLAB_API gaslab_Status gaslab_walk(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_Point destination);
GASLAB_API gaslab_Status gaslab_stopWalking(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit);
/// Ends its dash or push where it now is, with no `OnWall`. Says whether it had one.
GASLAB_API gaslab_Status gaslab_stopMove(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, bool* result);
/// With this much health; if that is NULL, with all. Says whether it was dead.
GASLAB_API gaslab_Status gaslab_revive(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                       const gaslab_Number* health, bool* result);
GASLAB_API gaslab_Status gaslab_setLevel(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                         gaslab_Number level);
/// It is an error for an attribute that has a `Formula`. Health that reaches 0 kills.
GASLAB_API gaslab_Status gaslab_setBase(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                        gaslab_AttributeId attribute, gaslab_Number value);
/// Does nothing if the unit has it. Its lasting effects take hold of the new attributes.
GASLAB_API gaslab_Status gaslab_addAttributeSet(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                gaslab_AttributeSetId set);
/// Fixed tags are counted: each that is added wants its own removal.
GASLAB_API gaslab_Status gaslab_addTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                       gaslab_TagId tag);
GASLAB_API gaslab_Status gaslab_removeTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_TagId tag);

/// Grants are counted too. If the level is NULL, the ability follows the unit's.
GASLAB_API gaslab_Status gaslab_grantAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                             gaslab_AbilityId ability, const gaslab_Number* level);
GASLAB_API gaslab_Status gaslab_removeAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                              gaslab_AbilityId ability);
GASLAB_API gaslab_Status gaslab_setAbilityLevel(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                gaslab_AbilityId ability, gaslab_Number level);
/// A cast that the rules refuse is no error: the result says so.
GASLAB_API gaslab_Status gaslab_activate(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                         gaslab_AbilityId ability, const gaslab_CastDef* cast,
                                         gaslab_CastResult* result);
/// Lets go of its key: its casts hear `Event.Input.Released`, and a target or a point aims the newest anew. It takes no
/// arguments. Says whether it was active.
GASLAB_API gaslab_Status gaslab_release(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                        gaslab_AbilityId ability, const gaslab_CastDef* aim, bool* result);
/// Says whether it was active.
GASLAB_API gaslab_Status gaslab_endAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                           gaslab_AbilityId ability, bool* result);
/// Says whether it was active.
GASLAB_API gaslab_Status gaslab_cancelAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                              gaslab_AbilityId ability, bool* result);

/// Its source need not be present any more, but must not be forgotten.
GASLAB_API gaslab_Status gaslab_applyEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId target,
                                            const gaslab_EffectDef* effect, gaslab_Applied* result);
/// Takes this many stacks, oldest first; if that is NULL, all.
GASLAB_API gaslab_Status gaslab_removeEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                             gaslab_EffectId effect, const int32_t* stacks);
/// By their asset or granted tags.
GASLAB_API gaslab_Status gaslab_removeEffectsWithTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                     gaslab_TagId tag);
/// Says whether it was still there.
GASLAB_API gaslab_Status gaslab_removeInstance(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                               gaslab_InstanceId instance, bool* result);
/// Fixes the effect's level and caller's values now, and each `snapshot()` that reads neither the target nor a
/// variable. The rest are taken when it is applied, which may be any number of times until it is discarded.
GASLAB_API gaslab_Status gaslab_prepareEffect(gaslab_Context* context, gaslab_World world,
                                              const gaslab_EffectDef* effect, gaslab_PreparedId* result);
GASLAB_API gaslab_Status gaslab_applyPrepared(gaslab_Context* context, gaslab_World world, gaslab_UnitId target,
                                              gaslab_PreparedId prepared, gaslab_Applied* result);
GASLAB_API gaslab_Status gaslab_discardPrepared(gaslab_Context* context, gaslab_World world,
                                                gaslab_PreparedId prepared);

/// Raises an event for the unit's triggers and `WaitEvent`s, with its `$OTHER` (if nobody, itself), its `$AMOUNT` and
/// its `$EVENT.point` (if NULL, where `$OTHER` stands).
GASLAB_API gaslab_Status gaslab_sendEvent(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_TagId event, gaslab_UnitId other, gaslab_Number amount,
                                          const gaslab_Point* point);

/// Ends the projectile of this serial, whose `OnEnd` runs. Unless the wall is NULL, it is first put at that point and
/// blocked. Says whether it was still flying.
GASLAB_API gaslab_Status gaslab_endProjectile(gaslab_Context* context, gaslab_World world, uint64_t projectile,
                                              const gaslab_Point* wall, bool* result);
/// It touches the unit at that point, or if that is NULL, where it is. If it may hit that unit and has not yet, its
/// `OnHit` runs and it ends, unless it can `Pierce`. Says whether it hit.
GASLAB_API gaslab_Status gaslab_hitWithProjectile(gaslab_Context* context, gaslab_World world, uint64_t projectile,
                                                  gaslab_UnitId unit, const gaslab_Point* at, bool* result);

GASLAB_END_C
