#include "sim/abilities/rotations.h"

#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/abilities/release.h"
#include "sim/effects/effects.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

/// The rotation that a unit follows now, and what its expressions see.
struct Orders {
  std::span<const RotationDef> entries;
  /// The effect whose rotation it is, if it is not the unit's own.
  InstanceId steerer;
  UnitId unit;

  Context context(const Sim& sim) const { return steerer ? contextOf(sim, steerer) : contextOfUnit(sim, unit); }
};

/// Of several effects, the latest steers.
Orders ordersOf(const Sim& sim, UnitId unit, bool mayBeSteered) {
  const auto& effects = sim.world[unit].effects;
  for (std::size_t i = mayBeSteered ? effects.size() : 0; i-- > 0;) {
    const std::vector<RotationDef>& entries = sim.model[effects[i].def].rotation;
    if (!entries.empty() && sim.world.effects[effects[i].id].active) return {entries, effects[i].id, unit};
  }
  return {rotationOf(sim.model, sim.world[unit].origin), {}, unit};
}

/// Aims the request as the entry says. Returns false if the entry's `Target` finds nobody.
bool aimEntry(Sim& sim, const Orders& orders, const RotationDef& entry, CastRequest& request) {
  if (!entry.target.given()) return true;
  request.target = unitOf(sim, orders.context(sim), entry.target);
  return static_cast<bool>(request.target);
}

void checkEntry(Verdict& verdict, Sim& sim, const Orders& orders, const RotationDef& entry, const Attempt& attempt,
                bool isAimed) {
  const Context& context = attempt.context;
  if (attempt.slot) {
    isAimed = isAimed && (context.target || context.aimedAtPoint);
    if (!verdict.insist(isAimed, entry.source, [] { return say(Msg::CheckNothingToAimAt); })) return;
    const bool isLeftOn = sim.model[context.ability].toggle && sim.world[attempt.slot].active;
    verdict.insist(!isLeftOn, entry.source, [] { return say(Msg::CheckToggleOn); });
    if (orders.steerer)
      verdict.condition("When", orders.context(sim).aimedAt(context.target), entry.when);
    else
      verdict.condition("When", context, entry.when);
  }
  if (verdict.isWanted()) checkCast(verdict, sim, attempt);
}

/// Where a `Walk` or a `Flee` leads, if it is to be followed.
std::optional<Point> goalOf(Verdict& verdict, Sim& sim, const Orders& orders, const RotationDef& entry) {
  // Further than any step, and measured from the threat, so that the goal stands still while that does.
  constexpr Number kFlight = Number::whole(1'000);
  Context context = orders.context(sim);
  const Expr& aim = entry.walk.given() ? entry.walk : entry.flee;
  const Cell mark = evaluate(sim, context, aim);
  if (aim.type == ValueType::Units) context.target = firstOf(sim.world, mark);
  if (!verdict.insist(static_cast<bool>(context.target), entry.source, [] { return say(Msg::CheckNothingToAimAt); }))
    return std::nullopt;
  verdict.condition("When", context, entry.when);
  const Point place = aim.type == ValueType::Units ? sim.world[context.target].position : mark.point();
  const Unit& body = sim.world[orders.unit];
  if (entry.walk.given()) verdict.insist(place != body.position, entry.source, [] { return say(Msg::CheckArrived); });
  if (!verdict.passed()) return std::nullopt;
  if (entry.walk.given()) return place;
  const Number far = std::max(kFlight, distanceBetween(place, body.position) * Number::whole(2));
  return Axes(place, directionTo(place, body.position, body.facing)).toWorld({withinWorld(far), kZero});
}

/// Spares a search for a target. An entry with a `When` is not skipped, since that may roll dice.
bool isPlainlyUnready(Sim& sim, UnitId unit, const RotationDef& entry) {
  const SlotId slot = grantedSlot(sim.world, unit, entry.ability.id());
  return !slot || (!entry.when.given() && !sim.world[slot].active && chargesReady(sim, slot) == 0);
}

void castEntry(Sim& sim, const Attempt& attempt, std::size_t number) {
  const CastRequest& request = attempt.request;
  if (sim.predictor && sim.predictor != request.unit) return;
  const Scoped because(sim.cause, sim.note({.kind = EventKind::Rotation,
                                            .unit = request.unit,
                                            .other = attempt.context.target,
                                            .subject = request.ability.index,
                                            .source = request.source,
                                            .a = Number::whole(static_cast<std::int64_t>(number))}));
  thenDeliver(sim, [&] { carryOut(sim, attempt); });
}

/// Returns where the unit wants to walk, if it casts nothing and range is all that one entry lacks.
std::optional<Point> choose(Sim& sim, const Orders& orders) {
  const UnitId unit = orders.unit;
  const std::span<const RotationDef> rotation = orders.entries;
  std::optional<Point> goal;
  const bool reportsWants = sim.batch && sim.batch->hearsWants;
  if (reportsWants) sim.batch->choosing(unit);
  for (std::size_t i = 0; i < rotation.size(); ++i) {
    const RotationDef& entry = rotation[i];
    sim.step(entry.source);
    Verdict verdict(sim, nullptr);
    if (!entry.ability.given()) {
      if (const std::optional<Point> place = goalOf(verdict, sim, orders, entry)) return goal ? goal : place;
      continue;
    }
    if (isPlainlyUnready(sim, unit, entry)) continue;
    CastRequest request{unit, entry.ability.id(), entry.source};
    if (!aimEntry(sim, orders, entry, request)) continue;
    const Attempt attempt = aim(sim, request);
    checkEntry(verdict, sim, orders, entry, attempt, true);
    if (reportsWants && verdict.result() == Result::FailCost) reportWant(sim, attempt, true);
    if (!verdict.passed()) continue;
    checkRange(verdict, sim, attempt);
    if (verdict.passed()) {
      castEntry(sim, attempt, i + 1);
      return std::nullopt;
    }
    if (!goal) goal = attempt.context.point;
  }
  return goal;
}

bool hasOrders(const Rotator& rotator) { return rotator.isControlled || rotator.destination; }

std::optional<Point> orderedGoal(Sim& sim, const Rotator& rotator) {
  return isHeldByCast(sim, rotator.unit) ? std::nullopt : rotator.destination;
}

std::string labelOf(const Model& model, const RotationDef& entry) {
  if (entry.ability.given()) return model[entry.ability.id()].name;
  return entry.walk.given() ? "Walk" : "Flee";
}

}  // namespace

