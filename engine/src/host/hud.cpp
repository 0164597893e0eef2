// The questions that work a project's expressions out, or read its variables.
#include "core/text.h"
#include "gaslab/host/world.h"
#include "host/asked.h"
#include "sim/abilities/buffer.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/progress.h"
#include "sim/effects/effects.h"
#include "sim/expr/descriptions.h"
#include "sim/inspection.h"

namespace gaslab::host {
namespace {

/// While it lasts, evaluating leaves the world's future alone.
struct Inspected : Asked {
  using Asked::Asked;

  impl::SlotId slotOf(AbilityId ability) const { return grantedSlot(sim.world, unit, ids[ability]); }
  /// Nothing once it has gone.
  impl::InstanceId instanceOf(InstanceId instance) const {
    for (const impl::InstanceId id : body.effects) {
      if (sim.world[id].age == instance.value) return id;
    }
    return {};
  }

  impl::Inspection inspection{sim, impl::Inspection::Errors::Muted};
};

void addPrice(const Inspected& asked, const impl::Context& context, AbilityView& view) {
  impl::Sim& sim = asked.sim;
  for (const auto& [attribute, amount] : costsOf(sim, context))
    view.costs.push_back({{asked.ids.valueOf(IdKind::Attribute, attribute.index)}, sim.model[attribute].name, amount});
  impl::Verdict price(sim, nullptr);
  checkCost(price, sim, context);
  view.affordable = price.passed();
  view.fullCooldown = std::max(view.cooldown, ownCooldownOf(sim, context));
}

AbilityView viewOfAbility(const Inspected& asked, impl::AbilityId ability) {
  impl::Sim& sim = asked.sim;
  const impl::AbilityDef& def = sim.model[ability];
  const Number cooldown = cooldownLeft(sim, asked.unit, ability);
  AbilityView view{.cooldown = cooldown,
                   .ability = {asked.ids.valueOf(IdKind::Ability, ability.index)},
                   .name = def.name,
                   .look = def.look(),
                   .targeting = def.targeting,
                   .hasButton = def.hasButton(),
                   .hearsRelease = def.hearsRelease,
                   .fullCooldown = cooldown};
  const impl::SlotId slot = grantedSlot(sim.world, asked.unit, ability);
  if (!slot) return view;
  // Each ability's rolls start where a cast's would.
  const impl::DryRun dryRun(sim);
  const impl::Context context = contextOf(sim, slot);
  view.granted = true;
  view.active = static_cast<bool>(sim.world[slot].active);
  view.level = context.level;
  view.ready = readinessOf(sim, {asked.unit, ability}) == impl::Result::Success;
  if (hasCharges(sim, sim.world[slot])) {
    view.charges = chargesReady(sim, slot);
    view.maxCharges = maxCharges(sim, slot);
  }
  view.range = rangeOf(sim, context);
  addPrice(asked, context, view);
  return view;
}

Reason reasonFrom(const Check& check, impl::Result result) {
  Reason reason{static_cast<CastResult>(result), check.message};
  for (const TagGrant& grant : check.grants) {
    if (!grant.name.empty() && !impl::contains(reason.causes, grant.name)) reason.causes.push_back(grant.name);
  }
  return reason;
}

std::string descriptionIn(impl::Sim& sim, const impl::Context& context, const impl::About& def) {
  std::string text;
  for (const impl::Phrase& phrase : describeIn(sim, context, def)) text += phrase.text;
  return text;
}

void addVariables(impl::Sim& sim, impl::FrameId id, Values& values) {
  if (!id) return;
  const impl::Frame& frame = sim.world[id];
  const std::vector<impl::VariableDef>& defs = sim.model[frame.scope].variables;
  for (std::size_t i = 0; i < defs.size(); ++i) {
    if (!defs[i].name.empty()) values.push_back({defs[i].name, valueOf(sim, defs[i].type, frame.values[i])});
  }
}

}  // namespace

std::vector<AbilityView> Queries::abilities(UnitId unit) const {
  const Inspected asked(*session(), unit);
  std::vector<AbilityView> views;
  for (const impl::OwnedAbility& owned : asked.body.abilities) {
    if (!asked.sim.world[owned.slot].grants.empty()) views.push_back(viewOfAbility(asked, owned.ability));
  }
  return views;
}

AbilityView Queries::ability(UnitId unit, AbilityId ability) const {
  const Inspected asked(*session(), unit);
  return viewOfAbility(asked, asked.ids[ability]);
}

std::vector<CastView> Queries::casts(UnitId unit) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  std::vector<CastView> views;
  for (const impl::CastId id : asked.body.casts) {
    const impl::Cast& cast = sim.world[id];
    const impl::AbilityDef& def = sim.model[cast.ability];
    if (def.passive) continue;
    const auto [phase, timer] = progressOf(sim, id);
    views.push_back({.ability = {asked.ids.valueOf(IdKind::Ability, cast.ability.index)},
                     .name = def.name,
                     .phase = phase,
                     .timer = timer,
                     .target = unitId(sim.world, cast.target),
                     .point = {cast.point.x, cast.point.y},
                     .hidden = def.hidden});
  }
  return views;
}

