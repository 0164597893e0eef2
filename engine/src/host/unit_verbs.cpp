#include "core/text.h"
#include "host/command.h"
#include "host/session.h"
#include "sim/abilities/grants.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/modifiers.h"
#include "sim/flow/events.h"

namespace gaslab::host {
namespace {

impl::TextId teamFor(Session& session, const Command& command) {
  const impl::Model& model = session.model;
  if (command.team.empty()) {
    const impl::PresetId preset{command.subject};
    return preset && model[preset].team ? model[preset].team : model.findText("Blue");
  }
  if (const impl::TextId known = model.findText(command.team)) return known;
  return session.state.teamCalled(command.team);
}

[[noreturn]] void refuseLacking(const impl::Model& model, const std::string& unit, impl::AttributeId attribute) {
  refuse(Msg::HostLacksAttribute, unit, model[attribute].name, model[model[attribute].set].name);
}

void insistOnPlain(const impl::AttributeDef& def) {
  if (def.formula.given()) refuse(Msg::HostFormulaBase, def.name);
}

void checkStartingValues(const impl::Model& model, const Command& command) {
  const impl::PresetId preset{command.subject};
  const std::vector<impl::SetId>* sets = preset && model[preset].hasSets ? &model[preset].sets : nullptr;
  if (command.sets) sets = &*command.sets;
  for (const impl::StartingValue& start : command.attributes) {
    const impl::AttributeDef& def = model[start.attribute];
    insistOnPlain(def);
    const auto hasIt = [&](const std::vector<impl::SetId>& some) {
      return std::ranges::any_of(some, [&](impl::SetId set) { return def.isIn(set); });
    };
    if (sets && !hasIt(*sets) &&
        std::ranges::none_of(model.everyUnit, [&](const auto& common) { return hasIt(common->sets); }))
      refuseLacking(model, preset ? model[preset].name : "unit", start.attribute);
  }
}

}  // namespace

void insistOnAttribute(impl::Sim& sim, impl::AttributeRef ref) {
  if (!hasAttribute(sim, ref)) refuseLacking(sim.model, sim.nameOf(ref.unit), ref.attribute);
}

Reply obeyAddUnit(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  checkStartingValues(sim.model, command);
  impl::Loadout own{.sets = command.sets.value_or(std::vector<impl::SetId>()), .hasSets = command.sets.has_value()};
  if (command.radius) own.radius = {impl::Expr::of(impl::ValueType::Number, impl::Cell::of(*command.radius))};
  if (command.level) own.level = {impl::Expr::of(impl::ValueType::Number, impl::Cell::of(*command.level))};
  const impl::PresetId preset{command.subject};
  // Numbered along with the preset's summons, so that no two have one name.
  const impl::Spawn spawn{.origin = {.preset = preset, .number = nextNumberOf(sim, preset)},
                          .team = teamFor(session, command),
                          .position = command.point.value_or(impl::Point{}),
                          .facing = impl::directionOf(command.amount.value_or(Number{})),
                          .attributes = command.attributes,
                          .own = &own};
  impl::UnitId unit;
  thenDeliver(sim, [&] { unit = spawnUnit(sim, spawn); });
  return {unitId(sim.world, unit).value};
}

Reply obeySetBase(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  const impl::AttributeRef ref{command.unit, {command.subject}};
  insistOnAttribute(sim, ref);
  insistOnPlain(sim.model[ref.attribute]);
  setBase(sim, ref, command.amount.value_or(Number{}), {});
  return {};
}

Reply obeyAddAttributeSet(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  const impl::SetId set{command.subject};
  const auto isInSet = [&](impl::AttributeRef ref) { return sim.model[ref.attribute].isIn(set); };
  const auto leavesPrelude = [&](impl::AttributeRef ref) {
    return stateOf(sim, ref).isPreludes && sim.model[ref.attribute].set == set;
  };
  std::vector<impl::AttributeRef> all;
  bool isNew = false;
  for (impl::AttributeRef ref{command.unit, {0}}; ref.attribute.index < sim.model.attributes.size();
       ++ref.attribute.index) {
    isNew = isNew || (isInSet(ref) && (!hasAttribute(sim, ref) || leavesPrelude(ref)));
    all.push_back(ref);
  }
  if (!isNew) return {};
  refreshDirty(sim);
  // Their modifiers of the new attributes were skipped. Nothing is worked out until all are held again.
  const auto& held = sim.world[command.unit].effects;
  std::vector<impl::InstanceId> active(held.begin(), held.end());
  std::erase_if(active, [&](impl::InstanceId id) { return !sim.world[id].active; });
  for (const impl::InstanceId id : active) dropModifiers(sim, instanceOf(sim, id));
  for (const impl::AttributeRef ref : all) {
    const impl::AttributeDef& def = sim.model[ref.attribute];
    impl::Attribute& state = stateOf(sim, ref);
    if (leavesPrelude(ref)) state.isPreludes = state.born = false;
    if (isInSet(ref) && !state.present) state.isPreludes = def.isMoved && def.set != set;
    state.present = state.present || isInSet(ref);
    if (hasAttribute(sim, ref)) markDirty(sim, ref);
  }
  for (const impl::InstanceId id : active) holdModifiers(sim, instanceOf(sim, id));
  const impl::NewUnit newUnit{std::vector<const impl::Expr*>(all.size())};
  const impl::Scoped beingBorn(sim.newUnit, &newUnit);
  refreshDirty(sim);
  finishStarting(sim, command.unit);
  return {};
}

}  // namespace gaslab::host
