#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

namespace {

/// Such a result points to nothing but names.
template <class Out, class Question>
gaslab_Status ask(gaslab_Context* context, gaslab_World world, Out* result, Question question) {
  return attempt(context,
                 [&] { needed(result, "the result") = Lender(*context).of(question(context->queries(world))); });
}

template <class Item, class Question>
gaslab_Status ask(gaslab_Context* context, gaslab_World world, const Buffer<Item>& buffer, Question question) {
  return attempt(context, [&] { buffer.fill(*context, question(context->queries(world))); });
}

}  // namespace

gaslab_Status gaslab_findAbility(gaslab_Context* context, gaslab_World world, const char* name,
                                 gaslab_AbilityId* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.findAbility(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findAttribute(gaslab_Context* context, gaslab_World world, const char* name,
                                   gaslab_AttributeId* result) {
  return ask(context, world, result,
             [&](const host::Queries& w) { return w.findAttribute(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findAttributeSet(gaslab_Context* context, gaslab_World world, const char* name,
                                      gaslab_AttributeSetId* result) {
  return ask(context, world, result,
             [&](const host::Queries& w) { return w.findAttributeSet(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findEffect(gaslab_Context* context, gaslab_World world, const char* name,
                                gaslab_EffectId* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.findEffect(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findPreset(gaslab_Context* context, gaslab_World world, const char* name,
                                gaslab_PresetId* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.findPreset(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findTag(gaslab_Context* context, gaslab_World world, const char* name, gaslab_TagId* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.findTag(textFrom(name, "the name")); });
}

gaslab_Status gaslab_findUnit(gaslab_Context* context, gaslab_World world, const char* name, gaslab_UnitId* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.findUnit(textFrom(name, "the name")); });
}

gaslab_Status gaslab_tick(gaslab_Context* context, gaslab_World world, int32_t* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.tick(); });
}

gaslab_Status gaslab_tickRate(gaslab_Context* context, gaslab_World world, int32_t* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.tickRate(); });
}

gaslab_Status gaslab_units(gaslab_Context* context, gaslab_World world, gaslab_UnitId* buffer, size_t capacity,
                           size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count), [&](const host::Queries& w) { return w.units(); });
}

gaslab_Status gaslab_isPresent(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, bool* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.isPresent({unit.value}); });
}

gaslab_Status gaslab_unit(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_UnitView* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.unit({unit.value}); });
}

gaslab_Status gaslab_unitName(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, char* buffer,
                              size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.unit({unit.value}).name; });
}

gaslab_Status gaslab_hasAttribute(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                  gaslab_AttributeId attribute, bool* result) {
  return ask(context, world, result,
             [&](const host::Queries& w) { return w.hasAttribute({unit.value}, {attribute.value}); });
}

gaslab_Status gaslab_current(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                             gaslab_AttributeId attribute, gaslab_Number* result) {
  return ask(context, world, result,
             [&](const host::Queries& w) { return w.current({unit.value}, {attribute.value}); });
}

gaslab_Status gaslab_base(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AttributeId attribute,
                          gaslab_Number* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.base({unit.value}, {attribute.value}); });
}

gaslab_Status gaslab_hasTag(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_TagId tag,
                            bool* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.hasTag({unit.value}, {tag.value}); });
}

gaslab_Status gaslab_tagCount(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_TagId tag,
                              int32_t* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.tagCount({unit.value}, {tag.value}); });
}

gaslab_Status gaslab_tags(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_Name* buffer,
                          size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.tags({unit.value}); });
}

gaslab_Status gaslab_effects(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_EffectView* buffer,
                             size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.effects({unit.value}); });
}

gaslab_Status gaslab_stacks(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_EffectId effect,
                            int32_t* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.stacks({unit.value}, {effect.value}); });
}

gaslab_Status gaslab_abilities(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                               gaslab_AbilityView* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.abilities({unit.value}); });
}

gaslab_Status gaslab_ability(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AbilityId ability,
                             gaslab_AbilityView* result) {
  return ask(context, world, result, [&](const host::Queries& w) { return w.ability({unit.value}, {ability.value}); });
}

gaslab_Status gaslab_costs(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AbilityId ability,
                           gaslab_CostView* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.ability({unit.value}, {ability.value}).costs; });
}

gaslab_Status gaslab_casts(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_CastView* buffer,
                           size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.casts({unit.value}); });
}

gaslab_Status gaslab_canActivate(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                 gaslab_AbilityId ability, const gaslab_CastDef* cast, gaslab_CastResult* result) {
  return ask(context, world, result,
             [&](const host::Queries& w) { return w.canActivate({unit.value}, {ability.value}, from(cast)); });
}

gaslab_Status gaslab_whyNot(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_AbilityId ability,
                            const gaslab_CastDef* cast, gaslab_Reason* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.whyNot({unit.value}, {ability.value}, from(cast)); });
}

gaslab_Status gaslab_describeAbility(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_AbilityId ability, char* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.describeAbility({unit.value}, {ability.value}); });
}

gaslab_Status gaslab_describeEffect(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                    gaslab_InstanceId instance, char* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.describeEffect({unit.value}, {instance.value}); });
}

gaslab_Status gaslab_variables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit, gaslab_Value* buffer,
                               size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.variables({unit.value}); });
}

gaslab_Status gaslab_abilityVariables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                      gaslab_AbilityId ability, gaslab_Value* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.abilityVariables({unit.value}, {ability.value}); });
}

gaslab_Status gaslab_effectVariables(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit,
                                     gaslab_InstanceId instance, gaslab_Value* buffer, size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count),
             [&](const host::Queries& w) { return w.effectVariables({unit.value}, {instance.value}); });
}

gaslab_Status gaslab_projectiles(gaslab_Context* context, gaslab_World world, gaslab_ProjectileView* buffer,
                                 size_t capacity, size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count), [&](const host::Queries& w) { return w.projectiles(); });
}

gaslab_Status gaslab_areas(gaslab_Context* context, gaslab_World world, gaslab_AreaView* buffer, size_t capacity,
                           size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count), [&](const host::Queries& w) { return w.areas(); });
}

gaslab_Status gaslab_walls(gaslab_Context* context, gaslab_World world, gaslab_WallView* buffer, size_t capacity,
                           size_t* count) {
  return ask(context, world, Buffer(buffer, capacity, count), [&](const host::Queries& w) { return w.walls(); });
}