const Rotator* findRotator(const WorldState& world, UnitId unit) {
  const auto place = std::ranges::lower_bound(world.rotators, unit, world.roster.before(), &Rotator::unit);
  return place == world.rotators.end() || place->unit != unit ? nullptr : &*place;
}

Rotator& admitRotator(WorldState& world, UnitId unit) {
  const auto place = std::ranges::lower_bound(world.rotators, unit, world.roster.before(), &Rotator::unit);
  return place == world.rotators.end() || place->unit != unit ? *world.rotators.insert(place, {unit}) : *place;
}

bool isHeldByCast(const Sim& sim, UnitId unit) {
  return std::ranges::any_of(sim.world[unit].casts,
                             [&](CastId id) { return keepsBusy(sim.world, id) && !awaitsInput(sim, id); });
}

bool isFreeToMove(const Sim& sim, UnitId unit) {
  const Unit& body = sim.world[unit];
  return body.present && body.alive && !body.move && !isImmobile(sim, unit) && sim.rateOf(sim.clockOf(unit)) > kZero &&
         !ordersOf(sim, unit, true).steerer;
}

void runRotations(Sim& sim) {
  for (const UnitId unit : sim.world.newlySteered) admitRotator(sim.world, unit).isSteered = true;
  sim.world.newlySteered.clear();
  // NOLINTNEXTLINE(modernize-loop-convert): a cast may summon more, who get their turn too.
  for (std::size_t i = 0; i < sim.world.rotators.size(); ++i) {
    const UnitId unit = sim.world.rotators[i].unit;
    const bool isFree = sim.world[unit].alive && !isBusy(sim.world, unit);
    // An earlier unit's cast may have steered it in this very phase.
    const bool mayBeSteered = sim.world.rotators[i].isSteered || contains(sim.world.newlySteered, unit);
    const Orders orders = isFree || mayBeSteered ? ordersOf(sim, unit, mayBeSteered) : Orders{};
    Rotator& rotator = sim.world.rotators[i];
    rotator.isSteered = static_cast<bool>(orders.steerer);
    if (rotator.destination && (!sim.world[unit].alive || rotator.destination == sim.world[unit].position))
      rotator.destination.reset();
    std::optional<Point> goal;
    if (!orders.steerer && hasOrders(rotator))
      goal = orderedGoal(sim, rotator);
    else if (isFree)
      goal = choose(sim, orders);
    walkToward(sim, sim.world.rotators[i], goal);
  }
  std::erase_if(sim.world.rotators, [&](const Rotator& each) { return !sim.world[each.unit].present; });
}

std::vector<RotationEntry> explainRotation(Sim& sim, UnitId unit) {
  const DryRun dryRun(sim);
  std::vector<RotationEntry> entries;
  const Orders orders = ordersOf(sim, unit, true);
  const Rotator* rotator = findRotator(sim.world, unit);
  const bool isSetAside = !orders.steerer && rotator && hasOrders(*rotator);
  for (const RotationDef& entry : orders.entries) {
    RotationEntry& explained = entries.emplace_back();
    explained.ability = labelOf(sim.model, entry);
    explained.place = sim.model.sources.place(entry.source);
    Verdict verdict(sim, &explained.checks);
    verdict.insist(!isSetAside, {}, [] { return say(Msg::CheckHasOrders); });
    if (!entry.ability.given()) {
      goalOf(verdict, sim, orders, entry);
      continue;
    }
    CastRequest request{unit, entry.ability.id(), entry.source};
    const bool isAimed = aimEntry(sim, orders, entry, request);
    const Attempt attempt = aim(sim, request);
    checkEntry(verdict, sim, orders, entry, attempt, isAimed);
    if (isAimed) checkRange(verdict, sim, attempt);
  }
  return entries;
}

}  // namespace gaslab::impl
