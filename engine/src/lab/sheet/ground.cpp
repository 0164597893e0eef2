#include "lab/sheet/ground.h"

#include "core/text.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/tick.h"

namespace gaslab::impl::sheet {

namespace {

Settings settingsOf(const Staging& staging) {
  Settings settings = host::settingsFor(*staging.model, {});
  settings.level = staging.level;
  settings.cues = false;
  settings.limits = {.units = 5'000, .steps = 600'000};
  return settings;
}

void standAt(Sim& sim, UnitId unit, Point place, Point facing) {
  if (sim.world[unit].position != place) thenDeliver(sim, [&] { placeUnit(sim, unit, place); });
  if (sim.world[unit].facing != facing) thenDeliver(sim, [&] { turnToward(sim, unit, {place.x + facing.x, place.y}); });
}

/// What is left of a blow of each type, when a plain unit that starts like this strikes itself.
std::optional<Number> exposureOf(const Staging& staging) {
  Ground ground(staging);
  Context context = contextOfUnit(ground.sim, ground.dummy);
  context.event = {.other = ground.dummy, .amount = Number::whole(100), .raw = Number::whole(100)};
  Number total;
  for (const About* type : staging.model->all(DefKind::DamageType))
    total = total + numberOf(ground.sim, context, static_cast<const DamageTypeDef*>(type)->formula);
  return ground.sim.diagnostics.empty() && ground.sim.world[ground.dummy].alive ? std::optional(total) : std::nullopt;
}

/// The attributes that damage types read of units, even through formulas.
std::vector<AttributeId> defencesIn(const Model& model) {
  std::vector<AttributeId> read;
  const auto gather = [&](const Expr& expr, OpCode code) {
    for (const Op& op : expr.code) {
      if (op.code == code && !contains(read, AttributeId{op.index})) read.push_back({op.index});
    }
  };
  for (const About* type : model.all(DefKind::DamageType))
    gather(static_cast<const DamageTypeDef*>(type)->formula, OpCode::Attribute);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is worked through.
  for (std::size_t i = 0; i < read.size(); ++i) gather(model[read[i]].formula, OpCode::OwnAttribute);
  return read;
}

}  // namespace

Ground::Ground(const Staging& staging) : sim(*staging.model, settingsOf(staging), staging.seed) {
  const Model& model = sim.model;
  {
    const Scoped deferring(sim.deferPassives, true);
    thenDeliver(sim, [&] {
      caster = addUnit(sim, {.origin = {staging.preset}, .team = model.findText("Blue")});
      dummy = addUnit(sim, {.team = model.findText("Red"), .attributes = staging.bareness});
      if (staging.with && !grantedSlot(sim.world, caster, staging.with))
        grantAbility(sim, caster, staging.with, {}, {});
      if (staging.without) removeAbility(sim, caster, staging.without);
    });
  }
  post_ = {staging.distance + sim.world[caster].radius + sim.world[dummy].radius, kZero};
  regroup();
  for (const auto step : {wearEffects, startPassives, finishStarting}) {
    for (const UnitId unit : {caster, dummy}) thenDeliver(sim, [&] { step(sim, unit); });
  }
}

void Ground::shelter(AbilityId ability) {
  spared_ = {sim.model.rules.health};
  const SlotId slot = grantedSlot(sim.world, caster, ability);
  for (const Cost& cost : slot ? costsOf(sim, contextOf(sim, slot)) : std::vector<Cost>()) {
    const AttributeRef ref{caster, cost.attribute};
    spared_.push_back(cost.attribute);
    if (hasAttribute(sim, ref) && sim.model[cost.attribute].max.given())
      thenDeliver(sim, [&] { setBase(sim, ref, freshState(sim, ref).max, {}); });
  }
  auto listeners = std::make_shared<host::Listeners>();
  listeners->adjustBase = [this](const host::PendingChange& change) {
    return adjustBase({host::knownUnit(sim.world, change.unit), session_.ids[change.attribute]}, change.from,
                      change.to);
  };
  session_.listeners = std::move(listeners);
  sim.host = &session_;
}

Number Ground::adjustBase(AttributeRef ref, Number from, Number to) {
  const bool isHealth = ref.attribute == sim.model.rules.health;
  if (ref.unit == dummy && isHealth) {
    damage_ = damage_ + std::max(kZero, from - to);
    return from;
  }
  if (ref.unit != caster || !contains(spared_, ref.attribute)) return to;
  if (isHealth) healing_ = healing_ + std::max(kZero, to - from);
  return std::max(from, to);
}

void Ground::closeTick() {
  // Summons follow their rotations, and these two do only as they are told, even if they are taunted.
  WorldState& world = sim.world;
  std::erase_if(world.rotators, [&](const Rotator& each) { return !world[each.unit].owner; });
  std::erase_if(world.newlySteered, [&](UnitId unit) { return !world[unit].owner; });
  endTick(sim);
  for (const Diagnostic& each : sim.diagnostics) {
    if (each.severity == Severity::Error) throw Unmeasured(say(Msg::CardFault, each.message));
  }
  if (!world[dummy].alive) throw Unmeasured(say(Msg::CardKills));
}

void Ground::regroup() {
  standAt(sim, caster, {}, kEast);
  standAt(sim, dummy, post_, {-kEast.x, kZero});
}

Number Ground::damage() const { return sim.model.rules.health ? damage_ : sim.world[dummy].record.damageTaken; }

std::vector<StartingValue> barenessOf(const Staging& staging) {
  Staging trial{.model = staging.model, .level = staging.level};
  Ground plain(trial);
  for (const AttributeId id : defencesIn(*staging.model)) {
    if ((*staging.model)[id].formula.given() || currentOr(plain.sim, {plain.dummy, id}, kZero) <= kZero) continue;
    const std::optional<Number> before = exposureOf(trial);
    trial.bareness.push_back({id, kZero});
    if (exposureOf(trial) <= before) trial.bareness.pop_back();
  }
  return std::move(trial.bareness);
}

}  // namespace gaslab::impl::sheet
