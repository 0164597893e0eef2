#include "sim/abilities/rotations.h"

#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

/// Aims the request as the entry says. Returns false if the entry's `Target` finds nobody.
bool aimEntry(Sim& sim, const RotationDef& entry, CastRequest& request) {
  if (!entry.target.given()) return true;
  request.target = unitOf(sim, contextOfUnit(sim, request.unit), entry.target);
  return static_cast<bool>(request.target);
}

void checkEntry(Verdict& verdict, Sim& sim, const RotationDef& entry, const Attempt& attempt, bool isAimed) {
  const Context& context = attempt.context;
  if (attempt.slot) {
    isAimed = isAimed && (context.target || context.aimedAtPoint);
    if (!verdict.insist(isAimed, entry.source, [] { return say(Msg::CheckNothingToAimAt); })) return;
    const bool isLeftOn = sim.model[context.ability].toggle && sim.world[attempt.slot].active;
    verdict.insist(!isLeftOn, entry.source, [] { return say(Msg::CheckToggleOn); });
    verdict.condition("When", context, entry.when);
  }
  if (verdict.isWanted()) checkCast(verdict, sim, attempt);
}

/// Spares a search for a target. An entry with a `When` is not skipped, since that may roll dice.
bool isPlainlyUnready(Sim& sim, UnitId unit, const RotationDef& entry) {
  const SlotId slot = grantedSlot(sim.world, unit, entry.ability.id());
  return !slot || (!entry.when.given() && !sim.world[slot].active && chargesReady(sim, slot) == 0);
}

void castEntry(Sim& sim, const Attempt& attempt, std::size_t number) {
  const CastRequest& request = attempt.request;
  const Scoped because(sim.cause, sim.note({.kind = EventKind::Rotation,
                                            .unit = request.unit,
                                            .other = attempt.context.target,
                                            .subject = request.ability.index,
                                            .source = request.source,
                                            .a = Number::whole(static_cast<std::int64_t>(number))}));
  thenDeliver(sim, [&] { carryOut(sim, attempt); });
}

/// Returns where the unit wants to walk, if it casts nothing and range is all that one entry lacks.
std::optional<Point> choose(Sim& sim, UnitId unit) {
  const std::vector<RotationDef>& rotation = rotationOf(sim.model, sim.world[unit].origin);
  std::optional<Point> goal;
  for (std::size_t i = 0; i < rotation.size(); ++i) {
    const RotationDef& entry = rotation[i];
    sim.step(entry.source);
    if (isPlainlyUnready(sim, unit, entry)) continue;
    CastRequest request{unit, entry.ability.id(), entry.source};
    if (!aimEntry(sim, entry, request)) continue;
    const Attempt attempt = aim(sim, request);
    Verdict verdict(sim, nullptr);
    checkEntry(verdict, sim, entry, attempt, true);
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

}  // namespace

void runRotations(Sim& sim) {
  // NOLINTNEXTLINE(modernize-loop-convert): a cast may summon more, who get their turn too.
  for (std::size_t i = 0; i < sim.world.rotators.size(); ++i) {
    const UnitId unit = sim.world.rotators[i].unit;
    const bool isFree = sim.world[unit].alive && !isBusy(sim.world, unit);
    const std::optional<Point> goal = isFree ? choose(sim, unit) : std::nullopt;
    walkToward(sim, sim.world.rotators[i], goal);
  }
  std::erase_if(sim.world.rotators, [&](const Rotator& each) { return !sim.world[each.unit].present; });
}

std::vector<RotationEntry> explainRotation(Sim& sim, UnitId unit) {
  const DryRun dryRun(sim);
  std::vector<RotationEntry> entries;
  for (const RotationDef& entry : rotationOf(sim.model, sim.world[unit].origin)) {
    RotationEntry& explained = entries.emplace_back();
    explained.ability = sim.model[entry.ability.id()].name;
    explained.place = sim.model.sources.place(entry.source);
    CastRequest request{unit, entry.ability.id(), entry.source};
    const bool isAimed = aimEntry(sim, entry, request);
    const Attempt attempt = aim(sim, request);
    Verdict verdict(sim, &explained.checks);
    checkEntry(verdict, sim, entry, attempt, isAimed);
    if (isAimed) checkRange(verdict, sim, attempt);
  }
  return entries;
}

}  // namespace gaslab::impl
