#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

gaslab_Status gaslab_setPosition(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                 gaslab_Point position) {
  return attempt(context, [&] { context->commands(world).setPosition({unit.value}, from(position)); });
}

gaslab_Status gaslab_setFacing(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_Number degrees) {
  return attempt(context, [&] { context->commands(world).setFacing({unit.value}, {degrees}); });
}

gaslab_Status gaslab_walk(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_Point destination) {
  return attempt(context, [&] { context->commands(world).walk({unit.value}, from(destination)); });
}

gaslab_Status gaslab_stopWalking(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit) {
  return attempt(context, [&] { context->commands(world).stopWalking({unit.value}); });
}

gaslab_Status gaslab_stopMove(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, bool* result) {
  return attempt(context, [&] { store(result, context->commands(world).stopMove({unit.value})); });
}

gaslab_Status gaslab_revive(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                            const gaslab_Number* health, bool* result) {
  return attempt(context, [&] { store(result, context->commands(world).revive({unit.value}, from(health))); });
}

gaslab_Status gaslab_setLevel(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_Number level) {
  return attempt(context, [&] { context->commands(world).setLevel({unit.value}, {level}); });
}

gaslab_Status gaslab_setBase(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                             gaslab_AttributeId attribute, gaslab_Number value) {
  return attempt(context, [&] { context->commands(world).setBase({unit.value}, {attribute.value}, {value}); });
}

gaslab_Status gaslab_addAttributeSet(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_AttributeSetId set) {
  return attempt(context, [&] { context->commands(world).addAttributeSet({unit.value}, {set.value}); });
}

gaslab_Status gaslab_addTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_TagId tag) {
  return attempt(context, [&] { context->commands(world).addTag({unit.value}, {tag.value}); });
}

gaslab_Status gaslab_removeTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_TagId tag) {
  return attempt(context, [&] { context->commands(world).removeTag({unit.value}, {tag.value}); });
}

gaslab_Status gaslab_grantAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                  gaslab_AbilityId ability, const gaslab_Number* level) {
  return attempt(context, [&] { context->commands(world).grantAbility({unit.value}, {ability.value}, from(level)); });
}

gaslab_Status gaslab_removeAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                   gaslab_AbilityId ability) {
  return attempt(context, [&] { context->commands(world).removeAbility({unit.value}, {ability.value}); });
}

gaslab_Status gaslab_setAbilityLevel(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_AbilityId ability, gaslab_Number level) {
  return attempt(context, [&] { context->commands(world).setAbilityLevel({unit.value}, {ability.value}, {level}); });
}

gaslab_Status gaslab_activate(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AbilityId ability,
                              const gaslab_CastDef* cast, gaslab_CastResult* result) {
  return attempt(context,
                 [&] { store(result, context->commands(world).activate({unit.value}, {ability.value}, from(cast))); });
}

gaslab_Status gaslab_release(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AbilityId ability,
                             const gaslab_CastDef* aim, bool* result) {
  return attempt(context,
                 [&] { store(result, context->commands(world).release({unit.value}, {ability.value}, from(aim))); });
}

gaslab_Status gaslab_endAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                gaslab_AbilityId ability, bool* result) {
  return attempt(context, [&] { store(result, context->commands(world).endAbility({unit.value}, {ability.value})); });
}

gaslab_Status gaslab_cancelAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                   gaslab_AbilityId ability, bool* result) {
  return attempt(context,
                 [&] { store(result, context->commands(world).cancelAbility({unit.value}, {ability.value})); });
}

gaslab_Status gaslab_applyEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId target,
                                 const gaslab_EffectDef* effect, gaslab_Applied* result) {
  return attempt(context, [&] { store(result, context->commands(world).applyEffect({target.value}, from(effect))); });
}

gaslab_Status gaslab_removeEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                  gaslab_EffectId effect, const int32_t* stacks) {
  return attempt(context, [&] {
    context->commands(world).removeEffect({unit.value}, {effect.value}, stacks ? std::optional(*stacks) : std::nullopt);
  });
}

gaslab_Status gaslab_removeEffectsWithTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                          gaslab_TagId tag) {
  return attempt(context, [&] { context->commands(world).removeEffectsWithTag({unit.value}, {tag.value}); });
}

gaslab_Status gaslab_removeInstance(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                    gaslab_InstanceId instance, bool* result) {
  return attempt(context,
                 [&] { store(result, context->commands(world).removeInstance({unit.value}, {instance.value})); });
}

gaslab_Status gaslab_prepareEffect(gaslab_Context* context, gaslab_World world, const gaslab_EffectDef* effect,
                                   gaslab_PreparedId* result) {
  return attempt(context, [&] { store(result, context->commands(world).prepareEffect(from(effect))); });
}

gaslab_Status gaslab_applyPrepared(gaslab_Context* context, gaslab_World world, gaslab_UnitId target,
                                   gaslab_PreparedId prepared, gaslab_Applied* result) {
  return attempt(context,
                 [&] { store(result, context->commands(world).applyPrepared({target.value}, {prepared.value})); });
}

gaslab_Status gaslab_discardPrepared(gaslab_Context* context, gaslab_World world, gaslab_PreparedId prepared) {
  return attempt(context, [&] { context->commands(world).discardPrepared({prepared.value}); });
}

gaslab_Status gaslab_sendEvent(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_TagId event,
                               gaslab_UnitId other, gaslab_Number amount, const gaslab_Point* point) {
  return attempt(context, [&] {
    context->commands(world).sendEvent({unit.value}, {event.value}, {other.value}, {amount}, from(point));
  });
}

gaslab_Status gaslab_endProjectile(gaslab_Context* context, gaslab_World world, uint64_t projectile,
                                   const gaslab_Point* wall, bool* result) {
  return attempt(context, [&] { store(result, context->commands(world).endProjectile(projectile, from(wall))); });
}

gaslab_Status gaslab_hitWithProjectile(gaslab_Context* context, gaslab_World world, uint64_t projectile,
                                       gaslab_UnitId unit, const gaslab_Point* at, bool* result) {
  return attempt(
      context, [&] { store(result, context->commands(world).hitWithProjectile(projectile, {unit.value}, from(at))); });
}
