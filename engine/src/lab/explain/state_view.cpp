#include "lab/explain/state_view.h"

#include "language/declarations.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/rotations.h"
#include "sim/abilities/stats.h"
#include "sim/abilities/timelines.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/expr/verdict.h"

namespace gaslab::impl {
namespace {

VariableState viewVariable(const Sim& sim, const std::string& name, ValueType type, Cell value) {
  const Message words = wordsFor(sim, type, value);
  return {name, words.text, briefOf(words)};
}

void listVariables(Sim& sim, FrameId id, std::vector<VariableState>& list) {
  if (!id) return;
  const Frame& frame = sim.world[id];
  const std::vector<VariableDef>& defs = sim.model[frame.scope].variables;
  for (std::size_t slot = 0; slot < defs.size(); ++slot) {
    if (!defs[slot].name.empty())
      list.push_back(viewVariable(sim, defs[slot].name, defs[slot].type, frame.values[slot]));
  }
}

EffectState viewEffect(Sim& sim, InstanceId id) {
  const Effect& effect = sim.world[id];
  const EffectDef& def = sim.model[effect.def];
  EffectState state{.name = def.name,
                    .look = def.look(),
                    .source = sim.indexOf(effect.source),
                    .level = effect.level,
                    .stacks = effect.stacks,
                    .active = effect.active,
                    .event = effect.event.exposed(),
                    .place = sim.model.sources.place(def.source)};
  if (isTimed(effect)) state.remaining = secondsLeft(sim, effect);
  if (def.shield.given()) state.shield = effect.shield;
  if (def.needsFrame) listVariables(sim, effect.frame, state.variables);
  if (!effect.active) state.checks = ongoingChecks(sim, id);
  return state;
}

void addCast(Sim& sim, const Cast& cast, AbilityState& state) {
  state.active = true;
  state.event = cast.event.exposed();
  listVariables(sim, cast.frame, state.variables);
  for (std::size_t i = 0; i < cast.clips.size(); ++i) {
    if (cast.clips[i].open) state.clips.push_back(labelOf(sim.model, sim.model[cast.ability].timeline->clips[i]));
  }
}

/// Each has its own variables, which are numbered by cast, oldest first.
void addOverlappingCasts(Sim& sim, SlotId slot, AbilityState& state) {
  int number = 0;
  forEachCast(sim, slot, [&](CastId id) {
    const std::size_t first = state.variables.size();
    listVariables(sim, sim.world[sim.world[id].frame].parent, state.variables);
    addCast(sim, sim.world[id], state);
    const std::string mark = " #" + std::to_string(++number);
    for (VariableState& each : std::span(state.variables).subspan(first)) each.name += mark;
  });
}

AbilityState viewAbility(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  const AbilityDef& def = sim.model[slot.ability];
  AbilityState state{.name = def.name,
                     .look = def.look(),
                     .level = levelOf(sim, slot),
                     .targeting = def.targeting,
                     .passive = def.passive || def.isOnlyHeld,
                     .hidden = def.hidden,
                     .cooldown = cooldownLeft(sim, slot.unit, slot.ability),
                     .place = sim.model.sources.place(def.source)};
  state.changes = explainStats(sim, contextOf(sim, id));
  if (hasCharges(sim, slot)) {
    state.charges = chargesReady(sim, id);
    state.maxCharges = maxCharges(sim, id);
  }
  const bool isOwn = std::ranges::any_of(slot.grants, [](const Grant& grant) { return !grant.effect; });
  if (!isOwn) state.grantedBy = sim.model[slot.grants.front().effect].name;
  if (def.overlaps()) {
    addOverlappingCasts(sim, id, state);
  } else {
    listVariables(sim, slot.kept, state.variables);
    if (slot.active) addCast(sim, sim.world[slot.active], state);
  }
  return state;
}

}  // namespace

AttributeState viewAttribute(Sim& sim, AttributeRef ref) {
  const AttributeDef& def = sim.model[ref.attribute];
  const Attribute& state = stateOf(sim, ref);
  return {def.name, state.base, state.current, def.max.given() ? std::optional(state.max) : std::nullopt};
}

UnitState viewUnit(Sim& sim, UnitId unit) {
  if (!isPresent(sim.world, unit)) return {};
  const Unit& body = sim.world[unit];
  UnitState state{.present = true,
                  .alive = body.alive,
                  .level = body.level,
                  .x = body.position.x,
                  .y = body.position.y,
                  .tags = tagGrants(sim, unit),
                  .busy = isBusy(sim.world, unit),
                  .rotation = explainRotation(sim, unit)};
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    if (hasAttribute(sim, ref)) state.attributes.push_back(viewAttribute(sim, ref));
  }
  for (const OwnedEffect& owned : body.effects) {
    if (!sim.model[owned.def].hidden) state.effects.push_back(viewEffect(sim, owned.id));
  }
  for (const OwnedAbility& owned : body.abilities) {
    if (!sim.world[owned.slot].grants.empty()) state.abilities.push_back(viewAbility(sim, owned.slot));
  }
  for (UnitVariableId id{0}; id.index < body.variables.size(); ++id.index) {
    const UnitVariableDef& def = sim.model[id];
    if (isBuiltIn(def.source) && body.variables[id.index] == def.initial.constant) continue;
    state.variables.push_back(viewVariable(sim, def.name, def.initial.type, body.variables[id.index]));
  }
  return state;
}

}  // namespace gaslab::impl
