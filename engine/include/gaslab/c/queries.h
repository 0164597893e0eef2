// Asking a world, which changes nothing. A unit that has gone answers as it last was for ten seconds at least, and for
// as long as anything in the world refers to it. Then it is forgotten, and its id is stale for ever.
#pragma once

#include "gaslab/c/commands.h"
#include "gaslab/c/views.h"

GASLAB_BEGIN_C

/// Look each name up once, and keep its id.
GASLAB_API gaslab_Status gaslab_findAbility(gaslab_Context* context, gaslab_World world, const char* name,
                                            gaslab_AbilityId* result);
GASLAB_API gaslab_Status gaslab_findAttribute(gaslab_Context* context, gaslab_World world, const char* name,
                                              gaslab_AttributeId* result);
GASLAB_API gaslab_Status gaslab_findAttributeSet(gaslab_Context* context, gaslab_World world, const char* name,
                                                 gaslab_AttributeSetId* result);
GASLAB_API gaslab_Status gaslab_findEffect(gaslab_Context* context, gaslab_World world, const char* name,
                                           gaslab_EffectId* result);
GASLAB_API gaslab_Status gaslab_findPreset(gaslab_Context* context, gaslab_World world, const char* name,
                                           gaslab_PresetId* result);
/// The project must mention the tag, if only under `Tags`.
GASLAB_API gaslab_Status gaslab_findTag(gaslab_Context* context, gaslab_World world, const char* name,
                                        gaslab_TagId* result);
/// By its name in the scenario.
GASLAB_API gaslab_Status gaslab_findUnit(gaslab_Context* context, gaslab_World world, const char* name,
                                         gaslab_UnitId* result);

/// Ticks count from 0.
GASLAB_API gaslab_Status gaslab_tick(gaslab_Context* context, gaslab_World world, int32_t* result);
/// Ticks to a second.
GASLAB_API gaslab_Status gaslab_tickRate(gaslab_Context* context, gaslab_World world, int32_t* result);

/// Those that are present, dead or alive, oldest first.
GASLAB_API gaslab_Status gaslab_units(gaslab_Context* context, gaslab_World world, gaslab_UnitId* buffer,
                                      size_t capacity, size_t* count);
/// False for any other id, which is no error here.
GASLAB_API gaslab_Status gaslab_isPresent(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          bool* result);
GASLAB_API gaslab_Status gaslab_unit(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_UnitView* result);
/// As the sandbox calls it.
GASLAB_API gaslab_Status gaslab_unitName(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, char* buffer,
                                         size_t capacity, size_t* count);

GASLAB_API gaslab_Status gaslab_hasAttribute(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                             gaslab_AttributeId attribute, bool* result);
/// With its modifiers. It is an error if the unit lacks the attribute.
GASLAB_API gaslab_Status gaslab_current(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                        gaslab_AttributeId attribute, gaslab_Number* result);
/// Without its modifiers. It is an error if the unit lacks the attribute.
GASLAB_API gaslab_Status gaslab_base(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_AttributeId attribute, gaslab_Number* result);

/// Whether it has the tag, or one under it.
GASLAB_API gaslab_Status gaslab_hasTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                       gaslab_TagId tag, bool* result);
/// Grants of the tag and of those under it.
GASLAB_API gaslab_Status gaslab_tagCount(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                         gaslab_TagId tag, int32_t* result);
/// Those that it is granted, without their parents, sorted.
GASLAB_API gaslab_Status gaslab_tags(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_Name* buffer, size_t capacity, size_t* count);

/// Oldest first.
GASLAB_API gaslab_Status gaslab_effects(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                        gaslab_EffectView* buffer, size_t capacity, size_t* count);
/// Summed over the effect's instances.
GASLAB_API gaslab_Status gaslab_stacks(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                       gaslab_EffectId effect, int32_t* result);

/// Those that it has now, in the order that it first got them.
GASLAB_API gaslab_Status gaslab_abilities(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_AbilityView* buffer, size_t capacity, size_t* count);
GASLAB_API gaslab_Status gaslab_ability(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                        gaslab_AbilityId ability, gaslab_AbilityView* result);
/// As effects now leave them.
GASLAB_API gaslab_Status gaslab_costs(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                      gaslab_AbilityId ability, gaslab_CostView* buffer, size_t capacity,
                                      size_t* count);
/// Those that are running, oldest first, without passives.
GASLAB_API gaslab_Status gaslab_casts(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                      gaslab_CastView* buffer, size_t capacity, size_t* count);
/// What activating it would give.
GASLAB_API gaslab_Status gaslab_canActivate(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                            gaslab_AbilityId ability, const gaslab_CastDef* cast,
                                            gaslab_CastResult* result);
/// Every check that the cast would fail now, in the order that they are made. One that would be buffered has some.
GASLAB_API gaslab_Status gaslab_whyNot(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                       gaslab_AbilityId ability, const gaslab_CastDef* cast, gaslab_Reason* buffer,
                                       size_t capacity, size_t* count);

/// Its `Description`, with the expressions worked out. If the unit lacks it, that has the numbers of every level.
GASLAB_API gaslab_Status gaslab_describeAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                gaslab_AbilityId ability, char* buffer, size_t capacity, size_t* count);
/// Its `Description`, with the expressions worked out. Empty if the instance has gone.
GASLAB_API gaslab_Status gaslab_describeEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                               gaslab_InstanceId instance, char* buffer, size_t capacity,
                                               size_t* count);

/// Its `UnitVariables`.
GASLAB_API gaslab_Status gaslab_variables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_Value* buffer, size_t capacity, size_t* count);
/// Those that last from cast to cast, and then those of its newest running cast. None if the unit lacks the ability.
GASLAB_API gaslab_Status gaslab_abilityVariables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                 gaslab_AbilityId ability, gaslab_Value* buffer, size_t capacity,
                                                 size_t* count);
/// None if the instance has gone.
GASLAB_API gaslab_Status gaslab_effectVariables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                                gaslab_InstanceId instance, gaslab_Value* buffer, size_t capacity,
                                                size_t* count);

GASLAB_API gaslab_Status gaslab_projectiles(gaslab_Context* context, gaslab_World world, gaslab_ProjectileView* buffer,
                                            size_t capacity, size_t* count);
GASLAB_API gaslab_Status gaslab_areas(gaslab_Context* context, gaslab_World world, gaslab_AreaView* buffer,
                                      size_t capacity, size_t* count);
GASLAB_API gaslab_Status gaslab_walls(gaslab_Context* context, gaslab_World world, gaslab_WallView* buffer,
                                      size_t capacity, size_t* count);

GASLAB_END_C