CastResult Queries::canActivate(UnitId unit, AbilityId ability, const CastDef& cast) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  const impl::CastRequest request = requestOf(sim, castCommand(*session(), unit, ability, cast));
  return wouldWait(sim, request) ? CastResult::Buffered : static_cast<CastResult>(tryCast(sim, request));
}

std::vector<Reason> Queries::whyNot(UnitId unit, AbilityId ability, const CastDef& cast) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  const impl::CastRequest request = requestOf(sim, castCommand(*session(), unit, ability, cast));
  const auto [checks, results] = failuresOf(sim, request);
  std::vector<Reason> reasons;
  reasons.reserve(checks.size());
  for (std::size_t i = 0; i < checks.size(); ++i) reasons.push_back(reasonFrom(checks[i], results[i]));
  return reasons;
}

std::string Queries::describeAbility(UnitId unit, AbilityId ability) const {
  const Inspected asked(*session(), unit);
  const impl::AbilityDef& def = asked.sim.model[asked.ids[ability]];
  const impl::SlotId slot = asked.slotOf(ability);
  return descriptionIn(asked.sim, slot ? contextOf(asked.sim, slot) : impl::Context{}, def);
}

std::string Queries::describeEffect(UnitId unit, InstanceId instance) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  const impl::InstanceId id = asked.instanceOf(instance);
  return id ? descriptionIn(sim, contextOf(sim, id), sim.model[sim.world[id].def]) : "";
}

CueValues Queries::variables(UnitId unit) const {
  const Asked asked(*session(), unit);
  Values values;
  for (impl::UnitVariableId id{0}; id.index < asked.body.variables.size(); ++id.index) {
    const impl::UnitVariableDef& def = asked.sim.model[id];
    values.push_back({def.name, valueOf(asked.sim, def.initial.type, asked.body.variables[id.index])});
  }
  return values;
}

CueValues Queries::abilityVariables(UnitId unit, AbilityId ability) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  Values values;
  const impl::SlotId slot = asked.slotOf(ability);
  if (!slot) return values;
  const impl::CastId cast = sim.world[slot].active;
  const impl::FrameId running = cast ? sim.world[cast].frame : impl::FrameId{};
  // Casts that overlap each have their own of both.
  addVariables(sim, running ? sim.world[running].parent : sim.world[slot].kept, values);
  addVariables(sim, running, values);
  return values;
}

CueValues Queries::effectVariables(UnitId unit, InstanceId instance) const {
  const Inspected asked(*session(), unit);
  impl::Sim& sim = asked.sim;
  Values values;
  const impl::InstanceId id = asked.instanceOf(instance);
  if (id && sim.model[sim.world[id].def].needsFrame) addVariables(sim, sim.world[id].frame, values);
  return values;
}

}  // namespace gaslab::host
